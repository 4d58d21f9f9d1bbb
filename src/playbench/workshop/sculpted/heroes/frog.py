"""Frog Fighter: already sure of the result."""

from playbench.workshop.kit import (
    METAL,
    ORIGIN,
    Toy,
    Z,
    ball,
    blend,
    bounce,
    box,
    curve,
    join,
    limb,
    rod,
    sculpt,
    seat,
    slab,
    star,
    tube,
)
from playbench.workshop.palette import BRASS, CREAM, GINGER, RED, WHITE
from playbench.workshop.sculpted.body import boxing_glove, sided, step
from playbench.workshop.sculpted.face import Eye, open_mouthed, spot

SKIN, SPOTS, BELLY = "#2cb00a", "#0d6a17", "#e8ef72"


@sculpt("hero:frog")
def frog_fighter(toy: Toy) -> None:
    with toy.posed((0, 1.56, 0.04), x=-10, z=5):
        _head(toy)
    torso = blend(0.2, ball((0, 0.72, 0), (0.42, 0.36, 0.36)), ball((0, 1.02, 0), (0.36, 0.3, 0.3)))
    skin = toy.add(torso, SKIN).paint(BELLY, ball((0, 0.9, 0.3), (0.27, 0.4, 0.25)))
    skin.paint(WHITE, box((0, 0.3, 0), (2, 0.7, 2)))
    toy.add(rod((0, 0.58, 0), (0, 0.76, 0), 0.45, bevel=0.04).scale((1, 1, 0.88)), RED)
    with toy.posed((0, 0.67, 0.39)):
        toy.add(rod((0, 0, -0.04), (0, 0, 0.05), 0.17, bevel=0.03).scale((1.2, 1, 1)), BRASS, METAL)
        toy.add(slab(star(5, 0.125, 0.06), 0.14, bevel=0.012), WHITE)
    for side in toy.both_sides():
        with toy.moving(step(side, 0.55)):
            _leg(toy)
    for side, elbow, wrist, pitch in (
        (1, (0.66, 0.92, 0.02), (0.8, 0.98, 0.24), -62),
        (-1, (0.58, 0.98, 0.14), (0.66, 0.92, 0.38), -24),
    ):
        with toy.moving(bounce(0.07, 2.2, 0.25 + side / 4, axis=Z)), sided(toy, side):
            toy.add(tube([(0.2, 1.08, 0), elbow, wrist], 0.105), SKIN)
            with toy.posed(wrist, x=pitch, y=16, size=1.15), toy.posed(z=-35):
                boxing_glove(toy, RED)


def _head(toy: Toy) -> None:
    sockets = ball((0.37, 0.44, 0.05), 0.25).pair()
    head = blend(0.14, ball(ORIGIN, (0.76, 0.45, 0.56)), ball((0, -0.1, 0.1), (0.72, 0.32, 0.52)), sockets)
    top = curve([(-0.44, -0.04), (-0.15, -0.075), (0.2, -0.04), (0.52, 0.07)])
    bottom = curve([(0.52, 0.07), (0.38, -0.15), (0.05, -0.22), (-0.25, -0.16), (-0.44, -0.04)])
    skin = open_mouthed(toy, head, SKIN, [*top, *bottom[1:-1]], teeth=0.7, tongue=False)
    skin.airbrush(BELLY, ball((0, -0.5, 0.25), (0.75, 0.36, 0.6)), 0.1)
    for at, radius in (
        ((0, 0.4, -0.25), 0.14),
        ((0.4, 0.22, -0.38), 0.13),
        ((-0.33, 0.18, -0.45), 0.16),
        ((0.05, 0.05, -0.56), 0.1),
        ((0.7, 0.16, -0.05), 0.09),
        ((-0.68, 0.18, -0.1), 0.08),
    ):
        skin.paint(SPOTS, ball(at, radius))
    skin.paint(SPOTS, spot(0.07, 0.13, 0.02, 0.028).pair())
    for side, droop in ((1, 0.22), (-1, 0.33)):
        with toy.posed((side * 0.37, 0.49, 0.2), x=-8, y=side * 8):
            Eye(0.24, 0.24, 0.21, GINGER, 0.62, (0.16, -0.1), SKIN, droop, scowl=14).draw(toy, side)
    with toy.placed(seat(head, -0.5, 0.13)):
        for turn in (35, -50):
            toy.add(box(ORIGIN, (0.24, 0.08, 0.04 + turn / 5000), 0.018).turn(z=turn), CREAM)


def _leg(toy: Toy) -> None:
    toes = (limb((0, 0.08, 0), (0, 0.06, 0.24), 0.055) + ball((0, 0.08, 0.3), (0.088, 0.08, 0.088))).turn(
        y=38
    )
    foot = join(toes, toes.turn(y=-38), toes.turn(y=-76)).turn(y=24).move(0.3)
    toy.add(
        blend(0.07, tube([(0.2, 0.5, 0), (0.4, 0.34, 0.08), (0.3, 0.13, -0.02)], (0.13, 0.1)), foot), SKIN
    )
    toy.add(rod((0.14, 0.58, 0), (0.35, 0.38, 0.05), 0.2, bevel=0.04), WHITE).paint(
        RED, ball((0.55, 0.19, 0.1), 0.38)
    )
