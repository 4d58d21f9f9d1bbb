"""Avo Boxer: all core."""

from playbench.workshop.kit import (
    MATTE,
    ORIGIN,
    Toy,
    Y,
    Z,
    ball,
    blend,
    bounce,
    box,
    carve,
    curve,
    limb,
    rod,
    sculpt,
    seat,
    slab,
    stroke,
    swing,
    tube,
)
from playbench.workshop.palette import BLUE, BROWN, GREEN, INK, RED, WHITE
from playbench.workshop.sculpted.body import boot, boxing_glove, sided, step
from playbench.workshop.sculpted.face import Eye, open_mouthed

RIND, PALE = "#1d700c", "#e6ee58"


@sculpt("hero:avocado")
def avo_boxer(toy: Toy) -> None:
    with toy.posed((0, 1.02, 0), x=-11, z=-4):
        _fruit(toy)
    for side in toy.both_sides():
        with toy.moving(step(side, 0.55)), toy.posed((0.32, 0, 0.02), y=20):
            toy.add(limb((-0.05, 0.6, -0.06), (0, 0.25, 0), 0.115), RIND)
            boot(toy, BLUE, WHITE, WHITE, shaft=0.31)
    with toy.moving(bounce(0.06, 2)):
        toy.add(tube([(0.5, 1.3, -0.1), (0.9, 1.32, 0), (0.98, 1.62, 0.06)], 0.115), RIND)
        with toy.posed((0.98, 1.62, 0.06), x=-78, z=-4, size=1.1), toy.posed(z=-130):
            boxing_glove(toy, BLUE)
    with toy.moving(bounce(0.07, 2, 0.5, axis=Z)), sided(toy, -1):
        toy.add(tube([(0.5, 1.25, -0.1), (0.88, 1.02, -0.02), (0.82, 1.02, 0.28)], 0.115), RIND)
        with toy.posed((0.82, 1.02, 0.28), x=-40, y=10, size=1.1), toy.posed(z=-35):
            boxing_glove(toy, BLUE)


def _fruit(toy: Toy) -> None:
    pear = blend(0.4, ball(ORIGIN, (0.72, 0.66, 0.6)), ball((0, 0.74, 0), (0.48, 0.52, 0.46)))
    half = carve(0.1, pear, box(ORIGIN, 9) - ball((0, 0.35, -2.2), (1.7, 2.9, 2.42)))
    lips = [
        *curve([(-0.17, 0.47), (0, 0.475), (0.2, 0.52)]),
        *curve([(0.19, 0.44), (0.04, 0.36), (-0.15, 0.4)]),
    ]
    flesh = [("#6cc014", pear.grown(-0.075)), ("#b4dc24", pear.grown(-0.135)), (PALE, pear.grown(-0.21))]
    open_mouthed(
        toy,
        half,
        RIND,
        lips,
        teeth=0.45,
        under=[(colour, (inner & box((0, 0, 2), 4)).coarser(2)) for colour, inner in flesh],
    )
    toy.add(ball((0, -0.1, 0.18), (0.36, 0.38, 0.34)), "#94400c")
    Eye(0.125, 0.14, 0.07, INK, 0.68, lid="#b4dc24", droop=0.2, scowl=20).set_in(toy, half, 0.18, 0.69)
    toy.add(
        stroke(half, [(0.06, 0.77), (0.18, 0.83), (0.31, 0.86)], (0.028, 0.04, 0.022), lift=0.05).pair(), RIND
    )
    toy.add(half.grown(0.03) & box((0, 1, 0), (2, 0.16, 2)), RED, MATTE).paint(
        WHITE, box((0, 1, 0), (2, 0.05, 2))
    )
    with toy.moving(swing((0, 1, -0.4), Y, 20, 2)):
        for x, drop in ((0.22, 0.12), (-0.16, 0.26)):
            toy.add(
                tube([(0, 1, -0.38), (x / 2, 0.98, -0.58), (x, 1 - drop, -0.78)], (0.04, 0.065, 0.03)),
                RED,
                MATTE,
            )
    toy.add(rod((0, 1.2, -0.06), (0.03, 1.38, -0.06), 0.045, 0.06, bevel=0.02), BROWN)
    leaf = slab(
        [*curve([(0, 0), (0.2, 0.11), (0.44, 0)]), *curve([(0.44, 0), (0.2, -0.11), (0, 0)])[1:-1]],
        0.04,
        bevel=0.012,
    )
    toy.add(leaf.turn(x=-45, z=162).move(0, 1.3, -0.06), GREEN)
    for x, y in (
        (0, 0.55),
        (0.25, 0.3),
        (-0.22, 0.25),
        (0.02, 0.05),
        (0.42, -0.05),
        (-0.42, -0.08),
        (0.2, -0.3),
        (-0.16, -0.3),
        (-0.2, 0.7),
        (0.22, 0.72),
    ):
        toy.add(ball(ORIGIN, (0.055, 0.055, 0.025)).placed(seat(pear, x, y, view=(0, 0, -1))), "#2a8a10")
