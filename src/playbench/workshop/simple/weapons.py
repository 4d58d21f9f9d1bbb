"""The twelve weapons. They point along +Z, and those that are thrown lie flat."""

from playbench.workshop.kit import GLASS, METAL, ORIGIN, Toy, ball, box, ring, rod, sketch
from playbench.workshop.palette import (
    BLUE,
    BROWN,
    CORAL,
    GINGER,
    GREEN,
    INK,
    PINK,
    RED,
    SKY,
    STEEL,
    TAN,
    TEAL,
    WHITE,
    WOOD,
    YELLOW,
)


@sketch("weapon:sardine")
def sardine(toy: Toy) -> None:
    toy.add(ball((0, 0, 0.3), (0.32, 0.16, 0.8)), SKY)
    toy.add(box((0, 0, -0.6), (0.6, 0.5, 0.55)) + box((0, 0, -0.98), (0.14, 0.3, 0.24)), GINGER)
    toy.add(ball((0.08, 0.11, 0.78), 0.07), INK)
    for z in (-0.1, 0.2, 0.5):
        toy.add(rod((0.2, 0, z), (0.5, 0, z), 0.11, 0).pair(), STEEL, METAL)


@sketch("weapon:cactus")
def cactus(toy: Toy) -> None:
    toy.add(ball((0, 0, 0.3), (0.42, 0.42, 0.8)) + ball((0.52, 0, 0.4), (0.18, 0.18, 0.36)).pair(), GREEN)
    toy.add(rod((0, 0, -1.25), (0, 0, -0.35), 0.13, 0.26), CORAL)
    toy.add(ball((0, 0, 1.1), 0.15), PINK)


@sketch("weapon:plunger")
def plunger(toy: Toy) -> None:
    toy.add(rod((0, 0, -0.9), (0, 0, 0.5), 0.08), TAN)
    toy.add(rod((0, 0, 0.4), (0, 0, 0.9), 0.16, 0.48), RED)


@sketch("weapon:banana")
def banana(toy: Toy) -> None:
    toy.add(
        ball((0, 0, 0.25), (0.55, 0.22, 0.24)) + rod((0.3, 0, 0.22), (0.88, 0, -0.25), 0.2, 0.08).pair(),
        YELLOW,
    )
    toy.add(ball((0.87, 0, -0.25), 0.09).pair(), BROWN)


@sketch("weapon:pizza")
def pizza(toy: Toy) -> None:
    toy.add(rod((0, -0.1, 0), (0, 0.06, 0), 1.6), TAN)
    toy.add(rod(ORIGIN, (0, 0.1, 0), 1.35), YELLOW)
    toy.add(rod((0.85, 0, 0), (0.85, 0.15, 0), 0.26).around(6), RED)


@sketch("weapon:croissant")
def croissant(toy: Toy) -> None:
    toy.add(ball((0, 0, 0.2), (0.3, 0.3, 0.36)) + rod((0.45, 0, 0), (0.8, 0, -0.45), 0.18, 0).pair(), TAN)
    toy.add(ball((0.33, 0, 0.1), 0.26).pair(), WOOD)


@sketch("weapon:boomerang")
def boomerang(toy: Toy) -> None:
    for _ in toy.both_sides():
        with toy.posed((0, 0, 0.4), y=40):
            toy.add(box((0.5, 0, 0), (1.2, 0.12, 0.34)), WOOD)
            toy.add(box((0.8, 0, 0), (0.2, 0.14, 0.36)), TEAL)


@sketch("weapon:donut-disc")
def donut_disc(toy: Toy) -> None:
    toy.add(ring(ORIGIN, 0.83, 0.42), TAN)
    toy.add(ring((0, 0.13, 0), 0.83, 0.36), PINK)
    toy.add(box((0.83, 0.49, 0), (0.24, 0.07, 0.08)).around(7), WHITE)


@sketch("weapon:duck")
def duck(toy: Toy) -> None:
    toy.add(ball(ORIGIN, (0.42, 0.34, 0.52)) + ball((0, 0.48, 0.25), 0.3), YELLOW)
    toy.add(box((0, 0.42, 0.58), (0.28, 0.1, 0.24)), GINGER)
    toy.add(ball((0.15, 0.57, 0.48), 0.05).pair(), INK)
    toy.add(
        rod((0, -0.38, -0.8), (0, -0.38, 0.4), 0.22) + rod((0, -0.38, 0.4), (0, -0.38, 0.8), 0.22, 0), RED
    )


@sketch("weapon:toaster")
def toaster(toy: Toy) -> None:
    toy.add(box(ORIGIN, (1.5, 0.95, 0.9)), TEAL)
    toy.add(box((0, 0.6, 0.2), (0.9, 0.6, 0.14)).pair(2), TAN)
    toy.add(box(ORIGIN, (0.34, 0.12, 0.06)).turn(z=22).move(0.3, 0.14, 0.45).pair(), INK)
    toy.add(box((0, -0.2, 0.45), (0.6, 0.14, 0.06)), WHITE)


@sketch("weapon:teapot")
def teapot(toy: Toy) -> None:
    toy.add(ball(ORIGIN, (0.56, 0.48, 0.56)) + rod((0, -0.1, 0.4), (0, 0.3, 0.85), 0.17, 0.08), WHITE)
    toy.add(ring((0, 0.03, -0.55), 0.24, 0.06, (1, 0, 0)) + rod((0, 0.4, 0), (0, 0.68, 0), 0.34, 0.05), BLUE)
    toy.add(ball((0.26, 0.18, 0.44), 0.07).pair(), INK)


@sketch("weapon:bubble-gun")
def bubble_gun(toy: Toy) -> None:
    toy.add(rod((0, 0, -0.8), (0, 0, 0.2), 0.26, 0.16), PINK)
    toy.add(box((0, -0.4, -0.55), (0.2, 0.6, 0.28)) + ball((0, 0.35, -0.45), 0.22), TEAL)
    toy.add(rod((0, 0, 0.15), (0, 0, 0.27), 0.26), YELLOW)
    toy.add(ball((0, 0, 0.5), 0.3), SKY, GLASS)
