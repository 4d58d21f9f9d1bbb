"""A leather roll lying open. Its tools point along -Z, out of their pockets."""

import numpy as np

from playbench.workshop.kit import (
    MATTE,
    ORIGIN,
    Finish,
    Toy,
    ball,
    box,
    curve,
    lathe,
    ring,
    rod,
    sculpt,
    slab,
)
from playbench.workshop.palette import CORAL, CREAM, INK, NAVY, RED, STEEL, TEAL, YELLOW
from playbench.workshop.sculpted.body import FOIL
from playbench.workshop.sculpted.props.fittings import BEECH, OLD_BRASS, VARNISH, WALNUT

LEATHER = Finish("leather", 0.55)
HIDE, SUEDE = "#6e2c0c", "#3d1a0e"
PITCH = 2.7


@sculpt("prop:tool-roll", grain=0.0013, crowd=0.006)
def tool_roll(toy: Toy) -> None:
    sheet = slab([(-9, -5), (7, -5), (7, 5), (-9, 5)], 0.3, bevel=0.1, corner=0.9).turn(x=90).move(y=0.15)
    toy.add(sheet, HIDE, LEATHER).paint(SUEDE, box((0, 0.5, 0), (16.2, 0.6, 8.2)))
    _rolled_end(toy)
    x = np.linspace(-2.5 * PITCH, 2.5 * PITCH, 31)
    humps = np.c_[x - 1.5, 0.42 + 1.15 * np.abs(np.cos(np.pi * x / PITCH)) ** 1.2]
    pockets = slab([*humps, *(humps[::-1] - (0, 0.2))], 3.7).turn(x=4).move(0, 0.1, 2.6)
    toy.add(pockets, "#984814", LEATHER).paint(HIDE, box((0, 0, 0.7), (20, 5, 1.1)))
    for place, tool in enumerate((_pencil, _screwdriver, _scissors, _brush, _knife)):
        with toy.posed((PITCH * (place - 2) - 1.5, 0.85, 2), x=-90, y=(3, -2, 0, 3, -3)[place]):
            tool(toy)
    with toy.only("close"):
        for along in np.arange(-8, 5.5, 0.9):
            toy.add(box((along, 0.3, 4.6), (0.5, 0.1, 0.13)).pair(2), CREAM, MATTE)
        for across in np.arange(-4, 4.1, 0.9):
            toy.add(box((-8.6, 0.3, across), (0.13, 0.1, 0.5)), CREAM, MATTE)
        for seam in humps[::6, 0]:
            toy.add(ball((seam, 0.75, 1.1), (0.3, 0.2, 0.3)), OLD_BRASS, FOIL)
            for z in (1.9, 2.7, 3.5):
                toy.add(box((seam, 0.8 - 0.07 * z, z), (0.14, 0.14, 0.5)), CREAM, MATTE)


def _rolled_end(toy: Toy) -> None:
    angles = np.linspace(0, 4.2 * np.pi, 44)
    spiral = np.c_[np.sin(angles), -np.cos(angles)]
    radii = (1.75 - 0.1 * angles)[:, None]
    with toy.posed((7.1, 1.75, 0)):
        with toy.only("close"):
            toy.add(slab([*spiral * radii, *(spiral * (radii - 0.36))[::-1]], 10), HIDE, LEATHER)
        with toy.only("crowd"):
            toy.add(rod((0, 0, -5), (0, 0, 5), 1.5), HIDE, LEATHER)
        for z in (-2.7, 2.7):
            toy.add(rod((0.12, -0.1, z - 0.45), (0.12, -0.1, z + 0.45), 1.62), SUEDE, LEATHER)
            buckle = box(ORIGIN, (1.2, 0.24, 1.4)) - box((0, 0, 0.27), (0.7, 1, 0.38)).pair(2)
            toy.add(buckle.move(0.1, 1.55, z), OLD_BRASS, FOIL)


def _pencil(toy: Toy) -> None:
    toy.add(rod(ORIGIN, (0, 5.2, 0), 0.55).sides(6), YELLOW)
    toy.add(rod((0, 5.2, 0), (0, 6.9, 0), 0.5, 0), BEECH, MATTE).paint(INK, box((0, 6.8, 0), 1))


def _screwdriver(toy: Toy) -> None:
    toy.add(lathe([(0.5, 0), (0.66, 1.6), (0.66, 2.7), (0.4, 3.2), (0.58, 3.6), (0.3, 3.8)]), RED)
    toy.add(rod((0, 3.7, 0), (0, 6, 0), 0.17), STEEL, FOIL)
    toy.add(
        slab([(-0.17, 5.6), (-0.38, 6.2), (-0.25, 7), (0.25, 7), (0.38, 6.2), (0.17, 5.6)], 0.16), STEEL, FOIL
    )


def _scissors(toy: Toy) -> None:
    for side in toy.both_sides():
        with toy.posed((0, 2.9, 0.09 * side)):
            toy.add(
                slab([(-0.45, -2.6), (0.15, -2.6), (0.35, 0), (0.7, 1.7), (0.3, 1.7), (-0.5, 0)], 0.18),
                STEEL,
                FOIL,
            )
            toy.add(ring(ORIGIN, 0.58, 0.2, (0, 0, 1)).scale((1, 1.4, 1)).turn(z=-12).move(0.8, 2.5), CORAL)
    toy.add(rod((0, 2.7, 0), (0, 2.7, 0.3), 0.22), OLD_BRASS, FOIL)


def _brush(toy: Toy) -> None:
    toy.add(lathe([(0.3, 0), (0.5, 2.4), (0.36, 4)]), NAVY)
    toy.add(rod((0, 3.8, 0), (0, 5, 0), 0.4, 0.46), OLD_BRASS, FOIL)
    tuft = lathe(curve([(0.42, 5), (0.62, 5.7), (0.35, 6.6), (0, 7.3)]))
    toy.add(tuft, CREAM, MATTE).paint(TEAL, box((0, 7, 0), 2).turn(z=15, about=(0, 6, 0)))


def _knife(toy: Toy) -> None:
    toy.add(box((0, 2, 0), (1.15, 4, 0.8), 0.3), BEECH, VARNISH)
    toy.add(box((0, 4.1, 0), (1, 0.5, 0.7)), OLD_BRASS, FOIL)
    toy.add(slab([(-0.42, 4.2), (0.42, 4.2), (0.42, 5.2), (-0.42, 6.7)], 0.12), STEEL, FOIL)
    with toy.only("close"):
        for y in (2, 3.1):
            toy.add(rod((0, y, 0), (0, y, 0.43), 0.16), WALNUT)
