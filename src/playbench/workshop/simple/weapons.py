"""The twelve weapons. They point along +Z, and those that are thrown lie flat."""

from playbench.workshop.kit import ORIGIN, Toy, X, Z, ball, box, ring, rod, sketch
from playbench.workshop.palette import (
    BLUE,
    BROWN,
    CREAM,
    INK,
    PINK,
    RED,
    SKY,
    STEEL,
    TEAL,
    WHITE,
    YELLOW,
)
from playbench.workshop.sculpted.weapons.orbiters import ASH, AZURE, OCEAN, ORANGE, SILVER
from playbench.workshop.sculpted.weapons.returners import CRUST, DOUGH, PASTRY
from playbench.workshop.sculpted.weapons.shooters import BUBBLEGUM, COBALT, MINT


@sketch("weapon:sardine")
def sardine(toy: Toy) -> None:
    with toy.posed(y=-18), toy.posed(z=52):
        toy.add(ball((0, 0, -0.1), (0.3, 0.46, 0.8)), SILVER).paint(OCEAN, box((0, 1.1, 0), 2))
        toy.add(rod((0, 0, -0.7), (0, 0, -1.4), 0, 0.5).scale((0.15, 1, 1)), AZURE)
        toy.add(ball((0.22, 0.08, 0.32), 0.1).pair(), INK)
        toy.add(box((0, 0.52, -0.1), (0.3, 0.36, 0.5)) + box((0, -0.08, 0.95), (0.1, 0.28, 0.9)), ORANGE)
        for z in (0.85, 1.07, 1.29):
            toy.add(rod(ORIGIN, (0, 0.3, 0), 0.12, 0).sides(4).pair(1).move(0, -0.08, z), WHITE)


@sketch("weapon:cactus")
def cactus(toy: Toy) -> None:
    with toy.posed(y=-28):
        arms = ball((0.58, 0, 0.5), (0.18, 0.18, 0.32)).pair()
        toy.add(ball((0, 0, 0.62), (0.48, 0.48, 0.72)) + arms, "#28a22c")
        toy.add(rod((0, 0, -1.4), (0, 0, 0.1), 0.1, 0.18) + rod((0, 0, -1.48), (0, 0, -1.32), 0.22), ASH)
        toy.add(rod((0, 0, -1.32), (0, 0, -0.5), 0.17), RED).paint(CREAM, box((0, 0, -0.91), (1, 1, 0.28)))
        toy.add(rod((0.3, 0.2, 0.8), (0.6, 0.4, 0.9), 0.08, 0).sides(4).around(5, Z), CREAM)
        toy.add(ball((0, 0.36, 1.1), 0.16), PINK)


@sketch("weapon:plunger")
def plunger(toy: Toy) -> None:
    toy.add(rod((0, 0, -0.8), (0, 0, 0.5), 0.08), ASH)
    toy.add(rod((0, 0, -0.9), (0, 0, -0.55), 0.11), BLUE)
    toy.add(rod((0, 0, 0.3), (0, 0, 0.9), 0.16, 0.45) - ball((0, 0, 1), 0.36), RED)


@sketch("weapon:banana")
def banana(toy: Toy) -> None:
    ends = rod((0.3, 0, 0.22), (0.85, 0, -0.4), 0.21, 0.08).pair()
    toy.add(ball((0, 0, 0.25), (0.55, 0.23, 0.25)) + ends, YELLOW)
    toy.add(ball((0.85, 0, -0.4), 0.1).pair(), BROWN)
    toy.add(ball((0, 0, 0.33), (0.66, 0.05, 0.38)), STEEL)


@sketch("weapon:pizza")
def pizza(toy: Toy) -> None:
    toy.add(box((1.2, 0, 0), (0.56, 0.06, 0.56)).turn(y=45, about=(1.2, 0, 0)).around(10), STEEL)
    toy.add(rod((0, -0.1, 0), (0, 0.1, 0), 1.38), DOUGH)
    toy.add(rod(ORIGIN, (0, 0.14, 0), 1.08), YELLOW)
    toy.add(rod((0.64, 0, 0), (0.64, 0.19, 0), 0.22).around(6), RED)


@sketch("weapon:croissant")
def croissant(toy: Toy) -> None:
    toy.add(ball((0, 0, -0.46), (0.42, 0.3, 0.38)), PASTRY)
    toy.add(rod((0.2, 0, -0.46), (0.55, 0, -0.12), 0.29, 0.2).pair(), CRUST)
    toy.add(rod((0.48, 0, -0.24), (0.62, 0, 0.3), 0.19, 0.11).pair(), PASTRY)
    toy.add(rod((0.62, 0, 0.26), (0.44, 0, 0.7), 0.1, 0).pair(), STEEL)


@sketch("weapon:boomerang")
def boomerang(toy: Toy) -> None:
    for _ in toy.both_sides():
        with toy.posed((0, 0, 0.45), y=50):
            toy.add(box((0.5, 0, 0), (1.2, 0.18, 0.34)), "#d9741c")
            toy.add(box((0.45, 0, 0), (0.24, 0.2, 0.36)), TEAL)
            toy.add(box((1.15, 0, 0), (0.3, 0.2, 0.36)), RED)


@sketch("weapon:donut-disc")
def donut_disc(toy: Toy) -> None:
    toy.add(ring(ORIGIN, 0.83, 0.42).scale((1, 0.85, 1)), DOUGH)
    toy.add(ring((0, 0.12, 0), 0.83, 0.38).scale((1, 0.85, 1)), BUBBLEGUM)
    toy.add(box((0.83, 0.42, 0), (0.24, 0.07, 0.08)).around(7), WHITE)


@sketch("weapon:duck")
def duck(toy: Toy) -> None:
    toy.add(ball((0, 0.06, 0), (0.42, 0.3, 0.46)) + ball((0, 0.5, 0.17), 0.3), YELLOW)
    toy.add(rod((0, 0.24, 0.14), (0, 0.33, 0.14), 0.27), BLUE)
    toy.add(box((0, 0.45, 0.52), (0.32, 0.1, 0.26)), ORANGE)
    toy.add(ball((0.15, 0.6, 0.4), 0.05).pair(), INK)
    with toy.posed((0, -0.36, 0)):
        toy.add(rod((0, 0, -0.8), (0, 0, 0.4), 0.25) + rod((0, 0, 0.4), (0, 0, 0.86), 0.25, 0), RED)
        toy.add(box((0, -0.3, -0.55), (0.07, 0.5, 0.36)).around(3, Z), WHITE)


@sketch("weapon:toaster")
def toaster(toy: Toy) -> None:
    with toy.posed(x=-16):
        toy.add(box(ORIGIN, (1.3, 0.92, 0.94)), MINT)
        toy.add(box((0, -0.42, 0), (1.38, 0.16, 1.02)), CREAM)
        toy.add(box((0, 0.62, 0.19), (0.76, 0.6, 0.14)) + box((0, 0.8, -0.19), (0.76, 0.7, 0.14)), DOUGH)
        toy.add(box((0.74, 0.1, 0), (0.24, 0.11, 0.3)), RED)
        toy.add(box(ORIGIN, (0.34, 0.12, 0.06)).turn(z=22).move(0.27, 0.16, 0.47).pair(), INK)
        toy.add(box((0, -0.16, 0.47), (0.6, 0.14, 0.06)), WHITE)


@sketch("weapon:teapot")
def teapot(toy: Toy) -> None:
    toy.add(ball(ORIGIN, (0.58, 0.48, 0.58)), WHITE)
    toy.add(ball((0, 0.42, 0), (0.32, 0.17, 0.32)), COBALT)
    toy.add(ball((0, 0.66, 0), 0.09) + rod((0, -0.52, 0), (0, -0.38, 0), 0.36), YELLOW)
    toy.add(box(ORIGIN, (0.22, 0.08, 0.1)).turn(z=22).move(0.18, 0.17, 0.5).pair().turn(y=20), INK)
    with toy.posed(y=-24):
        toy.add(
            rod((0, -0.2, 0.4), (0, 0.32, 1.12), 0.18, 0.08) + ring((0, 0.05, -0.66), 0.28, 0.07, X), COBALT
        )


@sketch("weapon:bubble-gun")
def bubble_gun(toy: Toy) -> None:
    with toy.posed(z=40):
        toy.add(box((0, 0, -0.3), (0.32, 0.36, 1.1)), BUBBLEGUM)
        grip = box(ORIGIN, (0.23, 0.76, 0.32)).turn(x=16).move(0, -0.44, -0.69)
        toy.add(grip + rod((0, 0, 0.2), (0, 0, 0.72), 0.1), TEAL)
        toy.add(ring((0, 0, 0.74), 0.19, 0.05, Z) + box((0, -0.28, -0.28), (0.08, 0.24, 0.08)), YELLOW)
        toy.add(
            rod((0, 0.15, -0.42), (0, 0.4, -0.48), 0.08) + rod((0, 0.32, -0.46), (0, 0.68, -0.55), 0.17), SKY
        )
    toy.add(ball((-0.52, 0.42, 0.86), 0.2) + ball((-0.6, 0.72, 0.5), 0.12), SKY)
