"""The three tanks, their shell and the island's scenery."""

from playbench.rules.crazy_tanks.editions import FIRST
from playbench.workshop.kit import MATTE, ORIGIN, Toy, ball, box, rod, sketch
from playbench.workshop.palette import (
    BRASS,
    BROWN,
    CREAM,
    GREEN,
    INK,
    PINK,
    STEEL,
)
from playbench.workshop.sculpted.body import FOIL
from playbench.workshop.sculpted.island.landforms import CHALK, GRASS, SAND
from playbench.workshop.sculpted.island.plants import BARK
from playbench.workshop.sculpted.island.running_gear import IRON, RUBBER
from playbench.workshop.sculpted.island.supplies import OCHRE, TURQUOISE

JADE, EMBER, CHAR = "#00a672", "#ff5210", "#2a1c24"
VIOLET, COBALT, HAZARD = "#5a48f0", "#2470ff", "#ffb400"


def _hull(toy: Toy, tank: str, colour: str, wheels: str) -> None:
    length, joint = FIRST.chassis[tank].length, FIRST.chassis[tank].joint
    axle = length / 2 - 1.1
    ends = rod((axle, 1.1, 2), (axle, 1.1, 3.9), 1.1).sides(16).pair()
    toy.add((box((0, 1.1, 2.95), (2 * axle, 2.2, 1.9)) + ends).pair(2), RUBBER, MATTE)
    for x in (-axle, -axle / 3, axle / 3, axle):
        toy.add(rod((x, 1.1, 3.5), (x, 1.1, 4.1), 0.8).pair(2), wheels)
    toy.add(rod((0, 2, 0), (0, joint - 0.2, 0), 2.3, 1.8), colour)


def _barrel(toy: Toy, tank: str, colour: str, mantlet: float, radius: float, muzzle: str) -> None:
    reach = FIRST.chassis[tank].barrel
    toy.add(ball(ORIGIN, mantlet) + rod(ORIGIN, (reach - 0.5, 0, 0), radius), colour)
    toy.add(rod((0.45 * reach, 0, 0), (0.52 * reach, 0, 0), radius + 0.1), BRASS)
    toy.add(rod((reach - 1, 0, 0), (reach - 0.02, 0, 0), radius + 0.2), muzzle)
    toy.add(rod((reach - 0.5, 0, 0), (reach, 0, 0), radius - 0.1), INK, MATTE)


@sketch("jade-body")
def jade_body(toy: Toy) -> None:
    _hull(toy, "jade", JADE, CREAM)
    toy.add(ball((0, 2.4, 0), (4.9, 1.9, 3.9)), JADE)


@sketch("ember-body")
def ember_body(toy: Toy) -> None:
    _hull(toy, "ember", EMBER, CREAM)
    toy.add(box((-1.2, 2, 0), (7.4, 1.6, 5.4)) + box(ORIGIN, (3.8, 1.5, 3.8)).turn(y=45).move(2.6, 2), EMBER)


@sketch("bolt-body")
def bolt_body(toy: Toy) -> None:
    _hull(toy, "bolt", VIOLET, HAZARD)
    toy.add(box((0, 2.9, 0), (8.8, 1.8, 7.4)), VIOLET)
    toy.add(box((4.99, 1.2, 0), (0.5, 2, 8.4)), HAZARD)
    toy.add(rod((-3.6, 3.5, 2), (-3.6, 4.9, 2), 0.55).pair(2), STEEL)


@sketch("jade-cannon")
def jade_cannon(toy: Toy) -> None:
    _barrel(toy, "jade", JADE, 1.6, 0.75, JADE)


@sketch("ember-cannon")
def ember_cannon(toy: Toy) -> None:
    _barrel(toy, "ember", EMBER, 1.35, 0.6, CHAR)


@sketch("bolt-cannon")
def bolt_cannon(toy: Toy) -> None:
    _barrel(toy, "bolt", VIOLET, 1.7, 1.05, COBALT)


@sketch("shell")
def shell(toy: Toy) -> None:
    toy.add(rod((-1, 0, 0), (0.2, 0, 0), 0.47), BRASS, FOIL)
    toy.add(rod((0.2, 0, 0), (1, 0, 0), 0.47, 0), RUBBER)
    toy.add(rod((-0.15, 0, 0), (0.1, 0, 0), 0.5), TURQUOISE)


@sketch("crate")
def crate(toy: Toy) -> None:
    toy.add(box((0, 1.7, 0), 3.1), OCHRE)
    toy.add(
        box((0, 1.7, 0), (3.2, 1.2, 1.2)) + box((0, 1.7, 0), (1.2, 1.2, 3.2)) + box((0, 2.7, 0), 1.2),
        TURQUOISE,
    )
    toy.add(box((1.3, 1.25, 1.3), 0.9).pair(1).around(4).move(y=1.7), IRON)


@sketch("rock", grain=0.02)
def rock(toy: Toy) -> None:
    toy.add(ball((-1, 2, 0), (3, 2.6, 2.9)) + ball((2.2, 1, 2), (1.8, 1.6, 1.9)), "#c98040", MATTE)


@sketch("palm", grain=0.01)
def palm(toy: Toy) -> None:
    toy.add(rod(ORIGIN, (0.3, 7, 0), 0.8, 0.6) + rod((0.3, 6.8, 0), (1.4, 14.4, 0), 0.6, 0.45), BARK, MATTE)
    with toy.posed((1.4, 14.8, 0)):
        toy.add(box((3.3, 0, 0), (6.6, 0.25, 2)).turn(z=-22).around(6), GRASS, MATTE)
        toy.add(box((0.6, -1.2, 0), 0.9).around(3), BROWN, MATTE)


@sketch("cactus", grain=0.01)
def cactus(toy: Toy) -> None:
    arms = rod((-1.9, 2.4, 0), (1.9, 2.4, 0), 0.5) + rod((1.9, 1.9, 0), (1.9, 4.2, 0), 0.65).pair()
    toy.add(rod(ORIGIN, (0, 5.4, 0), 1.15) + arms, GREEN, MATTE)
    toy.add(ball((0, 5.55, 0), 0.45), PINK)


@sketch("islet")
def islet(toy: Toy) -> None:
    toy.add(rod(ORIGIN, (0, 2, 0), 30, 27).scale((1, 1, 0.77)), SAND, MATTE)
    for x, top, radius in ((0, 7, 21), (-7, 14, 11)):
        toy.add(rod((x, 0, 0), (x, top, 0), radius + 2, radius).scale((1, 1, 0.77)), CHALK, MATTE)
        toy.add(ball((x, top, 0), (radius, 3, 0.77 * radius)), GRASS, MATTE)
    for x, top in ((-7, 26), (12, 20)):
        toy.add(rod((x, 7, 0), (x, top - 1, 0), 0.7), BARK, MATTE)
        toy.add(rod((x, top - 3, 0), (x, top, 0), 5, 0), GRASS, MATTE)
