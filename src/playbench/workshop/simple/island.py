"""The three tanks, their shell and the island's scenery."""

from playbench.rules.crazy_tanks.chassis import CHASSIS
from playbench.workshop.kit import MATTE, METAL, ORIGIN, Toy, ball, box, rod, sketch
from playbench.workshop.palette import BRASS, BROWN, CORAL, CREAM, GREEN, INK, PINK, TAN, TEAL, WOOD, YELLOW

JADE, VIOLET, TRACK = "#17b07a", "#5552e0", "#272c38"


def _hull(toy: Toy, tank: str, colour: str) -> None:
    length, joint, _ = CHASSIS[tank]
    axle = length / 2 - 1.1
    ends = rod((axle, 1.1, 2), (axle, 1.1, 3.6), 1.1).sides(16).pair()
    toy.add((box((0, 1.1, 2.8), (2 * axle, 2.2, 1.6)) + ends).pair(2), TRACK, MATTE)
    for x in (-axle, -axle / 3, axle / 3, axle):
        toy.add(rod((x, 1.1, 3.5), (x, 1.1, 3.75), 0.7).pair(2), CREAM)
    toy.add(rod((0, 2, 0), (0, joint - 0.2, 0), 2.3, 1.8), colour)


def _barrel(toy: Toy, tank: str, colour: str, radius: float, muzzle: str) -> None:
    reach = CHASSIS[tank].barrel
    toy.add(ball(ORIGIN, 1.35) + rod(ORIGIN, (reach - 0.5, 0, 0), radius), colour)
    toy.add(rod((reach - 1, 0, 0), (reach - 0.02, 0, 0), radius + 0.2), muzzle)
    toy.add(rod((reach - 0.5, 0, 0), (reach, 0, 0), radius - 0.1), INK, MATTE)


@sketch("jade-body")
def jade_body(toy: Toy) -> None:
    _hull(toy, "jade", JADE)
    toy.add(ball((0, 2.4, 0), (4.8, 1.5, 3.3)), JADE)


@sketch("ember-body")
def ember_body(toy: Toy) -> None:
    _hull(toy, "ember", CORAL)
    toy.add(box((-1.2, 2, 0), (7.4, 1.6, 5.4)) + box(ORIGIN, (3.8, 1.5, 3.8)).turn(y=45).move(2.6, 2), CORAL)


@sketch("bolt-body")
def bolt_body(toy: Toy) -> None:
    _hull(toy, "bolt", VIOLET)
    toy.add(box((0, 2.9, 0), (8.8, 1.8, 6.6)), VIOLET)
    toy.add(rod((-3.6, 3.5, 2), (-3.6, 5.2, 2), 0.45).pair(2), TRACK)


@sketch("jade-cannon")
def jade_cannon(toy: Toy) -> None:
    _barrel(toy, "jade", JADE, 0.62, BRASS)


@sketch("ember-cannon")
def ember_cannon(toy: Toy) -> None:
    _barrel(toy, "ember", CORAL, 0.5, TRACK)


@sketch("bolt-cannon")
def bolt_cannon(toy: Toy) -> None:
    _barrel(toy, "bolt", VIOLET, 0.85, CREAM)


@sketch("shell")
def shell(toy: Toy) -> None:
    toy.add(rod((-1, 0, 0), (0.2, 0, 0), 0.42), BRASS, METAL)
    toy.add(rod((0.2, 0, 0), (1, 0, 0), 0.42, 0), TRACK)
    toy.add(rod((-0.15, 0, 0), (0.1, 0, 0), 0.45), TEAL)


@sketch("crate")
def crate(toy: Toy) -> None:
    toy.add(box((0, 1.7, 0), 3.1), YELLOW)
    toy.add(
        box((0, 1.7, 0), (3.2, 1.2, 1.2)) + box((0, 1.7, 0), (1.2, 1.2, 3.2)) + box((0, 2.7, 0), 1.2), TEAL
    )
    toy.add(box((1.35, 1.7, 1.35), (0.7, 3.4, 0.7)).around(4), TRACK)


@sketch("rock", grain=0.02)
def rock(toy: Toy) -> None:
    toy.add(ball((-1, 2, 0), (3, 2.6, 2.6)) + ball((2.2, 1, 0.8), (1.8, 1.6, 1.8)), TAN, MATTE)


@sketch("palm", grain=0.01)
def palm(toy: Toy) -> None:
    toy.add(rod(ORIGIN, (0.3, 7, 0), 0.8, 0.6) + rod((0.3, 6.8, 0), (1.4, 14.4, 0), 0.6, 0.45), WOOD, MATTE)
    with toy.posed((1.4, 14.8, 0)):
        toy.add(box((2.7, 0, 0), (5.4, 0.25, 1.7)).turn(z=-20).around(6), GREEN, MATTE)
        toy.add(box((0.6, -1.2, 0), 0.9).around(3), BROWN, MATTE)


@sketch("cactus", grain=0.01)
def cactus(toy: Toy) -> None:
    arms = rod((-1.7, 2.4, 0), (1.7, 2.4, 0), 0.45) + rod((1.6, 2, 0), (1.6, 4.2, 0), 0.52).pair()
    toy.add(rod(ORIGIN, (0, 5.4, 0), 0.9) + arms, GREEN, MATTE)
    toy.add(ball((0, 5.55, 0), 0.45), PINK)


@sketch("islet")
def islet(toy: Toy) -> None:
    toy.add(rod(ORIGIN, (0, 3, 0), 30, 25), CREAM, MATTE)
    toy.add(ball((0, 2, 0), (22, 10, 20)) & box((0, 12, 0), (60, 20, 60)), GREEN, MATTE)
    toy.add(ball((19, 5, 9), 5), TAN, MATTE)
