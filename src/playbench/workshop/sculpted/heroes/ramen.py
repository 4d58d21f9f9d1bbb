"""Ramen Ronin: a hot head."""

import numpy as np

from playbench.workshop.kit import (
    MATTE,
    METAL,
    ORIGIN,
    Toy,
    X,
    ball,
    blend,
    bounce,
    box,
    curve,
    hull,
    lathe,
    limb,
    ring,
    rod,
    sculpt,
    slab,
    star,
    stroke,
    swing,
    tube,
)
from playbench.workshop.palette import BRASS, CREAM, GREEN, INK, RED, WHITE, WOOD
from playbench.workshop.sculpted.body import FOIL, fist, step
from playbench.workshop.sculpted.face import Eye, open_mouthed, spot

NOODLE, KIMONO = "#ffc93c", "#2a3fd4"


@sculpt("hero:ramen")
def ramen_ronin(toy: Toy) -> None:
    _kimono(toy)
    with toy.posed((0, 1.06, 0.02), x=-5, z=-4):
        _bowl(toy)
        with toy.posed((0, 0.79, 0)):
            _toppings(toy)
    with toy.moving(swing((-0.3, 0.85, 0), X, 9, 1.1)), toy.posed((-0.7, 0.74, 0.34), x=14, z=24):
        _katana(toy)


def _bowl(toy: Toy) -> None:
    bowl = lathe(
        [
            (0.3, 0),
            *curve([(0.34, 0.05), (0.6, 0.22), (0.72, 0.52), (0.75, 0.84)]),
            (0.66, 0.84),
            (0.65, 0.6),
        ],
        bevel=0.04,
    )
    lips = [(-0.15, 0.2), (-0.11, 0.29), (0.11, 0.29), (0.15, 0.2)]
    glaze = open_mouthed(toy, bowl, WHITE, lips, teeth=0.5, tongue=False)
    glaze.paint(RED, box((0, 1.2, 0), (2, 1, 2)), box(ORIGIN, (2, 0.16, 2)))
    glaze.paint(RED, spot(0, 0.45, 0.17).mirror(2)).paint("#ff9d8a", spot(0.47, 0.33, 0.08, 0.045).pair())
    glaze.paint(INK, spot(0.27, 0.475, 0.138, 0.142).pair() & box(ORIGIN, (2, 1.08, 2)))
    Eye(0.125, 0.125, 0.05, pupil=0.62, gaze=(0.2, 0), lid=WHITE, droop=0.26, scowl=22).set_in(
        toy, bowl, 0.27, 0.48
    )
    toy.add(
        stroke(bowl, [(0.11, 0.53), (0.26, 0.6), (0.44, 0.655)], (0.022, 0.045, 0.02), lift=0.035).pair(), INK
    )


def _toppings(toy: Toy) -> None:
    toy.add(rod((0, -0.1, 0), ORIGIN, 0.68), "#b85a10")
    for row in range(5):
        z, half = 0.1 + 0.095 * row, 0.56 - 0.016 * row**2
        waves = [
            (x, 0.02 + 0.02 * (i % 2), z + 0.035 * (-1) ** i)
            for i, x in enumerate(np.linspace(-half, half, 7))
        ]
        toy.add(tube(waves, 0.045).coarser(2), NOODLE)
    for x in (0.46, 0.55):
        toy.add(
            tube(
                [
                    (x - 0.06, 0.02, 0.35),
                    (x - 0.01, 0.13, 0.47),
                    (x + 0.05, 0.03, 0.62 - (x - 0.46)),
                    (x + 0.04, x - 0.66, 0.6 - (x - 0.46)),
                ],
                0.04,
            ).coarser(2),
            NOODLE,
        )
    for i in range(3):
        toy.add(ring((0.09 * (i - 1), 0.14, -0.2), 0.17 - 0.025 * abs(i - 1), 0.052, X), NOODLE)
    for dip in (0, 0.09):
        toy.add(
            rod((0.8, 0.5 - 1.6 * dip, -0.3), (-0.5, 0.12 - dip / 3, -0.16), 0.04, 0.022, bevel=0.015), RED
        ).paint(BRASS, ball((0.85, 0.45, -0.3), 0.22))
    with toy.posed((-0.36, 0.1, 0.16), x=32, z=-12):
        toy.add(ball(ORIGIN, (0.19, 0.15, 0.24)) & box((0, -0.47, 0), 1), WHITE)
        toy.add(ball((0, 0.025, 0.02), (0.11, 0.035, 0.12)), "#ff7a00")
    with toy.posed((0.3, 0.14, 0.14), x=-52, y=-10):
        toy.add(slab(star(10, 0.21, 0.17), 0.06, corner=0.03), WHITE)
        swirl = [(0.014 * t * np.cos(t), 0.014 * t * np.sin(t), 0.028) for t in np.linspace(0.5, 9.5, 12)]
        toy.add(tube(swirl, 0.021), "#ff2f7d")
    toy.add(
        box(ORIGIN, (0.36, 0.5, 0.03), 0.012).turn(x=-14, y=32, z=8).move(-0.36, 0.14, -0.42),
        "#17592a",
        MATTE,
    )
    for x, z in ((0, 0.36), (0.14, 0.48), (-0.14, 0.5), (0.45, -0.2), (0.25, -0.48)):
        toy.add(ring((x, 0.09 if z > 0 else 0.02, z), 0.04, 0.02, (x, 1, 0.3)).sides(8), GREEN)
    billows = (
        ball(ORIGIN, 0.12),
        ball((0.11, -0.03, 0), 0.08).pair(),
        limb((0, -0.06, 0), (0.06, -0.2, 0), 0.06, 0.015),
    )
    for at, size, phase in (((-0.2, 0.52, -0.15), 1, 0), ((0.16, 0.58, -0.4), 0.65, 0.4)):
        with toy.moving(bounce(0.04, 0.8, phase)):
            toy.add(blend(0.03, *billows).scale(size).move(*at), WHITE, MATTE)


def _kimono(toy: Toy) -> None:
    robe = lathe(curve([(0.47, 0.24), (0.39, 0.55), (0.37, 0.85), (0.22, 1.12)]), bevel=0.05).scale(
        (1, 1, 0.86)
    )
    toy.add(robe, KIMONO).paint(WHITE, box((0, 0.22, 0), (2, 0.16, 2)))
    toy.add(
        stroke(robe, [(0.17, 1.04), (0.03, 0.85), (-0.1, 0.68)], 0.036)
        + stroke(robe, [(-0.17, 1.04), (0, 0.85)], 0.03),
        WHITE,
    )
    toy.add(rod((0, 0.53, 0), (0, 0.68, 0), 0.415, 0.4, bevel=0.03).scale((1, 1, 0.88)), RED)
    toy.add(hull(ball((0, 0.62, -0.38), 0.05), ball((0.22, 0.62, -0.4), (0.06, 0.14, 0.06))).pair(), RED)
    for side in toy.both_sides():
        toy.add(rod((0.24, 0.92, 0), (0.6, 0.74, 0.2), 0.13, 0.2, bevel=0.05), KIMONO).paint(
            WHITE, rod((0.56, 0.76, 0.178), (0.7, 0.69, 0.256), 0.3)
        )
        with toy.moving(step(side, 0.5, 28)), toy.posed((0.21, 0, 0.08), y=14):
            toy.add(
                box((0, 0.085, 0.04), (0.25, 0.06, 0.42), 0.025)
                + box((0, 0.035, 0.1), (0.23, 0.07, 0.06)).pair(2).move(z=0.04),
                WOOD,
            )
            toy.add(
                limb((0, 0.18, -0.04), (0, 0.16, 0.13), 0.095)
                + limb((0, 0.18, -0.04), (0, 0.35, -0.06), 0.09),
                WHITE,
            )
    toy.add(ball((0.66, 0.72, 0.25), 0.125), CREAM)


def _katana(toy: Toy) -> None:
    toy.add(fist(0.14).turn(z=90), CREAM)
    toy.add(rod((0, -0.26, 0), (0, 0.18, 0), 0.05, bevel=0.02), RED)
    toy.add(rod((0, 0.16, 0), (0, 0.21, 0), 0.14, bevel=0.02), BRASS, METAL)
    edge = curve([(-0.07, 0.2), (-0.09, 0.7), (-0.04, 1.15), (0.09, 1.4)])
    toy.add(slab([*edge, *curve([(0.08, 1.2), (0.045, 0.7), (0.06, 0.2)])], 0.05, bevel=0.018), WHITE, FOIL)
