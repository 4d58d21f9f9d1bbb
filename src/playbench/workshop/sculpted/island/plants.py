"""A palm whose fronds sway, and a cactus in flower."""

import numpy as np

from playbench.workshop.kit import (
    MATTE,
    ORIGIN,
    Finish,
    Shape,
    Toy,
    Z,
    ball,
    curve,
    join,
    lathe,
    limb,
    sculpt,
    slab,
    swing,
    tube,
)
from playbench.workshop.kit.space import facing, length, placement
from playbench.workshop.palette import CORAL, PINK
from playbench.workshop.sculpted.botany import SAP, blossom, ribbed

WAXY = Finish("waxy", 0.5)
BARK = "#94541f"


def frond(reach: float) -> Shape:
    """Arches out along X from the origin."""
    spine = [(0, 0, 0), (0.3, 0.17, 0), (0.68, 0.12, 0), (1, -0.2, 0)]
    return tube(spine, (0.008, 0.05, 0.05, 0.001)).sides(4).scale((reach, reach, 3.6 * reach))


@sculpt("palm", grain=0.002, crowd=0.004)
def palm(toy: Toy) -> None:
    """The trunk bows out and back, so that its foot stays under the middle of the crown."""
    trunk = curve([(0, 0, 0), (1.35, 4, 0), (1.4, 8.4, 0), (0.2, 12.4, 0)])
    joints = trunk[np.linspace(0, len(trunk) - 1, 11).astype(int)]
    with toy.only("close"):
        for i, (foot, span) in enumerate(zip(joints, np.diff(joints, axis=0), strict=False)):
            girth, rise = 0.95 - 0.042 * i, float(length(span))
            cup = lathe([(0.78 * girth, -0.2), (girth, rise - 0.2), (0.8 * girth, rise)]).turn(x=90)
            with toy.placed(placement(facing(span), foot)):
                toy.add(cup, BARK, MATTE).airbrush("#d9a05a", ball((0, 0, rise + 1), 1.3), 0.8)
    with toy.only("crowd"):
        toy.add(
            tube(joints[::2] + np.array([0, 0.5, 0]), (0.85, 0.62, 0.5), smooth=False).sides(6),
            "#b37434",
            MATTE,
        )
    toy.add(lathe([(1.35, -0.5), (0.7, 0.7)]).sides(8), BARK, MATTE)
    with toy.posed(joints[-1]):
        toy.add(ball((0.8, -0.9, 0), 0.62).around(3), "#4d2410")
        for count, reach, lift, colour, tip in (
            (7, 6.8, -4, "#0c6b28", "#2fa52a"),
            (5, 5.3, 30, "#249c24", "#a4d92a"),
        ):
            notches = join(
                *(
                    slab([(x - 0.5, 0.2), (x + 0.25, 1.6), (x + 0.75, 1.6)], 8)
                    for x in np.linspace(0.36, 0.84, 4) * reach
                )
            )
            for i in range(count):
                with (
                    toy.posed(y=360 * i / count + lift),
                    toy.moving(swing(ORIGIN, Z, 4, 0.35, 0.37 * i % 1)),
                    toy.posed(z=lift + 5 * (i % 2)),
                ):
                    with toy.only("close"):
                        cut = toy.add(frond(reach) - notches.turn(x=90).pair(2), colour, WAXY)
                    with toy.only("crowd"):
                        plain = toy.add(frond(reach).coarser(7), colour, WAXY)
                for leaf in (cut, plain):
                    leaf.airbrush(tip, ball((reach, 0, 0), 1), 0.7 * reach)


@sculpt("cactus", grain=0.002, crowd=0.015)
def cactus(toy: Toy) -> None:
    with toy.posed((0, 2.75, 0)):
        ribbed(toy, 1.15, 2.8, rows=(-0.5, -0.15, 0.2, 0.6))
    toy.add(lathe([(1.2, 0), (0.7, 0.7)]), "#8a5426", MATTE)
    with toy.posed((0.9, 0.62, 0.95), x=14, z=-12):
        ribbed(toy, 0.62, 0.6, rows=(0, 0.5), ribs=7)
    with toy.posed((0.1, 5.45, 0.1), x=14):
        blossom(toy, 0.85, PINK)
    for side, y, colour in ((1, 3.5, CORAL), (-1, 2.7, PINK)):
        toy.add(limb((0, y - 1.1, 0), (1.65 * side, y - 0.75, 0), 0.42), SAP)
        with toy.posed((1.8 * side, y, 0), z=-7 * side):
            ribbed(toy, 0.62, 1.2, rows=(-0.1, 0.5), ribs=6)
            with toy.posed((0, 1.17, 0), x=12):
                blossom(toy, 0.52, colour)
