"""The ten heroes, as peg dolls."""

from playbench.workshop.kit import GLASS, METAL, Toy, X, Z, ball, box, ring, rod, sketch, spin, swing
from playbench.workshop.palette import (
    BLUE,
    BRASS,
    BROWN,
    CORAL,
    CREAM,
    FOREST,
    GINGER,
    GREEN,
    INK,
    LIME,
    NAVY,
    PINK,
    RED,
    STEEL,
    TAN,
    TEAL,
    WHITE,
    WOOD,
    YELLOW,
)


def _doll(toy: Toy, body: str, hands: str, feet: str, fist: float = 0.15) -> None:
    toy.add(rod((0, 0.3, 0), (0, 1.15, 0), 0.44, 0.32), body)
    _limbs(toy, hands, feet, fist)


def _limbs(toy: Toy, hands: str, feet: str, fist: float = 0.15) -> None:
    for side in toy.both_sides():
        with toy.moving(swing((0, 0.6, 0), X, 30, 2.6, 0.25 + side / 4, gait=True)):
            toy.add(box((0.22, 0.16, 0.08), (0.3, 0.32, 0.46)), feet)
        with toy.moving(swing((0, 1.15, 0), X, 30, 2.6, 0.25 - side / 4, gait=True)):
            toy.add(ball((0.45 + fist, 0.6 + fist, 1.5 * fist - 0.1), fist), hands)


def _face(toy: Toy, y: float, z: float, apart: float = 0.22) -> None:
    toy.add(ball((apart, y, z), (0.08, 0.11, 0.07)).pair(), INK)
    toy.add(box((0, y - 0.2, z), (0.18, 0.05, 0.1)), INK)


@sketch("hero:cat")
def cat(toy: Toy) -> None:
    _doll(toy, WHITE, CORAL, CORAL)
    toy.add(box((0, 0.75, 0.37), (0.36, 0.24, 0.1)) + box((0, 0.8, -0.45), (0.56, 0.6, 0.26)), NAVY)
    toy.add(ball((0, 1.58, 0), 0.52) + rod((0.26, 1.85, 0), (0.42, 2.22, 0), 0.2, 0).pair(), GINGER)
    _face(toy, 1.62, 0.46)
    toy.add(ball((0, 1.66, 0), 0.74), WHITE, GLASS)


@sketch("hero:frog")
def frog(toy: Toy) -> None:
    _doll(toy, GREEN, RED, GREEN, fist=0.3)
    toy.add(rod((0, 0.28, 0), (0, 0.62, 0), 0.47), WHITE)
    toy.add(ball((0, 1.58, 0), (0.74, 0.52, 0.56)), GREEN)
    toy.add(ball((0.36, 2.12, 0.15), 0.28).pair(), WHITE)
    toy.add(ball((0.36, 2.14, 0.37), 0.12).pair() + box((0, 1.5, 0.48), (0.6, 0.06, 0.18)), INK)


@sketch("hero:shroom")
def shroom(toy: Toy) -> None:
    toy.add(rod((0, 0.3, 0), (0, 1.7, 0), 0.45), CREAM).paint(BLUE, box((0, 0, 0), 1.7))
    _limbs(toy, RED, RED)
    _face(toy, 1.25, 0.4, 0.18)
    toy.add(ball((0, 1.6, 0), (0.95, 0.78, 0.95)) & box((0, 2.1, 0), (2, 1, 2)), RED)
    toy.add(ball((0, 2, 0.62), 0.22).around(5) + ball((0, 2.28, 0), (0.25, 0.12, 0.25)), WHITE)
    toy.add(box((0, 0.7, -0.62), (0.95, 0.9, 0.06)).turn(x=22, about=(0, 0.7, -0.62)), YELLOW)


@sketch("hero:capybara")
def capybara(toy: Toy) -> None:
    _doll(toy, WOOD, BROWN, BROWN)
    toy.add(rod((0, 0.28, 0), (0, 0.8, 0), 0.66, 0.76), TAN)
    toy.add(rod((0, 0.7, 0), (0, 0.82, 0), 0.66), TEAL)
    toy.add(box((0, 1.52, 0.15), (0.9, 0.8, 1.15)), WOOD)
    toy.add(box((0, 1.5, 0.75), (0.6, 0.5, 0.16)) + ball((0.42, 1.95, -0.25), 0.14).pair(), BROWN)
    toy.add(box((0.38, 1.75, 0.66), (0.2, 0.06, 0.18)).pair(), INK)
    toy.add(ball((0, 2.16, 0.1), 0.24), GINGER)


@sketch("hero:ramen")
def ramen(toy: Toy) -> None:
    _doll(toy, BLUE, CREAM, WOOD)
    toy.add(rod((0, 1.1, 0), (0, 1.85, 0), 0.42, 0.8), WHITE)
    toy.add(ring((0, 1.85, 0), 0.76, 0.07) + rod((0.1, 1.8, -0.3), (0.55, 2.38, -0.45), 0.05).pair(), RED)
    toy.add(ball((0, 1.85, 0), (0.68, 0.22, 0.68)), YELLOW)
    _face(toy, 1.52, 0.58)
    toy.add(box((-0.62, 1.25, 0.62), (0.05, 1.1, 0.14)), STEEL, METAL)


@sketch("hero:penguin")
def penguin(toy: Toy) -> None:
    _doll(toy, WHITE, BLUE, GINGER)
    toy.add(ball((0, 1.72, 0), 0.68), BLUE)
    toy.add(ball((0.2, 1.75, 0.38), 0.3).pair(), WHITE)
    toy.add(ball((0.24, 1.78, 0.66), 0.08).pair(), INK)
    toy.add(rod((0, 1.58, 0.55), (0, 1.55, 0.98), 0.17, 0), GINGER)
    toy.add(box((0, 0.8, 0.41), (0.16, 0.56, 0.08)), RED)
    toy.add(box((0.7, 0.42, 0.1), (0.18, 0.46, 0.66)), BROWN)


@sketch("hero:axolotl")
def axolotl(toy: Toy) -> None:
    _doll(toy, TAN, PINK, BROWN)
    toy.add(ball((0, 1.56, 0), (0.68, 0.5, 0.54)) + rod((0, 0.5, -0.3), (0, 0.6, -1), 0.22, 0), PINK)
    for rise in (-0.3, 0.05, 0.4):
        toy.add(rod((0.5, 1.58, 0), (1.08, 1.6 + rise, 0), 0.06, 0.13).pair(), RED)
    toy.add(ball((0, 2.04, 0), (0.42, 0.36, 0.42)) + rod((0, 1.94, 0), (0, 2, 0), 0.6), CREAM)
    _face(toy, 1.6, 0.47, 0.3)


@sketch("hero:avocado")
def avocado(toy: Toy) -> None:
    toy.add(ball((0, 1, -0.05), (0.74, 0.74, 0.45)) + ball((0, 1.75, -0.05), (0.52, 0.65, 0.4)), FOREST)
    toy.add(ball((0, 1, 0.14), (0.62, 0.62, 0.34)) + ball((0, 1.72, 0.14), (0.42, 0.55, 0.3)), LIME)
    toy.add(ball((0, 0.92, 0.38), 0.33), BROWN)
    _limbs(toy, BLUE, BLUE, fist=0.29)
    _face(toy, 1.82, 0.41, 0.17)


@sketch("hero:robot")
def robot(toy: Toy) -> None:
    toy.add(box((0, 0.75, 0), (0.9, 0.85, 0.7)) + box((0, 1.62, 0), (1.1, 0.8, 0.85)), TEAL)
    _limbs(toy, RED, RED)
    toy.add(
        rod((0.26, 1.7, 0.4), (0.26, 1.7, 0.45), 0.19).pair() + box((0, 0.8, 0.35), (0.5, 0.4, 0.06)), YELLOW
    )
    _face(toy, 1.66, 0.44, 0.26)
    toy.add(rod((0, 2, 0), (0, 2.25, 0), 0.03) + ball((0, 2.29, 0), 0.11), RED)
    with toy.moving(spin((0, 0.85, 0), Z, 0.5)):
        key = (
            rod((0, 0.85, -0.3), (0, 0.85, -0.8), 0.06)
            + rod((0.24, 0.8, -0.8), (0.24, 0.9, -0.8), 0.24).pair()
        )
        toy.add(key, BRASS, METAL)


@sketch("hero:snail")
def snail(toy: Toy) -> None:
    toy.add(ball((0, 0.22, -0.1), (0.5, 0.22, 1.1)) + rod((0, 0.2, 0.6), (0, 1.1, 0.65), 0.32), LIME)
    toy.add(rod((-0.45, 1.08, -0.4), (0.45, 1.08, -0.4), 0.78), GINGER)
    toy.add(rod((-0.55, 1.08, -0.4), (0.55, 1.08, -0.4), 0.38), RED)
    toy.add(rod((0, 1.78, -0.4), (0, 2.4, -0.4), 0.45, 0), BLUE)
    toy.add(ball((0, 1.75, 0.65), 0.16), RED)
    toy.add(ball((0, 1.25, 0.65), 0.42) + rod((-0.5, 0.7, 0.4), (-0.5, 0.95, 1.3), 0.14, 0), STEEL, METAL)
    _face(toy, 1.3, 1.03, 0.15)
