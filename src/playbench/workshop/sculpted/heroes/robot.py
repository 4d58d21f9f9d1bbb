"""Clockwork Bot: wound a little too tight."""

import numpy as np

from playbench.workshop.kit import (
    MATTE,
    METAL,
    ORIGIN,
    Point,
    Shape,
    Toy,
    X,
    Y,
    Z,
    ball,
    box,
    helix,
    join,
    limb,
    ring,
    rod,
    sculpt,
    slab,
    stencil,
    swing,
    tube,
)
from playbench.workshop.palette import BRASS, CREAM, INK, NAVY, RED, STEEL, WHITE, YELLOW
from playbench.workshop.sculpted.body import FOIL, step, winding_key
from playbench.workshop.sculpted.face import Eye

TIN = "#009c9c"


@sculpt("hero:robot")
def clockwork_bot(toy: Toy) -> None:
    with toy.moving(swing((0, 1.2, 0), Y, 9, 0.5)), toy.posed((0, 1.62, 0.02), x=-9, z=5):
        _head(toy)
    _chest(toy)
    with toy.posed((0, 0.92, -0.17), y=180, size=1.1), toy.posed(z=25):
        winding_key(toy, rate=0.45)
    for side in toy.both_sides():
        with toy.moving(step(side, 0.5, 26, rate=2.4)):
            toy.add(_bellows((0.22, 0.5, 0), (0.24, 0.18, 0)), STEEL, FOIL)
            foot = box((0, 0, 0.07), (0.36, 0.44, 0.52), 0.13) & box((0, 0.5, 0), 1)
            toy.add(foot.turn(y=10).move(0.26), RED).paint(CREAM, box(ORIGIN, (2, 0.1, 2)))
        wrist = (0.84, 1.08, 0.26) if side < 0 else (0.7, 0.68, 0.2)
        with toy.moving(swing((0.5, 0.95, 0), X, 14, 1.2) if side < 0 else step(-side, 0.95, rate=2.4)):
            toy.add(ball((0.48, 0.95, 0), 0.15), RED)
            toy.add(_bellows((0.52, 0.95, 0.02), wrist), STEEL, FOIL)
            claw = tube([ORIGIN, (0.14, 0.06, 0), (0.17, 0.2, 0), (0.08, 0.31, 0)], (0.085, 0.05)).pair()
            toy.add(claw.move(y=0.04).turn(*((25, 0, -30) if side < 0 else (115, 25, 0))).move(*wrist), RED)


def _bellows(start: Point, end: Point) -> Shape:
    ribs = (
        ball(ORIGIN, (0.115, 0.115, 0.06)).sides(12).aim(at, np.subtract(end, start))
        for at in np.linspace(start, end, 5)
    )
    return join(*ribs)


def _head(toy: Toy) -> None:
    toy.add(box(ORIGIN, (1.16, 0.84, 0.86), 0.15), TIN)
    toy.add(box((0, 0, 0.4), (0.94, 0.66, 0.1), 0.049), CREAM, MATTE)
    for side, radius in ((1, 0.15), (-1, 0.19)):
        with toy.posed((side * 0.23, 0.09, 0.46)):
            toy.add(ring(ORIGIN, radius + 0.01, 0.036, Z), RED)
            Eye(radius, radius, 0.07, INK, 0.58, (0.05, 0)).draw(toy, side)
    grin = slab([(-0.29, -0.13), (0.29, -0.1), (0.2, -0.255), (-0.2, -0.255)], 0.03, corner=0.05).move(z=0.45)
    teeth = (box((x, -0.19, 0), (0.075, 0.5, 2)) for x in (-0.19, -0.095, 0, 0.095, 0.19))
    toy.add(grin, INK, MATTE).paint(WHITE, join(*teeth) & grin.scale((0.88, 0.72, 3), about=(0, -0.19, 0.45)))
    toy.add(rod((0.5, 0, 0), (0.66, 0, 0), 0.19, 0.16, bevel=0.04).pair(), RED)
    toy.add(rod((0.6, 0, 0), (0.8, 0, 0), 0.09, 0.03, bevel=0.02).pair(), BRASS, METAL)
    toy.add(ball((0, 0.41, 0), (0.24, 0.1, 0.24)), YELLOW)
    toy.add(ball((0.38, 0.415, 0.25), 0.035).pair().pair(2), STEEL, METAL)
    toy.add(join(*(box((0, y, -0.42), (0.5, 0.05, 0.05), 0.02) for y in (-0.1, 0.02, 0.14))), NAVY)
    toy.add(tube(helix(0.045, 0.2, 3), 0.016).coarser(2).move(y=0.47), STEEL, METAL)
    toy.add(ball((0, 0.74, 0), 0.1), RED)


def _chest(toy: Toy) -> None:
    toy.add(box((0, 0.8, 0), (0.88, 0.72, 0.68), 0.13), TIN).paint(YELLOW, box((0, 0.53, 0), (1, 0.07, 1)))
    toy.add(rod((0, 1.1, 0), (0, 1.3, 0), 0.2), STEEL, FOIL)
    toy.add(box((0, 0.84, 0.33), (0.6, 0.38, 0.07), 0.034), NAVY)
    with toy.posed((-0.11, 0.84, 0.37)):
        toy.add(rod((0, 0, -0.02), (0, 0, 0.02), 0.14, bevel=0.012), CREAM).paint(
            RED, stencil([(0, 0), (0.2, 0), (0.12, 0.2)])
        )
        with toy.moving(swing(ORIGIN, Z, 50, 1.5)):
            toy.add(limb((0, 0, 0.03), (0, 0.11, 0.03), 0.024, 0.01), INK)
    for y, colour in ((0.92, RED), (0.77, YELLOW)):
        toy.add(ball((0.17, y, 0.365), (0.055, 0.055, 0.035)), colour)
