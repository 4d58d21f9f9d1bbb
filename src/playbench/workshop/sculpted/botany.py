"""What the cactus club and the island's cactus both grow."""

import math

from playbench.workshop.kit import ORIGIN, Toy, ball, lathe, rod, slab, star
from playbench.workshop.palette import CREAM, YELLOW

SAP, SHOOT = "#12862c", "#62c92c"


def ribbed(toy: Toy, radius: float, reach: float, rows: tuple[float, ...], ribs: int = 8) -> None:
    """A fluted stem, `reach` above and below the origin. Its spines are in rows at these shares of that."""
    half = ((0, 1), (0.5, 0.93), (0.88, 0.66), (1, 0.2))
    with toy.only("crowd"):
        profile = [(0.6, -1), (0.95, -0.5), *reversed(half)]
        toy.add(lathe(profile).sides(ribs + 1).scale((radius, reach, radius)), "#28a22c")
    for rib in range(ribs):
        with toy.posed(y=360 * rib / ribs):
            with toy.only("close"):
                flute = ball((0.42 * radius, 0, 0), (0.6 * radius, reach, 3.6 * radius / ribs))
                toy.add(flute.sides(16), SAP).airbrush(
                    SHOOT,
                    ball((1.6 * radius, 0.3 * reach, 0), (0.6 * radius, 2 * reach, 0.1 * radius)),
                    0.4 * radius,
                )
            for row in rows:
                y = row + 0.16 * (rib % 2)
                with toy.posed((radius * (0.39 + 0.6 * math.sqrt(1 - y * y)), y * reach, 0)):
                    spine = rod(ORIGIN, (0.4 * radius + 0.04, 0.3 * radius * y, 0), 0.07 * radius + 0.015, 0)
                    if row == rows[-1]:
                        toy.add(spine.sides(3), CREAM)
                    else:
                        with toy.only("close"):
                            toy.add(spine.sides(3), CREAM)


def blossom(toy: Toy, radius: float, colour: str) -> None:
    """Opens upwards from the origin."""
    with toy.posed(size=radius):
        with toy.only("close"):
            toy.add(ball((0.55, 0, 0), (0.48, 0.14, 0.3)).sides(8).turn(z=24).around(6), colour)
            toy.add(ball((0, 0.2, 0), 0.28), YELLOW)
        with toy.only("crowd"):
            toy.add(slab(star(6, 1.05, 0.6), 0.3).turn(x=90).move(y=0.2), colour)
            toy.add(rod((0, 0.35, 0), (0, 0.55, 0), 0.36, 0).sides(4), YELLOW)
