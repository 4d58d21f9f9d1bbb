"""Mushroom Hero: masked, though nobody else has that cap."""

import numpy as np

from playbench.workshop.kit import (
    ORIGIN,
    Array,
    Shape,
    Toy,
    X,
    Y,
    ball,
    blend,
    box,
    curve,
    lathe,
    limb,
    ring,
    rod,
    sculpt,
    seat,
    slab,
    star,
    stencil,
    swing,
    tube,
)
from playbench.workshop.palette import RED, WHITE, YELLOW
from playbench.workshop.sculpted.body import boot, fist, step
from playbench.workshop.sculpted.face import Eye, open_mouthed

STEM, SUIT = "#ffe2b0", "#0d55f0"


@sculpt("hero:shroom")
def mushroom_hero(toy: Toy) -> None:
    stem = blend(
        0.3, ball((0, 0.66, 0), (0.42, 0.36, 0.37)), limb((0, 1.22, 0.02), (0, 1.45, -0.04), 0.5, 0.46)
    )
    _face(toy, stem)
    with toy.posed((0, 1.55, -0.12), x=-21, z=7):
        _cap(toy)
    with toy.placed(seat(stem, 0, 0.66)):
        toy.add(slab(star(5, 0.15, 0.075), 0.1, bevel=0.02), YELLOW)
    toy.add(ring((0, 0.87, 0), 0.42, 0.06).scale((1.02, 1, 0.98)), YELLOW)
    with toy.moving(swing((0, 0.9, -0.4), X, 9, 1.8)):
        hem = curve([(-0.95, -0.66), (-0.5, -0.86), (0, -0.84), (0.45, -0.9), (0.9, -0.72)])
        cloth = slab([(0.3, 0), (-0.3, 0), *hem], 0.05, bevel=0.02, corner=0.08).warp(_billow, 0.09)
        toy.add(cloth.turn(x=34).move(0, 0.9, -0.39), YELLOW)
    for side in toy.both_sides():
        with toy.moving(step(side, 0.5, rate=3.2)), toy.posed((0.23, 0, 0), y=18):
            toy.add(limb((-0.04, 0.45, 0), (0, 0.2, 0), 0.12), SUIT)
            boot(toy, RED, WHITE, YELLOW, shaft=0.27)
    with toy.moving(swing((0.35, 0.8, 0), X, 10, 1.2)):
        toy.add(tube([(0.32, 0.76, 0.05), (0.62, 0.86, 0.2), (0.8, 1.08, 0.34)], 0.115), SUIT)
        with toy.posed((0.86, 1.2, 0.41), x=25, z=-25):
            toy.add(fist(0.17).mirror() + ring((0, -0.15, 0), 0.1, 0.045), RED)
    with toy.moving(step(1, 0.8, 18, rate=3.2)):
        toy.add(tube([(-0.32, 0.8, 0), (-0.64, 0.72, 0), (-0.54, 0.56, 0.12)], 0.115), SUIT)
        toy.add(ball((-0.49, 0.52, 0.15), 0.145), RED)


def _face(toy: Toy, stem: Shape) -> None:
    lips = [
        *curve([(-0.15, 1.1), (0, 1.095), (0.17, 1.12)]),
        *curve([(0.15, 1.06), (0.02, 0.98), (-0.13, 1.05)]),
    ]
    open_mouthed(toy, stem, STEM, lips, teeth=0.36).airbrush(
        "#ff8f7a", ball((0.34, 1.1, 0.38), 0.05).pair(), 0.11
    ).paint(SUIT, box((0, 0.37, 0), (2, 1, 2))).paint(RED, box(ORIGIN, (2, 0.9, 2))).paint(
        YELLOW, box((0, 0.47, 0), (2, 0.06, 2))
    )
    wing = [(0, 1.42), (0.2, 1.49), (0.46, 1.53), (0.42, 1.25), (0.2, 1.15), (0, 1.24)]
    mask = (
        stencil(wing, corner=0.08).pair()
        + box((0, 1.37, -0.2), (2, 0.14, 0.9))
        + stencil([(-0.1, 1.24), (0.1, 1.24), (0.1, 1.43), (-0.1, 1.43)])
    )
    toy.add(stem.grown(0.018) & mask, SUIT)
    Eye(0.115, 0.125, 0.06, pupil=0.66, lid=SUIT, droop=0.16, scowl=20).set_in(
        toy, stem.grown(0.02), 0.195, 1.33
    )


def _cap(toy: Toy) -> None:
    profile = curve(
        [(0.3, 0.06), (0.7, -0.02), (0.93, 0.03), (0.92, 0.26), (0.6, 0.62), (0.25, 0.76), (0, 0.78)]
    )
    cap = lathe(profile)
    toy.add(cap, RED).paint("#f2b877", rod((0, -1, 0), (0, 0.15, 0), 0.8))
    toy.add(limb((0.4, 0.035, 0), (0.78, -0.02, 0), 0.022).sides(5).around(22), STEM)
    spots = (
        (0.2, -0.72, 0.2),
        (-0.42, -0.55, 0.15),
        (0.72, -0.25, 0.17),
        (-0.05, -0.12, 0.24),
        (-0.72, 0.05, 0.2),
        (0.45, 0.42, 0.22),
        (-0.25, 0.7, 0.19),
    )
    for x, y, radius in spots:
        toy.add(
            ball(ORIGIN, (radius, radius, 0.35 * radius)).placed(seat(cap, x, y, -0.12 * radius, view=Y)),
            WHITE,
        )


def _billow(points: Array) -> Array:
    x, y, z = points.T
    return np.stack(
        [x, y, z + 0.5 * x**2 * (2.2 + 2 * y) + 0.07 * y * np.cos(10 * x / (0.6 - 0.5 * y)) - 0.14 * y**2],
        1,
    )
