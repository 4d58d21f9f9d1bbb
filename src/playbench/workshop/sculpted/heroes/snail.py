"""Snail Knight: his home is his castle."""

import numpy as np

from playbench.workshop.kit import (
    MATTE,
    METAL,
    ORIGIN,
    Toy,
    Y,
    Z,
    ball,
    blend,
    bounce,
    box,
    carve,
    curve,
    lathe,
    limb,
    ring,
    rod,
    sculpt,
    slab,
    swing,
    tube,
)
from playbench.workshop.palette import BLUE, BRASS, INK, NAVY, RED, STEEL, WHITE, YELLOW
from playbench.workshop.sculpted.body import FOIL, GOLD
from playbench.workshop.sculpted.face import Eye, open_mouthed

FLESH, SHELL, STONE = "#93cf0c", "#ff6a08", "#ffe9c4"


@sculpt("hero:snail")
def snail_knight(toy: Toy) -> None:
    ripples = (
        ball((0.3 - 0.1 * z**2, 0.08, z), (0.2, 0.085, 0.2)).pair() for z in (-0.65, -0.3, 0.05, 0.4, 0.7)
    )
    body = tube(
        [(0, 0.1, -1.1), (0, 0.2, -0.3), (0, 0.3, 0.42), (0, 0.62, 0.66), (0, 0.95, 0.64)],
        (0.08, 0.26, 0.33, 0.3, 0.28),
    )
    toy.add(carve(0.04, blend(0.12, body, *ripples), box((0, -2, 0), 4)), FLESH).airbrush(
        "#f2ee78", box(ORIGIN, (2, 0.12, 4)), 0.14
    )
    toy.add(ring((0, 0.76, 0.66), 0.29, 0.07), RED)
    with toy.moving(swing((0, 0.3, -0.4), Z, 4, 1.6, gait=True)), toy.posed((0, 1, -0.46)):
        _shell(toy)
        with toy.posed((0, 0.72, -0.04)):
            _tower(toy)
    with toy.posed((0, 1.14, 0.72), x=-14, size=1.08):
        _head(toy)
    with toy.moving(bounce(0.05, 1.3, axis=Z)), toy.posed((-0.5, 0.58, 0.72), x=42, y=-18):
        toy.add(ball(ORIGIN, 0.12) + limb(ORIGIN, (0.3, 0, 0), 0.08), FLESH)
        lance = lathe([(0.04, -0.3), (0.04, 0.1), (0.19, 0.1), (0.1, 0.24), (0.012, 1.05)], bevel=0.015)
        toy.add(lance, WHITE).paint(
            RED, *(box((0, y, 0), (1, 0.11, 1)).turn(z=25, about=(0, y, 0)) for y in (0.36, 0.6, 0.84))
        )
    with toy.posed((0.46, 0.56, 0.86), x=-10, y=32):
        outline = [
            (-0.27, 0.28),
            *curve([(-0.27, 0.05), (-0.18, -0.2), (0, -0.36)]),
            *curve([(0.02, -0.35), (0.18, -0.2), (0.27, 0.05)]),
            (0.27, 0.28),
        ]
        toy.add(slab(outline, 0.08, bevel=0.025, corner=0.05), GOLD, FOIL)
        toy.add(slab(outline, 0.12, bevel=0.02, corner=0.05).scale((0.8, 0.82, 1)), BLUE).paint(
            WHITE, box(ORIGIN, (0.09, 1, 1)) + box((0, 0.05, 0), (1, 0.09, 1))
        )


def _shell(toy: Toy) -> None:
    width, radius = 0.6, 0.76
    shell = toy.add(ball(ORIGIN, (width, radius, radius)), SHELL)
    shell.airbrush("#ffb400", rod((-1, 0, 0), (1, 0, 0), 0.1), 0.55)
    turns, reach = np.linspace(0, 4.6 * np.pi, 28), np.linspace(0.73, 0.03, 28)
    bulge = width * np.sqrt(1 - (reach / radius) ** 2)
    spiral = np.stack([bulge, -reach * np.cos(turns - 1), -reach * np.sin(turns - 1)], 1)
    for _ in toy.both_sides():
        toy.add(tube(spiral, (0.075, 0.05)).coarser(1.3), "#b82408")
    with toy.posed(x=-168):
        door = limb((0, -0.1, 0.72), (0, 0.12, 0.72), 0.16).scale((1, 1, 0.45), about=(0, 0, 0.72))
        toy.add(door, BLUE)
        toy.add(ball((0.07, 0.02, 0.79), 0.03), YELLOW)


def _tower(toy: Toy) -> None:
    toy.add(lathe([(0.3, -0.2), (0.28, 0.16), (0.36, 0.2), (0.36, 0.28)], bevel=0.02), STONE, MATTE)
    toy.add(box((0, 0.31, 0.32), (0.15, 0.13, 0.08), 0.02).around(8), STONE, MATTE)
    toy.add(limb((0, 0, 0.25), (0, 0.08, 0.25), 0.06).around(4), NAVY)
    toy.add(lathe([(0.27, 0.27), (0.13, 0.46), (0.01, 0.66)], bevel=0.02), BLUE)
    toy.add(limb((0, 0.6, 0), (0, 0.82, 0), 0.016), BRASS, METAL)
    with toy.moving(swing((0, 0.7, 0), Y, 25, 1.6)):
        toy.add(slab([(0, 0.65), (0.36, 0.73), (0, 0.82)], 0.03, bevel=0.01).turn(y=35), RED)


def _head(toy: Toy) -> None:
    head = ball(ORIGIN, (0.42, 0.38, 0.39))
    lips = [
        *curve([(-0.14, -0.15), (0, -0.165), (0.15, -0.13)]),
        *curve([(0.13, -0.18), (0, -0.26), (-0.12, -0.19)]),
    ]
    open_mouthed(toy, head, FLESH, lips, teeth=0.4)
    Eye(0.11, 0.125, 0.065, pupil=0.66, lid=FLESH, droop=0.2, scowl=16).set_in(toy, head, 0.16, 0.02)
    opening = box((0, -0.22, 0.5), (0.66, 0.8, 0.9), 0.16) + box((0, -0.72, 0), 1)
    toy.add(ball((0, 0.03, -0.02), (0.48, 0.45, 0.46)) - opening, STEEL, FOIL)
    visor = (ball(ORIGIN, (0.51, 0.5, 0.56)) - ball(ORIGIN, 0.44)) & box((0, 0, 0.5), (2, 0.22, 1))
    with toy.posed((0, 0.02, -0.02), x=-36):
        toy.add(visor, STEEL, FOIL).paint(
            INK, *(box((x, 0, 0.5), (0.04, 0.13, 0.6)) for x in (-0.2, -0.1, 0, 0.1, 0.2))
        )
    toy.add(ball((0.5, 0.02, 0), (0.045, 0.08, 0.08)).pair(), BRASS, METAL)
    for side in toy.both_sides():
        with toy.moving(swing((0.26, 0.35, -0.08), Z, 9, 1, side / 8)):
            toy.add(
                tube([(0.24, 0.32, -0.08), (0.36, 0.55, -0.05), (0.47, 0.7, 0.04)], (0.05, 0.035))
                + ball((0.48, 0.72, 0.05), 0.085),
                FLESH,
            )
    toy.add(
        tube(
            [(0, 0.44, -0.04), (0, 0.64, -0.04), (0, 0.68, -0.24), (0, 0.52, -0.4)], (0.04, 0.11, 0.11, 0.03)
        ),
        RED,
    )
