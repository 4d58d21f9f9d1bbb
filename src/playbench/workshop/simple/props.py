"""The desk, and what stands on it."""

from playbench.workshop.kit import MATTE, METAL, Toy, ball, box, rod, sketch
from playbench.workshop.palette import (
    BLUE,
    BRASS,
    BROWN,
    CORAL,
    CREAM,
    NAVY,
    RED,
    STEEL,
    TAN,
    TEAL,
    WOOD,
    YELLOW,
)


@sketch("prop:desk")
def desk(toy: Toy) -> None:
    toy.add(box((0, 1.5, 0), (130, 3, 130)), WOOD, MATTE)


@sketch("prop:mat-frame")
def mat_frame(toy: Toy) -> None:
    toy.add(box((0, 0.35, 0), (53, 0.7, 53)) - box((0, 0, 0), 50), BROWN)


@sketch("prop:corner-plate")
def corner_plate(toy: Toy) -> None:
    toy.add(box((0, 0.1, 0), (4.5, 0.2, 4.5)) - box((1.5, 0, 1.5), 4.5), BRASS, METAL)


@sketch("prop:lamp", grain=0.002)
def lamp(toy: Toy) -> None:
    arm = rod((0, 1, -3), (0, 13, -6), 0.5) + ball((0, 13, -6), 1) + rod((0, 13, -6), (0, 22, 1), 0.5)
    toy.add(
        rod((0, 0, -3), (0, 1.2, -3), 4.5) + arm + rod((0, 23.2, 0.5), (0, 18, 4.5), 1.3, 4.6), BRASS, METAL
    )
    toy.add(ball((0, 18.2, 4.3), 1.8), CREAM)


@sketch("prop:train", grain=0.002)
def train(toy: Toy) -> None:
    toy.add(box((0, 1.9, 0), (22, 1, 4)), TAN)
    toy.add(rod((3, 4.4, 0), (10.5, 4.4, 0), 2.1) + box((1.5, 8, 0), (5, 0.7, 5)), RED)
    toy.add(box((1.5, 5, 0), (4, 5.4, 4.2)), BLUE)
    toy.add(rod((8.6, 6, 0), (8.6, 9, 0), 0.7, 1.2), YELLOW)
    toy.add(box((-6.5, 3.9, 0), (8, 3, 4.4)), TEAL)
    for x in (-9, -4, 2, 8):
        toy.add(rod((x, 1.6, 2), (x, 1.6, 2.8), 1.6).pair(2), CREAM)


@sketch("prop:spools", grain=0.003)
def spools(toy: Toy) -> None:
    for at, size, thread in (
        ((0, 0, -2), 1, CORAL),
        ((4.8, 0, 1), 0.7, TEAL),
        ((-3.5, 0, 2.5), 0.55, YELLOW),
    ):
        with toy.posed(at, size=size):
            toy.add(rod((0, 0, 0), (0, 0.9, 0), 3) + rod((0, 7.1, 0), (0, 8, 0), 3), TAN)
            toy.add(rod((0, 0.9, 0), (0, 7.1, 0), 2.4), thread, MATTE)


@sketch("prop:boxes")
def boxes(toy: Toy) -> None:
    for y, turn, size, colour in ((0, 0, 1, NAVY), (5.2, 18, 0.73, CORAL)):
        with toy.posed((0, y, 0), y=turn, size=size):
            toy.add(box((0, 2, 0), (10, 4, 8)) + box((0, 4.6, 0), (10.5, 1.2, 8.5)), colour)
            toy.add(rod((0, 2.1, 4), (0, 2.1, 4.3), 1.2), BRASS, METAL)


@sketch("prop:tool-roll", grain=0.002)
def tool_roll(toy: Toy) -> None:
    leather = box((-1, 0.15, 0), (16, 0.3, 10)) + box((-1, 0.7, 2.6), (15, 1.2, 4))
    toy.add(leather + rod((7.5, 1.5, -5), (7.5, 1.5, 5), 1.5), BROWN, MATTE)
    for x, colour in ((-6.5, RED), (-3, TAN), (0.5, TEAL), (4, YELLOW)):
        toy.add(rod((x, 0.8, 1), (x, 0.8, -2), 0.5), colour)
        toy.add(box((x, 0.8, -3.2), (0.6, 0.2, 2.6)), STEEL, METAL)


@sketch("prop:tray", grain=0.003)
def tray(toy: Toy) -> None:
    toy.add(box((0, 1, 0), (14, 2, 10)) - box((0, 2, 0), (13, 3, 9)), TAN)
    toy.add(
        rod((-3.5, 0.5, -1), (-3.5, 1.3, -1), 2.2) + rod((0.5, 0.5, 2.3), (0.5, 1.2, 2.3), 1.4), BRASS, METAL
    )
    toy.add(ball((4, 1.7, -2), 1.2), RED)
    toy.add(box((4.2, 1.4, 2), 1.8), TEAL)
    toy.add(ball((0.8, 1.3, -2), 0.8), YELLOW)
