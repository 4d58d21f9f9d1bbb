"""The desk, and what stands on it."""

from playbench.workshop.kit import MATTE, Toy, ball, box, rod, sketch
from playbench.workshop.palette import (
    BLUE,
    CORAL,
    CREAM,
    NAVY,
    RED,
    STEEL,
    TAN,
    TEAL,
    YELLOW,
)
from playbench.workshop.sculpted.body import FOIL
from playbench.workshop.sculpted.props.fittings import BEECH, OAK, OLD_BRASS, WALNUT
from playbench.workshop.sculpted.props.lamp import ENAMEL
from playbench.workshop.sculpted.props.spools import PEACOCK, SCARLET
from playbench.workshop.sculpted.props.tool_roll import HIDE
from playbench.workshop.sculpted.props.train import AMBER


@sketch("prop:desk")
def desk(toy: Toy) -> None:
    toy.add(box((0, 1.5, 0), (130, 3, 130)), "#9a5222", MATTE)


@sketch("prop:mat-frame")
def mat_frame(toy: Toy) -> None:
    toy.add(box((0, 0.25, 0), (53, 0.5, 53)) - box((0, 0, 0), 50), OAK)


@sketch("prop:corner-plate")
def corner_plate(toy: Toy) -> None:
    toy.add(box((0, 0.15, 0), (4.5, 0.3, 4.5)) - box((1.5, 0, 1.5), 4.5), OLD_BRASS, FOIL)


@sketch("prop:lamp", grain=0.002)
def lamp(toy: Toy) -> None:
    arm = rod((0, 1, -3), (0, 13, -8), 0.5) + ball((0, 13, -8), 1) + rod((0, 13, -8), (0, 22, 1), 0.5)
    toy.add(
        rod((0, 0, -3), (0, 1.2, -3), 4.5) + arm + rod((0, 23.2, 0.5), (0, 18, 4.5), 1.3, 5.1),
        OLD_BRASS,
        FOIL,
    )
    toy.add(ball((0, 18.2, 4.3), 1.8), CREAM)
    toy.add(ball((0, 22.5, 0.9), 1.7), ENAMEL)


@sketch("prop:train", grain=0.002)
def train(toy: Toy) -> None:
    toy.add(box((0, 1.9, 0), (22, 0.9, 3.6)), BEECH)
    toy.add(rod((4.4, 4, 0), (9.8, 4, 0), 1.75) + box((3, 7.4, 0), (4.1, 0.8, 4.6)), RED)
    toy.add(box((3, 4.7, 0), (3.2, 4.8, 3.7)) + box((-2.2, 3.4, 0), (4.6, 2.2, 2.2)), BLUE)
    toy.add(box((-2.2, 5.6, 0), 2.2), CORAL)
    toy.add(rod((8.2, 5.4, 0), (8.2, 8.3, 0), 0.6, 1.2), AMBER)
    toy.add(box((-8.4, 3.3, 0), (4.9, 1.9, 3.7)), TEAL)
    for x, radius, colour in ((-8.4, 1.1, NAVY), (-2.2, 1.1, NAVY), (3.2, 1.9, RED), (8.2, 1.1, RED)):
        toy.add(rod((x, radius, 1.9), (x, radius, 2.6), radius).pair(2), colour)


@sketch("prop:spools", grain=0.003)
def spools(toy: Toy) -> None:
    for at, size, thread in (
        ((0, 0, -2), 1, SCARLET),
        ((4.8, 0, 1), 0.7, PEACOCK),
        ((-4, 0, 3.5), 0.55, YELLOW),
    ):
        with toy.posed(at, size=size):
            toy.add(rod((0, 0, 0), (0, 0.9, 0), 3) + rod((0, 7.1, 0), (0, 8, 0), 3), BEECH)
            toy.add(rod((0, 0.9, 0), (0, 7.1, 0), 2.4), thread, MATTE)


@sketch("prop:boxes")
def boxes(toy: Toy) -> None:
    for y, turn, size, colour in ((0, 0, 1, WALNUT), (4.2, 14, 0.69, PEACOCK)):
        with toy.posed((0, y, 0), y=turn, size=size):
            toy.add(box((0, 2.1, 0), (11.4, 4.2, 8)), colour)
            toy.add(rod((2.6, 1.8, 4), (2.6, 1.8, 4.3), 1).pair(), OLD_BRASS, FOIL)
    toy.add(rod((0, 7, 0), (0, 8.3, 0), 2), CREAM)
    toy.add(rod((0, 8.3, 0), (0, 9, 0), 2.15), SCARLET)


@sketch("prop:tool-roll", grain=0.002)
def tool_roll(toy: Toy) -> None:
    leather = box((-1, 0.15, 0), (16, 0.3, 10)) + box((-1, 0.7, 2.6), (15, 1.2, 4))
    toy.add(leather + rod((7.5, 1.5, -5), (7.5, 1.5, 5), 1.5), HIDE, MATTE)
    for x, colour in ((-6.5, RED), (-3, TAN), (0.5, TEAL), (4, YELLOW)):
        toy.add(rod((x, 0.8, 1), (x, 0.8, -2), 0.5), colour)
        toy.add(box((x, 0.8, -3.2), (0.6, 0.2, 2.6)), STEEL, FOIL)


@sketch("prop:tray", grain=0.003)
def tray(toy: Toy) -> None:
    toy.add(box((0, 1.2, 0), (14, 2.4, 10)) - box((0, 2, 0), (13, 3, 9)), OAK)
    toy.add(
        rod((-3.5, 0.5, -1), (-3.5, 1.3, -1), 2.2) + rod((0.5, 0.5, 2.3), (0.5, 1.2, 2.3), 1.4),
        OLD_BRASS,
        FOIL,
    )
    toy.add(ball((4, 1.7, -2), 1.2), RED)
    toy.add(box((4.2, 1.9, 2), 2.8), TEAL)
    toy.add(ball((0.8, 1.3, -2), 0.8), YELLOW)
