"""Trinkets that need a friend."""

from playbench.workshop.kit import (
    MATTE,
    ORIGIN,
    Toy,
    ball,
    box,
    join,
    lathe,
    limb,
    ring,
    rod,
    sculpt,
    slab,
    star,
    tube,
)
from playbench.workshop.palette import BLUE, CORAL, CREAM, INK, PINK, RED, STEEL, TEAL, WHITE, YELLOW
from playbench.workshop.sculpted.body import FOIL
from playbench.workshop.sculpted.night.parts import layers


@sculpt("trinket:skipping-rope", grain=0.003)
def skipping_rope(toy: Toy) -> None:
    loop = [
        (-0.3, -0.1, 0),
        (-0.55, 0.2, 0),
        (-0.5, 0.62, 0),
        (0, 0.8, 0),
        (0.5, 0.62, 0),
        (0.55, 0.2, 0),
        (0.3, -0.1, 0),
    ]
    rope = toy.add(tube(loop, 0.075), PINK, MATTE)
    rope.paint(
        WHITE,
        join(*(box((0, 0.3, 0), (2, 0.13, 1)).move(0, -0.3).turn(z=30 * n).move(0, 0.3) for n in range(6))),
    )
    grip = lathe([(0.08, 0), (0.14, -0.06), (0.1, -0.2), (0.18, -0.52), (0.13, -0.7)], bevel=0.05)
    for side, colour in ((-1, TEAL), (1, CORAL)):
        with toy.posed((0.32 * side, -0.06, 0.1 * side), z=-38 * side):
            toy.add(grip, colour).paint(YELLOW, layers(0.09, -0.07, -0.52))


@sculpt("trinket:tin-can-phone", grain=0.003)
def tin_can_phone(toy: Toy) -> None:
    for at, x, z, label in (((-0.4, -0.3, 0.1), 40, 35, RED), ((0.45, 0.35, -0.1), 35, -30, BLUE)):
        with toy.posed(at, x=x, z=z):
            can = rod((0, -0.36, 0), (0, 0.36, 0), 0.3, bevel=0.02) - rod((0, 0.2, 0), (0, 0.5, 0), 0.26)
            tin = toy.add(
                can + ring((0, 0.36, 0), 0.29, 0.035) + ring((0, -0.35, 0), 0.29, 0.035), STEEL, FOIL
            )
            tin.paint(INK, rod((0, 0.15, 0), (0, 0.3, 0), 0.27))
            toy.add(rod((0, -0.24, 0), (0, 0.14, 0), 0.31), label).paint(CREAM, layers(0.1, -0.05))
    string = [(-0.24, -0.52, -0.1), (0.1, -0.78, 0), (0.55, -0.62, 0.1), (0.3, -0.35, 0.1), (0.3, 0.1, -0.28)]
    toy.add(tube(string, 0.04), YELLOW, MATTE)


@sculpt("trinket:foam-hand", grain=0.003)
def foam_hand(toy: Toy) -> None:
    with toy.posed(x=-25, z=-14):
        tips = ((-0.42, 0.55), (-0.15, 0.72), (0.14, 0.7), (0.41, 0.5))
        fingers = join(*(limb((0.66 * x, 0, 0), (x, y, 0), 0.135) for x, y in tips))
        thumb = limb((-0.25, -0.3, 0), (-0.66, -0.02, 0), 0.15, 0.135)
        toy.add(ball(ORIGIN, (0.46, 0.46, 0.2)).move(0, -0.14) + fingers + thumb, YELLOW, MATTE)
        toy.add(box((0, -0.64, 0), (0.66, 0.28, 0.4), 0.1), BLUE, MATTE).paint(WHITE, layers(0.07, -0.64))
        toy.add(slab(star(5, 0.27, 0.13), 0.44, bevel=0.02).move(0, -0.13), RED)
