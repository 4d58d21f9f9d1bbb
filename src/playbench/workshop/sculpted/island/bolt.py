"""Bolt: a riveted bulldozer with a siege gun, and a poor opinion of everyone."""

from playbench.rules.crazy_tanks.editions import FIRST
from playbench.workshop.kit import MATTE, ORIGIN, Toy, X, ball, box, lathe, rod, sculpt, slab
from playbench.workshop.palette import CORAL, INK, STEEL
from playbench.workshop.sculpted.body import FOIL
from playbench.workshop.sculpted.island.running_gear import (
    BELT,
    IRON,
    SOOT,
    flanks,
    muzzle,
    rivet,
    track,
    turned,
)

VIOLET, COBALT, SLATE, HAZARD = "#5a48f0", "#2470ff", "#2e2c86", "#ffb400"
CHASSIS = FIRST.chassis["bolt"]
LENGTH, JOINT, BARREL = CHASSIS.length, CHASSIS.joint, CHASSIS.barrel
LIGHTNING = [(0.15, 1), (-0.6, -0.15), (-0.08, -0.15), (-0.25, -1), (0.6, 0.25), (0.08, 0.25), (0.55, 1)]


@sculpt("bolt-body", grain=0.0013, crowd=0.011)
def bolt_body(toy: Toy) -> None:
    toy.add(
        slab([(-4.3, 0.8), (3.2, 0.8), (3.8, 2), (3.5, 3.85), (-3.8, 3.85), (-4.5, 3)], 4.5, bevel=0.14),
        VIOLET,
    )
    toy.add(lathe([(2.5, 3.7), (2.5, 4.05), (2.05, JOINT - 0.8)]).sides(12).turn(y=15), SLATE)
    toy.add(rivet(0.15).turn(z=-38).move(2.22, 4.21).around(12), STEEL, FOIL)
    for _ in flanks(toy):
        wheels = [(x, 0.62 + BELT, 0.62) for x in (-2.85, -1.4, 0.05, 1.5)] + [
            (2.75, 2.1, 0.72),
            (-3.95, 2.1, 0.72),
        ]
        track(toy, wheels, 3.05, 1.7, HAZARD, SLATE)
        _skirt(toy)
        with toy.posed((3.62, 3.2, 1.1), y=90):
            toy.add(box(ORIGIN, (1.6, 1.15, 0.7), 0.16), SLATE)
            toy.add(box((0, 0, 0.2), (1.26, 0.85, 0.44), 0.16), "#a8f4ff")
            toy.add(box((0.16, 0.02, 0.3), (0.46, 0.6, 0.32), 0.12), INK, MATTE)
            toy.add(box(ORIGIN, (1.9, 0.36, 1.1), 0.08).turn(z=-13).move(0, 0.56, 0.1), COBALT)
        with toy.posed((-3.75, 3.5, 1.5)):
            stack = lathe(
                [
                    (0.52, 0),
                    (0.52, 0.85),
                    (0.34, 1),
                    (0.34, 1.15),
                    (0.46, 1.2),
                    (0.46, 1.4),
                    (0.34, 1.4),
                    (0.3, 1.1),
                ],
                0.04,
            )
            toy.add(stack, STEEL, FOIL)
            toy.add(rod((0, 1, 0), (0, 1.3, 0), 0.33), SOOT, MATTE)
    _blade(toy)
    drum = 0.8
    x = drum + 0.06 - LENGTH / 2
    toy.add(rod((x, 2.6, -1.4), (x, 2.6, 1.4), drum, bevel=0.1), CORAL)
    toy.add(rod((x, 2.6, 0.5), (x, 2.6, 0.75), drum + 0.06).pair(2), SLATE)


def _skirt(toy: Toy) -> None:
    toy.add(
        slab([(-4.9, 3.05), (-4.4, 3.65), (2.9, 3.65), (3.7, 3.05), (3.2, 3.3), (-4.5, 3.3)], 1.9, 0.05).move(
            z=3.05
        ),
        SLATE,
    )
    plates = (
        [(-3.3, 3.6), (-3.3, 2.5), (-2.7, 1.85), (-1.75, 1.85), (-1.75, 3.6)],
        [(-1.6, 3.8), (-1.6, 1.7), (0.5, 1.7), (0.5, 3.8)],
        [(0.65, 3.6), (0.65, 1.85), (1.5, 1.85), (2.1, 2.5), (2.1, 3.6)],
    )
    for plate, colour in zip(plates, (VIOLET, COBALT, VIOLET), strict=True):
        toy.add(slab(plate, 0.4, bevel=0.09).move(z=4.05), colour)
    for x, y in ((-3, 3.3), (-2.05, 3.3), (-2.05, 2.2), (0.95, 3.3), (1.8, 3.3), (0.95, 2.2)):
        toy.add(rivet(0.14).turn(x=90).move(x, y, 4.25), STEEL, FOIL)
    toy.add(slab(LIGHTNING, 0.16).scale((1.05, 0.85, 1)).move(-0.55, 2.75, 4.27), HAZARD)
    toy.add(box((-2.9, 3.9, 3.1), (1.7, 0.7, 1.1), 0.1), COBALT).paint(
        HAZARD, box((-2.9, 4, 3.1), (0.3, 2, 2))
    )
    for x in (1.2, 1.7, 2.2):
        toy.add(box((x, 3.68, 3.05), (0.24, 0.16, 1.2)), STEEL, FOIL)


def _blade(toy: Toy) -> None:
    front = LENGTH / 2
    scoop = slab(
        [(4, 0.35), (front - 0.3, 0.3), (4.45, 1), (4.4, 1.6), (4.7, 2.2), (4.3, 2.3), (3.9, 1.5)],
        7.8,
        bevel=0.06,
    )
    stripes = (box(ORIGIN, (4, 5, 0.55)).turn(x=35).move(4.5, 1.3, z).pair(2) for z in (0.75, 2.1, 3.45))
    toy.add(scoop, HAZARD).paint(INK, *stripes)
    toy.add(box((3.4, 1.2, 1.4), (1.6, 0.5, 0.5)).pair(2), IRON)
    for z in range(-3, 4):
        toy.add(slab([(4.4, 0.2), (front, 0.2), (4.5, 0.85)], 0.5).move(z=1.1 * z), STEEL, FOIL)


@sculpt("bolt-cannon", grain=0.0015, crowd=0.007)
def bolt_cannon(toy: Toy) -> None:
    toy.add(ball(ORIGIN, 1.7), VIOLET)
    toy.add(turned([(1.08, 0.8), (1.08, 2.5), (0.9, 2.75)], 0).sides(8).turn(x=22.5), SLATE)
    toy.add(turned([(0.82, 2), (0.82, BARREL - 1)]), COBALT).paint(HAZARD, box((3.9, 0, 0), (0.35, 3, 3)))
    head = turned([(0.85, BARREL - 1.6), (1.14, BARREL - 1.3), (1.14, BARREL - 0.15), (1, BARREL)])
    muzzle(toy, head, COBALT, BARREL, 0.74)
    toy.add(rivet(0.14).move(BARREL - 0.7, 1.13).around(8, X), STEEL, FOIL)
    for _ in flanks(toy):
        toy.add(rod((1.4, 0.95, 0.42), (2.7, 0.95, 0.42), 0.27, bevel=0.06), HAZARD)
        toy.add(rod((2.6, 0.95, 0.42), (BARREL - 1.3, 0.95, 0.42), 0.12), STEEL, FOIL)
        toy.add(rod((0, 0.1, 1.2), (0, 0.1, 1.8), 0.85).sides(6), SLATE)
        toy.add(slab(LIGHTNING, 0.2).scale((0.6, 0.6, 1)).move(0, 0.1, 1.8), HAZARD)
