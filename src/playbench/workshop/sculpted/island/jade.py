"""Jade: a cheerful tortoise of a tank, gold-rimmed like a shield."""

from playbench.rules.crazy_tanks.editions import FIRST
from playbench.workshop.kit import (
    MATTE,
    ORIGIN,
    Toy,
    X,
    Y,
    Z,
    ball,
    box,
    curve,
    lathe,
    limb,
    ring,
    rod,
    sculpt,
    slab,
    star,
    stroke,
    swing,
)
from playbench.workshop.palette import CORAL, CREAM, INK, WOOD
from playbench.workshop.sculpted.body import FOIL, GOLD
from playbench.workshop.sculpted.face import Eye
from playbench.workshop.sculpted.island.running_gear import BELT, flanks, muzzle, rivet, track, turned

JADE, DEEP = "#00a672", "#03503f"
CHASSIS = FIRST.chassis["jade"]
LENGTH, JOINT, BARREL = CHASSIS.length, CHASSIS.joint, CHASSIS.barrel


@sculpt("jade-body", grain=0.001, crowd=0.015)
def jade_body(toy: Toy) -> None:
    belly = box((0.2, 2.1, 0), (LENGTH - 0.5, 2.9, 4.7), 1.35)
    toy.add(belly, JADE).paint(CREAM, box((0, 0, 0), (12, 4.1, 6)))
    carapace = lathe(curve([(3.55, 2.7), (3.2, 3.4), (2.5, 3.95), (1.6, 4.2)]))
    toy.add(carapace, "#5fdca4").paint(DEEP, box((2.9, 3.5, 0), (2.4, 2, 0.2)).around(8).turn(y=22.5))
    toy.add(ring((0, 2.85, 0), 3.5, 0.2) + ring((0, JOINT - 0.82, 0), 1.66, 0.2), GOLD, FOIL)
    toy.add(rivet(0.2).turn(z=-42).move(2.86, 3.72).around(8), GOLD, FOIL)
    for _ in flanks(toy):
        wheels = [(x, 0.86 + BELT, 0.86) for x in (-3.3, -1.1, 1.1, 3.3)]
        track(toy, wheels, 2.95, 1.6, CREAM, GOLD)
        fender = box((0, 1.35, 2.95), (9.7, 3.1, 2.1), 1) & box((0, 3, 0), (12, 2.1, 12))
        toy.add(fender + (box((0, 2.05, 2.95), (9.6, 0.3, 2.2), 0.14)), JADE)
        with toy.posed((0, 2.45, 4.02), x=-14):
            _shield(toy)
    with toy.posed(y=90):
        face = belly.turn(y=-90)
        for side in (1, -1):
            with toy.posed((1.15 * side, 3.35, 4.1), x=-12, y=10 * side):
                toy.add(lathe(curve([(0, -1.2), (0.7, -0.75), (0.88, 0.05)])).turn(x=90), JADE)
                toy.add(ring(ORIGIN, 0.82, 0.13, Z), GOLD, FOIL)
                Eye(0.76, 0.76, 0.42, "#0a9c8c").draw(toy, side)
        toy.add(stroke(face, [(-1.1, 2.2), (-0.55, 1.75), (0.55, 1.75), (1.1, 2.2)], 0.12, lift=-0.07), INK)
    _stowage(toy)


def _shield(toy: Toy) -> None:
    side = curve([(0.85, 0.6), (0.72, -0.35), (0, -1)])
    outline = [(0, 0.85), *side, *(side[-2::-1] * (-1, 1))]
    toy.add(slab(outline, 0.3, 0.08), GOLD, FOIL)
    toy.add(slab(outline, 0.4).scale((0.76, 0.76, 1)), DEEP, MATTE)
    toy.add(slab(star(5, 0.46, 0.21), 0.5), CREAM)


def _stowage(toy: Toy) -> None:
    roll = 0.62
    x = roll + 0.06 - LENGTH / 2
    toy.add(rod((x, 3.3, -1.7), (x, 3.3, 1.7), roll, bevel=0.22), CORAL, MATTE)
    toy.add(rod((x, 3.3, 0.75), (x, 3.3, 1.1), roll + 0.06).pair(2), WOOD, MATTE)
    with toy.posed((-3.9, 2.7, -2.9)):
        toy.add(
            rod(ORIGIN, (0, 0.45, 0), 0.24, 0.14) + limb(ORIGIN, (0, 2.1, 0), 0.06) + ball((0, 2.1, 0), 0.15),
            GOLD,
            FOIL,
        )
        with toy.moving(swing(ORIGIN, Y, 22, 1.3)):
            toy.add(slab([(0, 1.2), (0, 2), (-1, 1.6)], 0.07), CREAM)


@sculpt("jade-cannon", grain=0.001, crowd=0.007)
def jade_cannon(toy: Toy) -> None:
    toy.add(ball(ORIGIN, 1.62), JADE)
    toy.add(turned([(0.86, 1), (0.86, 2), (0.62, 2.3), (0.55, BARREL - 0.9)]), JADE)
    bell = turned([(0.55, BARREL - 1.5), (0.66, BARREL - 0.9), (0.88, BARREL - 0.4), (0.88, BARREL)], 0.14)
    muzzle(toy, bell, JADE, BARREL, 0.55)
    for x, radius in ((1.45, 0.86), (3.7, 0.6), (4.05, 0.59), (BARREL - 0.4, 0.86)):
        toy.add(ring((x, 0, 0), radius, 0.12, X), GOLD, FOIL)
    for _ in flanks(toy):
        toy.add(rod((0, 0.1, 1.2), (0, 0.1, 1.68), 0.7, bevel=0.1), GOLD, FOIL)
        toy.add(ball((0, 0.1, 1.66), (0.48, 0.48, 0.2)), DEEP)
