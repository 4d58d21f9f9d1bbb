"""The ten heroes, as peg dolls."""

from playbench.workshop.kit import GLASS, METAL, Toy, X, Z, ball, box, ring, rod, sketch, spin, swing
from playbench.workshop.palette import (
    BLUE,
    BRASS,
    BROWN,
    CORAL,
    CREAM,
    GINGER,
    INK,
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
from playbench.workshop.sculpted.heroes.avocado import PALE, RIND
from playbench.workshop.sculpted.heroes.axolotl import FRILL, KHAKI
from playbench.workshop.sculpted.heroes.capybara import FUR as CAPYBARA
from playbench.workshop.sculpted.heroes.capybara import MUZZLE, WATER
from playbench.workshop.sculpted.heroes.cat import FUR as TABBY
from playbench.workshop.sculpted.heroes.frog import SKIN as FROG
from playbench.workshop.sculpted.heroes.penguin import BEAK, COAT
from playbench.workshop.sculpted.heroes.ramen import KIMONO
from playbench.workshop.sculpted.heroes.robot import TIN
from playbench.workshop.sculpted.heroes.shroom import STEM, SUIT
from playbench.workshop.sculpted.heroes.snail import FLESH, SHELL, STONE


def _doll(toy: Toy, body: str, hands: str, feet: str, fist: float = 0.19) -> None:
    toy.add(rod((0, 0.3, 0), (0, 1.15, 0), 0.5, 0.38), body)
    _limbs(toy, hands, feet, fist)


def _limbs(toy: Toy, hands: str, feet: str, fist: float = 0.19) -> None:
    for side in toy.both_sides():
        with toy.moving(swing((0, 0.6, 0), X, 30, 2.6, 0.25 + side / 4, gait=True)):
            toy.add(box((0.26, 0.16, 0.08), (0.36, 0.32, 0.52)), feet)
        with toy.moving(swing((0, 1.15, 0), X, 30, 2.6, 0.25 - side / 4, gait=True)):
            hand = (0.55 + fist, 0.65 + fist, 2 * fist - 0.15)
            toy.add(rod((0.3, 1, 0), hand, 0.1) + ball(hand, fist), hands)


def _face(toy: Toy, y: float, z: float, apart: float = 0.22) -> None:
    toy.add(ball((apart, y, z), (0.08, 0.11, 0.07)).pair(), INK)
    toy.add(box((0, y - 0.2, z), (0.18, 0.05, 0.1)), INK)


@sketch("hero:cat")
def cat(toy: Toy) -> None:
    _doll(toy, WHITE, CORAL, CORAL)
    toy.add(box((0, 0.75, 0.42), (0.36, 0.24, 0.1)) + box((0, 0.8, -0.45), (0.56, 0.6, 0.26)), NAVY)
    toy.add(
        ball((0, 1.58, 0), (0.6, 0.5, 0.52)) + rod((0.26, 1.85, 0), (0.42, 2.22, 0), 0.2, 0).pair(), TABBY
    )
    toy.add(rod((0.2, 0.45, -0.4), (0.75, 0.9, -0.7), 0.12), TABBY)
    _face(toy, 1.62, 0.46)
    toy.add(ball((0, 1.66, 0), 0.74), WHITE, GLASS)


@sketch("hero:frog")
def frog(toy: Toy) -> None:
    _doll(toy, FROG, RED, FROG, fist=0.3)
    toy.add(rod((0, 0.28, 0), (0, 0.62, 0), 0.53), RED)
    toy.add(ball((0, 1.58, 0), (0.74, 0.52, 0.56)), FROG)
    toy.add(ball((0.36, 2.12, 0.15), 0.28).pair(), WHITE)
    toy.add(ball((0.36, 2.14, 0.37), 0.12).pair() + box((0, 1.5, 0.48), (0.6, 0.06, 0.18)), INK)


@sketch("hero:shroom")
def shroom(toy: Toy) -> None:
    toy.add(rod((0, 0.3, 0), (0, 1.7, 0), 0.48), STEM).paint(
        SUIT, box((0, 0, 0), 1.8), box((0, 1.27, 0), (2, 0.26, 2))
    )
    _limbs(toy, RED, RED)
    _face(toy, 1.25, 0.44, 0.18)
    toy.add(ball((0, 1.6, 0), (0.95, 0.78, 0.95)) & box((0, 2.1, 0), (2, 1, 2)), RED)
    toy.add(ball((0, 2, 0.62), 0.22).around(5) + ball((0, 2.28, 0), (0.25, 0.12, 0.25)), WHITE)
    toy.add(box((0, 0.7, -0.62), (0.95, 0.9, 0.06)).turn(x=22, about=(0, 0.7, -0.62)), YELLOW)


@sketch("hero:capybara")
def capybara(toy: Toy) -> None:
    _doll(toy, CAPYBARA, CAPYBARA, MUZZLE)
    toy.add(rod((0, 0.28, 0), (0, 0.8, 0), 0.72, 0.84), TAN).paint(RED, box((0, 0.54, 0), (2, 0.1, 2)))
    toy.add(rod((0, 0.7, 0), (0, 0.82, 0), 0.72), WATER)
    toy.add(box((0, 1.52, 0.15), (0.9, 0.8, 1.15)), CAPYBARA)
    toy.add(box((0, 1.5, 0.75), (0.6, 0.5, 0.16)) + ball((0.42, 1.95, -0.25), 0.14).pair(), MUZZLE)
    toy.add(box((0, 1.96, 0.1), (0.5, 0.12, 0.5)), WHITE)
    toy.add(box((0.38, 1.75, 0.66), (0.2, 0.06, 0.18)).pair(), INK)
    toy.add(ball((0, 2.2, 0.1), 0.2), GINGER)


@sketch("hero:ramen")
def ramen(toy: Toy) -> None:
    _doll(toy, KIMONO, CREAM, WOOD)
    toy.add(rod((0, 0.6, 0), (0, 0.74, 0), 0.48), RED)
    toy.add(rod((0, 1.1, 0), (0, 1.85, 0), 0.42, 0.8), WHITE)
    toy.add(ring((0, 1.85, 0), 0.76, 0.07) + rod((0.1, 1.8, -0.3), (0.55, 2.38, -0.45), 0.05).pair(), RED)
    toy.add(ball((0, 1.85, 0), (0.68, 0.22, 0.68)), YELLOW)
    _face(toy, 1.52, 0.58)
    toy.add(rod((-0.74, 0.8, 0.23), (-1.1, 2, 0.5), 0.08, 0.04), STEEL)


@sketch("hero:penguin")
def penguin(toy: Toy) -> None:
    _doll(toy, WHITE, COAT, BEAK)
    toy.add(ball((0, 1.72, 0), 0.68), COAT)
    toy.add(ball((0.2, 1.75, 0.38), 0.3).pair(), WHITE)
    toy.add(ball((0.24, 1.78, 0.66), 0.08).pair(), INK)
    toy.add(rod((0, 1.58, 0.55), (0, 1.55, 0.98), 0.17, 0), BEAK)
    toy.add(box((0, 0.8, 0.46), (0.16, 0.56, 0.08)), RED)
    toy.add(box((0.8, 0.42, 0.2), (0.18, 0.46, 0.66)), BROWN)


@sketch("hero:axolotl")
def axolotl(toy: Toy) -> None:
    _doll(toy, KHAKI, PINK, BROWN)
    toy.add(ball((0, 1.56, 0), (0.68, 0.5, 0.54)) + rod((0, 0.5, -0.3), (0, 0.6, -1), 0.22, 0), PINK)
    for rise in (-0.3, 0.05, 0.4):
        toy.add(rod((0.5, 1.58, 0), (1.08, 1.6 + rise, 0), 0.06, 0.13).pair(), FRILL)
    toy.add(ball((0, 2.04, 0), (0.42, 0.36, 0.42)) + rod((0, 1.94, 0), (0, 2, 0), 0.6), CREAM)
    toy.add(box((-0.78, 0.48, 0.25), (0.24, 0.34, 0.24)), TEAL)
    _face(toy, 1.6, 0.47, 0.3)


@sketch("hero:avocado")
def avocado(toy: Toy) -> None:
    toy.add(ball((0, 1, -0.05), (0.74, 0.74, 0.45)) + ball((0, 1.75, -0.05), (0.52, 0.65, 0.4)), RIND)
    toy.add(ball((0, 1, 0.14), (0.62, 0.62, 0.34)) + ball((0, 1.72, 0.14), (0.42, 0.55, 0.3)), PALE)
    toy.add(ball((0, 0.92, 0.38), 0.33), BROWN)
    _limbs(toy, BLUE, BLUE, fist=0.33)
    toy.add(rod((0, 2.02, -0.03), (0, 2.14, -0.03), 0.46, 0.41), RED)
    _face(toy, 1.82, 0.41, 0.17)


@sketch("hero:robot")
def robot(toy: Toy) -> None:
    toy.add(box((0, 0.75, 0), (0.9, 0.85, 0.7)) + box((0, 1.62, 0), (1.1, 0.8, 0.85)), TIN)
    _limbs(toy, RED, RED)
    toy.add(
        rod((0.26, 1.7, 0.4), (0.26, 1.7, 0.45), 0.19).pair() + box((0, 0.8, 0.35), (0.5, 0.4, 0.06)), CREAM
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
    toy.add(ball((0, 0.22, -0.1), (0.5, 0.22, 1.1)) + rod((0, 0.2, 0.6), (0, 1.1, 0.65), 0.32), FLESH)
    toy.add(rod((-0.45, 1.08, -0.4), (0.45, 1.08, -0.4), 0.78), SHELL)
    toy.add(rod((-0.55, 1.08, -0.4), (0.55, 1.08, -0.4), 0.38), RED)
    toy.add(rod((0, 1.7, -0.4), (0, 2.08, -0.4), 0.26), STONE)
    toy.add(rod((0, 2.08, -0.4), (0, 2.4, -0.4), 0.32, 0) + box((0.4, 0.6, 0.9), (0.42, 0.54, 0.08)), BLUE)
    toy.add(ball((0, 1.75, 0.65), 0.16), RED)
    toy.add(ball((0, 1.25, 0.65), 0.42), FLESH).paint(STEEL, box((0, 2.42, 0.65), 2))
    toy.add(rod((-0.5, 0.7, 0.4), (-0.5, 1.1, 1.45), 0.14, 0), WHITE)
    _face(toy, 1.27, 1.02, 0.15)
