"""The three weapons that circle the hero, business end outwards."""

import numpy as np

from playbench.workshop.kit import (
    MATTE,
    ORIGIN,
    Toy,
    X,
    Y,
    Z,
    arc,
    ball,
    bounce,
    box,
    curve,
    lathe,
    limb,
    ring,
    rod,
    sculpt,
    seat,
    slab,
    stroke,
    swing,
    tube,
)
from playbench.workshop.palette import BLUE, CREAM, INK, MAROON, NAVY, PINK, RED, STEEL, WHITE
from playbench.workshop.sculpted.body import FOIL
from playbench.workshop.sculpted.botany import blossom, ribbed
from playbench.workshop.sculpted.face import glare

ORANGE, TERRACOTTA = "#ff6200", "#dc4f1a"


@sculpt("weapon:sardine", grain=0.0015, crowd=0.016)
def sardine_chainsaw(toy: Toy) -> None:
    """The fish lies on its side, run right through the motor."""
    fish = ball((0, 0, 0.25), (0.33, 0.17, 0.74))
    toy.add(fish, "#d5eefc").paint("#1479e8", ball((-0.36, 0, 0.2), (0.4, 1, 0.85)))
    with toy.moving(bounce(0.025, 11, axis=Z)):
        bar = arc(1, -20, 200)[::5] * (0.385, 0.8)
        toy.add(slab(bar, 0.1).turn(x=90).move(z=0.25), INK)
        for before, after in zip(bar[:-1:2], bar[1::2], strict=True):
            hook = after + 0.17 * (normal := (after / (0.385**2, 0.8**2))) / np.linalg.norm(normal)
            toy.add(
                slab([before - 0.7 * (after - before), hook, after * 0.95], 0.06).turn(x=90).move(z=0.25),
                STEEL,
                FOIL,
            )
    toy.add(box((0, 0.02, -0.45), (0.74, 0.5, 0.58), 0.14), ORANGE)
    with toy.moving(swing((0, 0, -0.7), X, 16, 3.5)):
        fork = [
            (0.12, -0.65),
            (-0.12, -0.65),
            (-0.1, -0.86),
            (-0.42, -1.3),
            (0, -1.08),
            (0.42, -1.3),
            (0.1, -0.86),
        ]
        toy.add(slab(fork, 0.1, 0.03).turn(x=90).move(y=0.14), "#1479e8")
    with toy.placed(seat(fish, 0, -0.68, view=Y)):
        toy.add(ball(ORIGIN, (0.15, 0.15, 0.08)), WHITE)
        toy.add(ball((0.015, -0.02, 0.055), (0.075, 0.075, 0.04)), INK)
    with toy.only("close"):
        toy.add(stroke(fish, [(-0.22, -0.54), (0, -0.44), (0.22, -0.54)], 0.018, view=Y), NAVY)
        toy.add(stroke(fish, [(0.03, -0.95), (0.12, -0.86), (0.2, -0.72)], 0.018, view=Y), RED)
        toy.add(
            slab([(0.08, 0.36), (0.02, 0.06), (0.24, 0.12)], 0.04, corner=0.04).turn(x=98).move(y=0.18),
            "#1479e8",
        )
        for z in (0.3, 0.14, -0.02):
            with toy.placed(seat(fish, -0.16, -z, view=Y)):
                toy.add(ball(ORIGIN, (0.04, 0.04, 0.015)), NAVY)
        handle = [
            (-0.36, 0, -0.3),
            (-0.42, 0.36, -0.26),
            (0, 0.5, -0.24),
            (0.42, 0.36, -0.26),
            (0.36, 0, -0.3),
        ]
        toy.add(tube(handle, 0.055), INK)
        toy.add(box((0, 0.25, -0.53), (0.46, 0.14, 0.3), 0.05), CREAM).paint(
            INK, *(box((x, 0.4, -0.53), (0.05, 0.2, 0.2)) for x in (-0.12, 0, 0.12))
        )
        toy.add(rod((0.3, 0, -0.48), (0.45, 0, -0.48), 0.17, bevel=0.04).pair(), INK)


@sculpt("weapon:cactus", grain=0.002, crowd=0.016)
def cactus_club(toy: Toy) -> None:
    with toy.posed(x=90):
        with toy.posed((0, 0.3, 0)):
            ribbed(toy, 0.43, 0.78, rows=(-0.3, 0.1, 0.5))
        for side, y in ((1, 0.42), (-1, 0.2)):
            toy.add(limb((0, y - 0.3, 0), (0.58 * side, y - 0.18, 0), 0.14), "#1f9c2e")
            with toy.posed((0.63 * side, y, 0), z=-8 * side):
                ribbed(toy, 0.2, 0.36, rows=(0.45,), ribs=5)
        with toy.posed((0, 1.02, -0.14), x=-48):
            blossom(toy, 0.36, PINK)
        pot = lathe([(0.24, -0.76), (0.34, -0.46), (0.41, -0.46), (0.43, -0.28)], bevel=0.03)
        toy.add(pot, TERRACOTTA)
        toy.add(lathe([(0.19, -1.25), (0.19, -1.13), (0.115, -1.1), (0.115, -0.7)], bevel=0.02), TERRACOTTA)
        with toy.only("close"):
            for y in (-1.04, -0.93, -0.82):
                toy.add(ring((0, y, 0), 0.105, 0.05, (0.15, 1, 0)), CREAM, MATTE)


@sculpt("weapon:plunger", grain=0.0018, crowd=0.012)
def plunger_patrol(toy: Toy) -> None:
    """On duty, and glaring."""
    bell = curve([(0.12, 0.4), (0.28, 0.5), (0.37, 0.66), (0.385, 0.8)])
    with toy.posed(x=90):
        rubber = lathe(
            [(0.12, 0.26), *bell, (0.45, 0.8), (0.45, 0.9), (0.34, 0.9), (0.24, 0.62)], bevel=0.025
        )
        toy.add(rubber, RED).airbrush(MAROON, ball((0, 0.72, 0), 0.2), 0.15)
        toy.add(rod((0, -0.8, 0), (0, 0.3, 0), 0.078), "#eaa040")
        toy.add(limb((0, -0.8, 0), (0, -0.6, 0), 0.105), BLUE)
        with toy.only("close"):
            toy.add(ring((0, 0.27, 0), 0.115, 0.035), RED)
            toy.add(ring((0, -0.53, 0), 0.085, 0.035), WHITE)

    for side in (1, -1):
        with toy.posed((0.13 * side, 0.34, 0.66), x=-72, y=8 * side):
            glare(toy, side, 0.105, BLUE)
