"""What several figures have in common below the neck."""

from contextlib import AbstractContextManager

import numpy as np

from playbench.workshop.kit import (
    ORIGIN,
    Finish,
    Shape,
    Toy,
    X,
    Y,
    Z,
    ball,
    blend,
    box,
    carve,
    join,
    limb,
    rod,
    spin,
    star,
    stencil,
    swing,
    tube,
)
from playbench.workshop.kit.motion import Motion
from playbench.workshop.palette import WHITE

FOIL = Finish("foil", 0.3, metalness=0.6)
"""Metallic paint. Bare metal mirrors the dark mat, and is lost on it."""
GOLD = "#f5a800"


def step(side: int, hip: float, degrees: float = 34, rate: float = 2.8) -> Motion:
    """A leg's swing. The arm on the same side takes `-side`."""
    return swing((0, hip, 0), X, degrees, rate, 0.25 + side / 4, gait=True)


def boot(toy: Toy, colour: str, sole: str, cuff: str, shaft: float = 0.3) -> None:
    """Stands on the origin."""
    shoe = blend(
        0.1, ball((0, 0.1, 0.08), (0.185, 0.15, 0.26)), limb((0, 0.12, 0), (0, shaft - 0.1, 0), 0.15)
    )
    toy.add(carve(0.04, shoe, box((0, -1, 0), 2)), colour).paint(sole, box(ORIGIN, (1, 0.11, 1)))
    toy.add(rod((0, shaft - 0.06, 0), (0, shaft + 0.05, 0), 0.185, 0.195, bevel=0.045), cuff)


def fist(radius: float) -> Shape:
    """About the origin, knuckles to +Y and fingers curled to +Z."""
    fingers = (limb((x, 0.45, 0.1), (x, 0.2, 0.55), 0.4) for x in (-0.48, 0, 0.48))
    thumb = limb((-0.7, -0.3, 0.2), (-0.2, -0.32, 0.66), 0.34)
    return join(ball(ORIGIN, (0.98, 0.88, 0.8)), *fingers, thumb).scale(radius)


def boxing_glove(toy: Toy, colour: str) -> None:
    """The wrist is at the origin, the punch goes along +Z and the thumb is to -X."""
    curl = tube([(0, 0, 0.12), (0, 0.07, 0.32), (0, 0.03, 0.48), (0, -0.12, 0.46)], (0.16, 0.2, 0.19, 0.135))
    toy.add(blend(0.05, curl.scale((1.35, 1, 1)), limb(ORIGIN, (0, -0.03, 0.2), 0.16)), colour).paint(
        WHITE, stencil(star(5, 0.14, 0.07), view=Y).turn(y=180).move(0, 0.1, 0.35)
    )
    toy.add(
        tube([(-0.1, -0.03, 0.14), (-0.25, -0.07, 0.24), (-0.25, -0.15, 0.38)], (0.11, 0.115, 0.095)), colour
    )
    toy.add(rod((0, 0, -0.1), (0, 0, 0.09), 0.185, bevel=0.05), WHITE).paint(
        colour, box(ORIGIN, (1, 1, 0.045))
    )


def winding_key(toy: Toy, rate: float) -> None:
    """Turns on +Z from the origin, 1 long and 1.2 wide."""
    with toy.moving(spin(ORIGIN, Z, rate)):
        with toy.only("close"):
            bow = rod((0.31, -0.06, 0.72), (0.31, 0.06, 0.72), 0.31, bevel=0.05).pair()
            holes = rod((0.35, -1, 0.74), (0.35, 1, 0.74), 0.135).pair()
            stem = limb(ORIGIN, (0, 0, 0.72), 0.085) + rod((0, 0, -0.1), (0, 0, 0.16), 0.16, bevel=0.04)
            toy.add(bow - holes + stem, GOLD, FOIL)
        with toy.only("crowd"):
            bow = rod((0.3, -0.06, 0.72), (0.3, 0.06, 0.72), 0.34).sides(6)
            hole = rod((0.32, -1, 0.72), (0.32, 1, 0.72), 0.16).sides(4)
            for _ in toy.both_sides():
                toy.add(bow - hole, GOLD, FOIL)
            toy.add(rod((0, 0, -0.2), (0, 0, 0.7), 0.1).sides(3), GOLD, FOIL)


def sided(toy: Toy, side: int) -> AbstractContextManager[None]:
    """What is added inside is drawn on the +X side, and mirrored if `side` is -1."""
    return toy.placed(np.diag([side, 1.0, 1.0, 1.0]))
