"""The three enemies, cheap enough to stand in a crowd as they are."""

from playbench.workshop.kit import METAL, Toy, X, Y, ball, bounce, box, rod, sketch, spin, swing
from playbench.workshop.palette import (
    BRASS,
    CREAM,
    INK,
    MAROON,
    PINK,
    PURPLE,
    RED,
    STEEL,
    TAN,
    TEAL,
    WHITE,
    YELLOW,
)
from playbench.workshop.sculpted.body import FOIL


def _glare(toy: Toy, x: float, y: float, z: float) -> None:
    with toy.posed((x, y, z), z=20):
        toy.add(box((0, 0, 0), (0.26, 0.22, 0.2)), WHITE)
        toy.add(box((-0.03, -0.01, 0.08), 0.12) + box((0, 0.14, 0.02), (0.36, 0.08, 0.24)), INK)


def _feet(toy: Toy, colour: str, size: float) -> None:
    for side in toy.both_sides():
        with toy.moving(swing((0, 2 * size, 0), X, 25, 1 / size, 0.25 + side / 4, gait=True)):
            toy.add(box((size, size * 0.4, 0.1), (size, size * 0.8, size * 1.4)), colour)


@sketch("enemy:red-chomper", grain=0.02)
def red_chomper(toy: Toy) -> None:
    toy.add(ball((0, 0.78, 0), (0.75, 0.62, 0.72)).sides(16), RED)
    toy.add(box((0, 0.62, 0.52), (0.9, 0.36, 0.38)), MAROON)
    for x in (-0.29, 0, 0.29):
        toy.add(rod((x, 0.8, 0.7), (x, 0.54, 0.75), 0.12, 0).sides(4), WHITE)
    for _ in toy.both_sides():
        _glare(toy, 0.25, 1.05, 0.52)
    _feet(toy, YELLOW, 0.3)
    with toy.moving(spin((0, 0, 0), Y, 0.8)):
        toy.add(box((0, 1.45, 0), (0.08, 0.3, 0.07)) + box((0, 1.6, 0), (0.56, 0.2, 0.08)), BRASS, FOIL)


@sketch("enemy:spring-rabbit", grain=0.02)
def spring_rabbit(toy: Toy) -> None:
    toy.add(box((0.22, 0.07, 0.1), (0.26, 0.14, 0.55)).pair(), WHITE)
    toy.add(rod((0.22, 0.1, 0), (0.22, 0.8, 0), 0.09).pair(), STEEL, METAL)
    with toy.moving(bounce(0.1, 3, gait=True)):
        toy.add(ball((0, 1.08, 0), (0.58, 0.5, 0.52)).sides(12), YELLOW)
        toy.add(box((0, 0.82, 0.46), (0.2, 0.22, 0.08)), WHITE)
        toy.add(box((0, 0.99, 0.5), 0.11), PINK)
        for _ in toy.both_sides():
            _glare(toy, 0.21, 1.2, 0.37)
            toy.add(box((0.24, 1.82, 0), (0.26, 0.76, 0.12)), YELLOW)
            toy.add(box((0.24, 1.84, 0.05), (0.13, 0.54, 0.06)), PINK)


@sketch("enemy:crown-bear", grain=0.02)
def crown_bear(toy: Toy) -> None:
    toy.add(box((0, 1, 0), (1.4, 1.2, 1.1)) + ball((0, 2.02, 0.05), (0.78, 0.64, 0.66)).sides(12), PURPLE)
    arm, ear = box((0.98, 1.15, 0.35), (0.56, 0.5, 1.1)), box((0.64, 2.5, 0), (0.38, 0.38, 0.2))
    toy.add(arm, TEAL)
    toy.add(arm.mirror() + ear.mirror(), PURPLE)
    toy.add(ear, PINK)
    toy.add(box((0, 1.82, 0.66), (0.48, 0.34, 0.26)), CREAM)
    toy.add(box((0, 0.95, 0.55), (0.8, 0.7, 0.08)), TAN)
    toy.add(box((0, 1.93, 0.8), (0.2, 0.12, 0.1)), INK)
    for _ in toy.both_sides():
        _glare(toy, 0.3, 2.2, 0.56)
    _feet(toy, PURPLE, 0.52)
    toy.add(rod((0, 2.55, 0), (0, 3, 0), 0.3, 0.45), BRASS, FOIL)
