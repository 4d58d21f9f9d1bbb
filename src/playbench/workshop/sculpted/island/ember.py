"""Ember: a shark-nosed dragster on tracks."""

from playbench.rules.crazy_tanks.editions import FIRST
from playbench.workshop.kit import (
    MATTE,
    ORIGIN,
    Toy,
    ball,
    box,
    hull,
    lathe,
    rod,
    sculpt,
    slab,
)
from playbench.workshop.palette import CREAM, MAROON, STEEL, WHITE, YELLOW
from playbench.workshop.sculpted.body import FOIL
from playbench.workshop.sculpted.face import Eye
from playbench.workshop.sculpted.island.running_gear import (
    BELT,
    SOOT,
    flanks,
    muzzle,
    rivet,
    track,
    turned,
)

EMBER, CHAR = "#ff5210", "#2a1c24"
CHASSIS = FIRST.chassis["ember"]
LENGTH, JOINT, BARREL = CHASSIS.length, CHASSIS.joint, CHASSIS.barrel


@sculpt("ember-body", grain=0.0009, crowd=0.011)
def ember_body(toy: Toy) -> None:
    _wedge(toy)
    toy.add(lathe([(2.35, 2.4), (2.3, 2.95), (1.65, JOINT - 0.7)], bevel=0.12), EMBER)
    toy.add(
        lathe([(2.48, 2.3), (2.48, 2.85)], bevel=0.08)
        + lathe([(1.62, 3.3), (1.55, JOINT - 0.55)], bevel=0.06),
        CHAR,
    )
    toy.add(rivet(0.14).turn(z=-40).move(2, 3.2).around(10), YELLOW)
    for _ in flanks(toy):
        wheels = [
            (x, radius + BELT, radius) for x, radius in ((-3.6, 1.12), (-1.45, 0.8), (0.2, 0.64), (1.6, 0.52))
        ]
        track(toy, wheels, 2.95, 1.5, CREAM, EMBER)
        _wing(toy)
        with toy.posed((-3.6, 2.75, 0.75), z=62):
            pipe = lathe(
                [(0.34, -0.5), (0.34, 1.1), (0.5, 1.5), (0.5, 1.8), (0.38, 1.8), (0.3, 1.4)], bevel=0.04
            )
            toy.add(pipe, STEEL, FOIL)
            toy.add(rod((0, 1.3, 0), (0, 1.62, 0), 0.37), SOOT, MATTE)
    with toy.posed(y=90):
        for side in (1, -1):
            with toy.posed((0.98 * side, 2.55, 3.15), x=-22, y=30 * side):
                Eye(0.66, 0.6, 0.55, YELLOW, lid=EMBER, droop=0.38, scowl=22).draw(toy, side)


def _wedge(toy: Toy) -> None:
    edge = 0.16
    nose, tail = LENGTH / 2 - edge, edge - LENGTH / 2
    corners = [
        (nose, 1.75, 0.25),
        (2.4, 2.5, 1.6),
        (-4.2, 2.6, 1.9),
        (tail, 1.9, 1.7),
        (2.2, 1.7, 2.2),
        (3.6, 0.7, 1),
        (1.8, 0.65, 2),
        (-4.4, 0.65, 2),
        (-4, 1.8, 2.2),
    ]
    armour = toy.add(hull(*(ball(corner, edge).pair(2) for corner in corners)), EMBER)
    grin = slab([(6, 1.72), (2.5, 1.62), (3, 0.85), (6, 0.75)], 6, corner=0.1)
    armour.paint(MAROON, grin)
    for x in (3, 3.6, 4.2, 4.8):
        armour.paint(WHITE, slab([(x - 0.28, 1.68), (x + 0.28, 1.68), (x, 1.2)], 6) & grin)
    armour.paint(CREAM, box((0, 2.8, 0.26), (12, 1.8, 0.3)).pair(2))


def _wing(toy: Toy) -> None:
    """A raked mudguard with a flame on it, rising to a tail fin."""
    profile = [(3.3, 1.25), (2, 2.05), (-3.4, 3.3), (-5.2, 3.2), (-4.6, 2.45), (-2.4, 2.2), (1.6, 1.35)]
    flame = [
        (2.2, 1.6),
        (-0.6, 2.45),
        (-0.3, 2.25),
        (-3.6, 2.98),
        (-2, 2.5),
        (-3.2, 2.5),
        (-0.6, 2.02),
        (-1, 1.98),
    ]
    toy.add(slab(profile, 2, bevel=0.14).move(z=2.95), EMBER).paint(YELLOW, slab(flame, 1).move(z=4.2))
    fin = slab([(-2.4, 2.9), (-4.6, 4.35), (-5.4, 4.4), (-4.8, 3)], 0.3, bevel=0.1).move(z=3.2)
    toy.add(fin, CHAR).paint(YELLOW, box((-5, 4.45, 3.2), (3, 0.9, 1)))
    for x in (-1.2, -0.5, 0.2):
        toy.add(box(ORIGIN, (0.32, 0.16, 1.2), 0.07).turn(z=-13).move(x, 2.52 - 0.231 * x, 2.95), CHAR)


@sculpt("ember-cannon", grain=0.0009, crowd=0.007)
def ember_cannon(toy: Toy) -> None:
    toy.add(ball(ORIGIN, 1.32), EMBER).paint(CREAM, box((0, 0, 0.26), (3, 3, 0.3)).pair(2))
    toy.add(turned([(0.5, 1), (0.4, BARREL - 1)]), EMBER).paint(
        YELLOW, box((5.4, 0, 0), (0.2, 2, 2)), box((5.8, 0, 0), (0.2, 2, 2))
    )
    toy.add(turned([(0.72, 0.9), (0.68, 1.5), (0.58, 1.6), (0.58, 3)]), CHAR)
    for x in (1.95, 2.35, 2.75):
        toy.add(turned([(0.67, x - 0.1), (0.67, x + 0.1)], 0.04), EMBER)
    brake = turned([(0.42, BARREL - 1.55), (0.72, BARREL - 1.25), (0.72, BARREL - 0.3), (0.58, BARREL)])
    vents = box((BARREL - 1, 0, 0.75), (0.2, 0.7, 0.5)) + box((BARREL - 0.6, 0, 0.75), (0.2, 0.7, 0.5))
    muzzle(toy, brake - vents.pair(2), CHAR, BARREL, 0.38)
    for _ in flanks(toy):
        toy.add(rod((0, 0.1, 1), (0, 0.1, 1.4), 0.55, bevel=0.08), CHAR)
        toy.add(ball((0, 0.1, 1.4), (0.3, 0.3, 0.14)), YELLOW)
