"""The five weapons that are thrown spinning, and come back."""

import math

import numpy as np

from playbench.workshop.kit import (
    MATTE,
    ORIGIN,
    Array,
    Finish,
    Point,
    Points,
    Shape,
    Toy,
    arc,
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
    tube,
)
from playbench.workshop.kit.toy import Part
from playbench.workshop.palette import (
    BLUE,
    CREAM,
    INK,
    LIME,
    RED,
    SKY,
    STEEL,
    TEAL,
    WHITE,
    YELLOW,
)
from playbench.workshop.sculpted.body import FOIL

BAKED = Finish("baked", 0.45)
DOUGH, CRUST, PASTRY, CRUMB = "#f0a83c", "#b04a0c", "#ee9420", "#ffbf55"


def _flat(outline: Points, depth: float, bevel: float = 0) -> Shape:
    """An (x, z) outline lying on y = 0."""
    return slab(outline, depth, bevel).turn(x=90)


def _wavy(radius: float, ripple: float, waves: int) -> Array:
    angles = np.linspace(0, math.tau, 96, endpoint=False)
    swell = np.sin(waves * angles) + 0.45 * np.sin((waves - 4) * angles + 1)
    return arc(1) * (radius + ripple * swell)[:, None]


@sculpt("weapon:banana", grain=0.0012, crowd=0.008)
def banana_blade(toy: Toy) -> None:
    spine = arc(0.8, 18, 162)[::19]
    girth = (0.07, 0.19, 0.225, 0.225, 0.19, 0.06)
    # Ridges stand a little proud of the flesh, as a peel's corners do.
    for lift, spread, size in ((0, 1, 1), (0.085, 1.09, 0.56), (0.085, 0.91, 0.56)):
        bend = 1 + (spread - 1) * np.array([0.2, 0.85, 1, 1, 0.85, 0.2])[:, None]
        path = np.insert(spine * bend, 1, lift * np.array(girth) / 0.225, axis=1)
        peel = toy.add(tube(path, np.array(girth) * size), "#ffb800")
        peel.airbrush("#86c410", ball((-0.78, 0, 0.2), 0.08), 0.4).airbrush(
            "#e08a00", ball((0.8, 0, 0.2), 0.05), 0.3
        )
    toy.add(ball((0.775, 0, 0.215), 0.075), "#3a1a08", MATTE)
    toy.add(rod((-0.75, 0, 0.28), (-0.88, 0, -0.03), 0.06, 0.085, bevel=0.02), "#7aa812").paint(
        "#3a1a08", ball((-0.9, 0, -0.07), 0.14)
    )
    edge = [*(arc(1, 20, 160) * (0.98, 1.24) - (0, 0.04)), (-0.7, 0.45), (0, 0.8), (0.7, 0.45)]
    lens = lathe([(0.9, -0.07), (1.21, 0), (0.9, 0.07)]).sides(28).scale((0.84, 1, 1))
    toy.add(lens & _flat(edge, 1), STEEL, FOIL)
    toy.add(rod((0, 0.1, 0.8), (0, 0.232, 0.8), 0.1).scale((1.5, 1, 1)), BLUE)
    with toy.only("close"):
        toy.add(_flat(star(5, 0.08, 0.04), 0.02).move(0, 0.232, 0.8), WHITE)


@sculpt("weapon:pizza", grain=0.0018, crowd=0.009)
def pizza_saw(toy: Toy) -> None:
    tooth = _flat([(1.25, -0.26), (1.62, 0.2), (1.36, 0.17), (1.25, 0.26)], 0.06)
    toy.add(tooth.around(14), STEEL, FOIL)
    toy.add(rod((0, -0.1, 0), (0, 0.05, 0), 1.2), "#d01c08")
    with toy.only("close"):
        toy.add(ring((0, 0.04, 0), 1.22, 0.16), DOUGH, BAKED).airbrush(
            CRUST, ball((1.24, 0.25, 0), (0.1, 0.08, 0.2)).around(7), 0.22
        )
        cuts = box(ORIGIN, (3, 1, 0.04)).around(3).turn(y=30)
        toy.add((_flat(_wavy(0.97, 0.04, 11), 0.14, 0.04) - cuts).move(y=0.05), "#ffb010")
    with toy.only("crowd"):
        toy.add(lathe([(1.38, -0.1), (1.34, 0.16), (1.14, 0.18), (1.04, 0)]).sides(14), "#d98524", BAKED)
        toy.add(rod(ORIGIN, (0, 0.11, 0), 0.98).sides(14), "#ffb010")
    for piece in range(6):
        with toy.posed((0, 0.11, 0), y=60 * piece + 30):
            x, z = (0.64, 0.04) if piece % 2 else (0.56, -0.03)
            toy.add(rod((x, -0.02, z), (x, 0.06, z), 0.215, bevel=0.025), "#c4100e")
            with toy.only("close"):
                toy.add(
                    rod((0.1, 0, 0), (0.1, 0.065, 0), 0.028)
                    .sides(5)
                    .around(3)
                    .turn(y=50 * piece)
                    .move(x, 0, z),
                    "#ff9470",
                )
                if piece % 2:
                    toy.add(ball(ORIGIN, (0.16, 0.04, 0.085)).turn(y=30).move(0.26, 0.03), "#1c9c22")
                else:
                    toy.add(ring((0.83, 0.03, 0.24), 0.065, 0.035), INK)


@sculpt("weapon:croissant", grain=0.0013, crowd=0.011)
def croissant_blade(toy: Toy) -> None:
    """Horns forward, so that the crescent is open to the eye."""
    with toy.placed(np.diag([1, 0.78, 1, 1])):
        middle = ball((0, 0, -0.46), (0.4, 0.38, 0.38))
        _bake(toy, middle, (0, 0.3, -0.46), 0.3)
        with toy.only("close"):
            flap = _flat([(-0.36, -0.95), (0.36, -0.95), (0.25, -0.5), (0, -0.1), (-0.25, -0.5)], 2)
            toy.add(middle.grown(0.02) & flap.scale((1.16, 1, 1)), CRUMB, BAKED)
            _bake(toy, middle.grown(0.045) & flap, (0, 0.4, -0.46), 0.42)
        for _ in toy.both_sides():
            for bearing, girth, reach in ((33, 0.325, 0.2), (60, 0.24, 0.17), (84, 0.16, 0.15)):
                with toy.posed((0, 0, 0.12), y=-bearing), toy.posed((0, 0, -0.6)):
                    _roll(toy, girth, reach)
            back = curve([(0.7, 0.15), (0.66, 0.42), (0.42, 0.68)])
            edge = curve([(0.42, 0.68), (0.51, 0.42), (0.5, 0.15)])
            toy.add(_flat([*back, *edge[1:]], 0.08, 0.02), WHITE, FOIL)


def _roll(toy: Toy, girth: float, reach: float) -> None:
    """One turn of pastry, narrowing along +X."""
    profile = np.array([(0.8, -1.5), (1, -0.5), (0.95, 0.3), (0.76, 1)]) * (girth, reach)
    with toy.only("close"):
        turn = _bake(toy, lathe(curve(profile), bevel=0.035).turn(z=-90), (0, girth, 0), 1.1 * girth)
        turn.paint(CRUMB, box((0.5 + 0.88 * reach, 0, 0), 1))
    with toy.only("crowd"):
        _bake(toy, lathe(profile).sides(8).turn(z=-90), (0, girth, 0), 1.1 * girth)


def _bake(toy: Toy, dough: Shape, top: Point, spread: float) -> Part:
    return toy.add(dough, PASTRY, BAKED).airbrush(CRUST, ball(top, 0.25 * spread), spread)


@sculpt("weapon:boomerang", grain=0.0016, crowd=0.012)
def boomerang(toy: Toy) -> None:
    wing = [(0.8, 0, -0.5), (0.5, 0, -0.08), (0.22, 0, 0.28)]
    spine = [*wing, (0, 0, 0.38), *((-x, 0, z) for x, _, z in reversed(wing))]
    carved = tube(spine, (0.17, 0.165, 0.19, 0.205, 0.19, 0.165, 0.17)).scale((1, 0.5, 1))

    def band(at: float, width: float) -> Shape:
        return box((at, 0, 0), (width, 1, 0.6)).turn(y=54).move(0.14, 0, 0.4).pair()

    wood = toy.add(carved, "#d9741c").paint(CREAM, band(0.9, 0.36)).paint(RED, band(1.2, 0.6))
    toy.add(rod((0, 0, 0.38), (0, 0.115, 0.38), 0.14, bevel=0.02), TEAL)
    wood.paint(TEAL, band(0.45, 0.24))
    with toy.only("close"):
        toy.add(_flat(star(8, 0.115, 0.06), 0.04).move(0, 0.115, 0.38), YELLOW)
        for x, z in ((0.8, -0.5), (0.73, -0.4), (0.41, 0.04)):
            toy.add(ball((x, 0.08, z), (0.045, 0.025, 0.045)).pair(), WHITE)


@sculpt("weapon:donut-disc", grain=0.0022, crowd=0.014)
def donut_disc(toy: Toy) -> None:
    with toy.placed(np.diag([1, 0.8, 1, 1])):
        dough = ring(ORIGIN, 0.8, 0.45)
        with toy.only("close"):
            bite = ball((1.22, 0, 0), (0.25, 1.2, 0.22)) + ball((1.32, 0, 0.27), (0.24, 1.2, 0.2)).pair(2)
            toy.add(dough - bite, "#dc8420", BAKED).paint("#ffe3a0", bite.scale(1.04, about=(1.3, 0, 0)))
            poured = _flat(_wavy(1.17, 0.065, 9), 1) - _flat(_wavy(0.38, 0.025, 6), 2)
            toy.add(
                (ring((0, 0.02, 0), 0.8, 0.475) & poured.move(y=0.52)) - bite.scale(1.1, about=(1.3, 0, 0)),
                "#f52578",
            )
        with toy.only("crowd"):
            toy.add(dough.sides(12), "#dc8420", BAKED).paint("#f52578", box((0, 1.1, 0), (3, 2, 3)))
    for i in range(26):
        reach = 0.8 + 0.25 * math.sin(2.4 * i)
        rise = 0.8 * (0.02 + math.sqrt(0.475**2 - (reach - 0.8) ** 2))
        colour = (WHITE, YELLOW, SKY, LIME, WHITE)[i % 5]
        with (
            toy.posed(y=20 + 12.8 * i),
            toy.posed((reach, rise, 0), z=-105 * (reach - 0.8)),
            toy.posed(y=67 * i),
        ):
            with toy.only("close"):
                toy.add(limb((-0.07, 0, 0), (0.07, 0, 0), 0.04), colour)
            if i % 2:
                with toy.only("crowd"):
                    toy.add(rod((-0.11, -0.01, 0), (0.11, -0.01, 0), 0.06).sides(3), colour)
