"""Red Chomper: a bite on two feet."""

import math

from playbench.workshop.kit import (
    MATTE,
    METAL,
    ORIGIN,
    Toy,
    X,
    arc,
    ball,
    blend,
    box,
    carve,
    lathe,
    limb,
    ring,
    rod,
    sculpt,
    swing,
)
from playbench.workshop.palette import MAROON, RED, STEEL, WHITE, YELLOW
from playbench.workshop.sculpted.body import step, winding_key
from playbench.workshop.sculpted.face import glare

HINGE = (0, 0.62, -0.4)


@sculpt("enemy:red-chomper", grain=0.0018, crowd=0.002)
def red_chomper(toy: Toy) -> None:
    with toy.posed(HINGE, x=2), toy.posed((0, 0, 0.44), x=180, y=180, size=1.05):
        _jaw(toy, depth=0.42, teeth=(-50, -17, 17, 50))
    with toy.moving(swing(HINGE, X, 14, 2.6)), toy.posed(HINGE, x=-30), toy.posed((0, 0, 0.36)):
        _jaw(toy, depth=0.6, teeth=(-66, -33, 0, 33, 66))
        for side in (1, -1):
            with toy.posed((side * 0.25, 0.33, 0.49), x=-8, y=side * 16):
                glare(toy, side, 0.2, iris=YELLOW)
    with toy.posed((0, 0.98, -0.56), x=-122, size=0.72):
        winding_key(toy, rate=0.9)
    with toy.only("close"):
        toy.add(ball((0, 0.62, 0.14), (0.27, 0.09, 0.32)), "#ff4565")
    for side in toy.both_sides():
        with toy.moving(step(side, 0.5, 36, rate=3.6)), toy.posed((0.32, 0, 0.08), y=16):
            with toy.only("close"):
                toy.add(limb((0, 0.12, -0.04), (-0.05, 0.35, -0.06), 0.07), STEEL, METAL)
                toy.add(
                    carve(0.04, ball((0, 0.06, 0.06), (0.2, 0.17, 0.29)), box((0, -1, 0), 2)), YELLOW
                ).paint(WHITE, box(ORIGIN, (1, 0.1, 1)))
            with toy.only("crowd"):
                toy.add(lathe([(0.22, 0), (0.15, 0.2)]).sides(6).scale((1, 1, 1.35)).move(z=0.05), YELLOW)


def _jaw(toy: Toy, depth: float, teeth: tuple[int, ...]) -> None:
    """A dome on y = 0, with teeth hanging from its rim at these bearings."""
    fangs = [
        (0.55 * math.sin(math.radians(bearing)), 0.55 * math.cos(math.radians(bearing))) for bearing in teeth
    ]
    with toy.only("close"):
        dome = lathe(arc(1, 0, 90) * (0.68, depth), bevel=0.05)
        toy.add(blend(0.04, dome, ring((0, 0.035, 0), 0.645, 0.055)), RED)
        toy.add(rod((0, 0.02, 0), (0, -0.02, 0), 0.61), MAROON, MATTE)
        for x, z in fangs:
            toy.add(limb((x, 0.03, z), (x, -0.2, z), 0.125, 0.022), WHITE)
    with toy.only("crowd"):
        toy.add(lathe([(0.7, 0), (0.62, 0.5 * depth), (0.36, 0.88 * depth), (0, depth)]).sides(12), RED)
        toy.add(rod((0, 0.002, 0), (0, -0.03, 0), 0.65, 0).sides(12), MAROON, MATTE)
        for x, z in fangs:
            toy.add(rod((x * 0.96, 0, z * 0.96), (x * 1.05, -0.26, z * 1.05), 0.14, 0).sides(4), WHITE)
