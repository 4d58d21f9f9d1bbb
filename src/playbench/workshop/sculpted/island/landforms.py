"""Sandstone boulders, and the islets on the horizon."""

import numpy as np

from playbench.workshop.kit import (
    MATTE,
    ORIGIN,
    Point,
    Shape,
    Toy,
    arc,
    ball,
    blend,
    box,
    hull,
    join,
    lathe,
    rod,
    sculpt,
    tube,
)
from playbench.workshop.kit.space import unit
from playbench.workshop.sculpted.island.plants import BARK, frond

GRASS, SUNLIT, SAND, CHALK = "#2f9426", "#8fcf33", "#f2cf85", "#cdbb9c"


def _boulder(at: Point, radii: Point, seed: int, wear: float) -> Shape:
    """Flat faces, with edges worn to the share `wear` of its size. Nothing is left below the ground."""
    chance = np.random.default_rng(seed)
    corners = np.vstack([2 * np.indices((2, 2, 2)).reshape(3, -1).T - 1, np.eye(3), -np.eye(3)])
    points = unit(unit(corners) + chance.normal(0, 0.17, corners.shape)) * (1 - wear)
    return hull(*(ball(point, wear) for point in points)).scale(radii).move(*at) - box((0, -50, 0), 100)


@sculpt("rock", grain=0.003, crowd=0.03)
def rock(toy: Toy) -> None:
    boulders = (
        ((-0.7, 2.1, -0.4), (2.9, 3.3, 2.7), "#c9783a"),
        ((2.3, 1, 0.6), (1.8, 2, 1.9), "#d48a48"),
        ((-2.5, 0.6, 1.7), (1.55, 1.3, 1.4), "#d9954f"),
        ((0.3, 0.35, 2.6), (1, 0.8, 0.9), "#c27236"),
        ((1.2, 0.5, -2.4), (1.3, 1.1, 1.1), "#d48a48"),
    )
    for seed, (at, radii, colour) in enumerate(boulders):
        for scene, wear in (("close", 0.36), ("crowd", 0.02)):
            with toy.only(scene):
                stone = toy.add(_boulder(at, radii, seed, wear), colour, MATTE)
                stone.airbrush("#f2c585", box((0, at[1] + radii[1] + 0.5, 0), (20, 1, 20)), 1.1 * radii[1])
                for y, thickness, seam in (
                    (0.9, 0.45, "#a84e24"),
                    (1.75, 0.18, "#f0c890"),
                    (2.9, 0.5, "#bd6029"),
                )[: 3 - seed]:
                    if seed < 2:
                        stone.paint(seam, box((0, y, 0), (20, thickness, 20)).turn(z=7, x=4))


@sculpt("islet", grain=0.0016, crowd=0.012, shade=0.7)
def islet(toy: Toy) -> None:
    beach = lathe([(1, 0), (0.9, 1.6), (0.72, 2.8)])
    toy.add(beach.scale((30, 1, 21)) + beach.scale((16, 0.95, 15)).move(7, 0, 10), SAND, MATTE)
    hills = [
        ball((-7, 7, -2), (13, 10, 11.5)),
        ball((9, 6, 0), (12, 5, 10.5)),
        ball((0, 6, 0), (20, 3.4, 14)),
    ]
    with toy.only("close"):
        turf = toy.add(blend(3.5, *hills) & box((0, 25.6, 0), (80, 40, 80)), GRASS, MATTE)
    with toy.only("crowd"):
        rough = toy.add(join(*hills).sides(12), GRASS, MATTE)
    for grass in (turf, rough):
        grass.airbrush(SUNLIT, ball((-4, 22, 0), (22, 7, 16)), 8)
    for seed, (x, z) in enumerate(arc(1)[::8] * (18.5, 12.5)):
        size = 4.4 + 1.1 * np.sin(2.3 * seed)
        for scene, wear in (("close", 0.3), ("crowd", 0.02)):
            with toy.only(scene):
                toy.add(
                    _boulder((x, 3, z), (1.35 * size, size, 1.1 * size), seed, wear).coarser(2), CHALK, MATTE
                )
    with toy.only("close"):
        toy.add(
            _boulder((-23, 2, 9), (2.6, 3.6, 2.4), 20, 0.3) + _boulder((12, 2, 19), (2.6, 2, 2), 21, 0.3),
            CHALK,
            MATTE,
        )
        for x, y, z, size in ((1, 11.5, 6, 2.4), (4, 10.4, 7.5, 1.7), (-14, 13.4, 3, 2), (16, 9.6, -3, 2)):
            toy.add(ball((x, y, z), size).coarser(1.5), "#14702a", MATTE)
    for at, lean in (((9, 10, 1), 2.5), ((5, 11, -4), -1)):
        with toy.posed(at):
            toy.add(tube([ORIGIN, (0.2 * lean, 4.5, 0), (lean, 9, 0)], (0.7, 0.45)).sides(4), BARK, MATTE)
            with toy.only("close"):
                toy.add(frond(5.5).coarser(3).around(7).move(lean, 9), "#1c8c26", MATTE)
            with toy.only("crowd"):
                toy.add(
                    rod(ORIGIN, (5, -1.2, 0), 1.3, 0).sides(3).around(5).move(lean, 9.4), "#1c8c26", MATTE
                )
