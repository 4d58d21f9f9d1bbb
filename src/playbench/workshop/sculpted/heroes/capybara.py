"""Chill Capybara: would not get out of the bath, so brought it along."""

from playbench.workshop.kit import (
    MATTE,
    ORIGIN,
    Toy,
    Z,
    ball,
    blend,
    bounce,
    box,
    carve,
    limb,
    ring,
    rod,
    sculpt,
    stroke,
    swing,
    tube,
)
from playbench.workshop.palette import BLUE, CORAL, GREEN, INK, RED, WHITE, YELLOW
from playbench.workshop.sculpted.body import step

FUR, MUZZLE, WATER = "#c9701c", "#8a4316", "#12c4d6"


@sculpt("hero:capybara")
def chill_capybara(toy: Toy) -> None:
    _tub(toy)
    arm = tube([(0.35, 1.05, -0.05), (0.68, 1.04, 0.05), (0.76, 0.98, 0.26)], (0.2, 0.15))
    toy.add(blend(0.12, ball((0, 0.92, -0.1), (0.5, 0.55, 0.47)), arm.pair()), FUR).paint(
        MUZZLE, ball((0.8, 0.93, 0.42), 0.23).pair()
    )
    with toy.moving(swing((0, 1.2, 0), Z, 3.5, 0.35)), toy.posed((0, 1.5, -0.05), x=-8, y=16, size=1.1):
        _head(toy)
        with toy.posed((0, 0.42, -0.03), y=12, z=-4):
            _hat(toy)
    for side in toy.both_sides():
        with toy.moving(step(side, 0.55, 26, rate=2.2)):
            toes = (ball((0.3 + x, 0.07, 0.25), (0.07, 0.07, 0.1)) for x in (-0.1, 0, 0.1))
            toy.add(
                blend(
                    0.04,
                    limb((0.3, 0.4, 0), (0.3, 0.16, 0.03), 0.15),
                    ball((0.3, 0.1, 0.1), (0.17, 0.1, 0.19)),
                    *toes,
                ),
                MUZZLE,
            )


def _head(toy: Toy) -> None:
    skull = blend(
        0.2, ball((0, -0.02, -0.02), (0.52, 0.44, 0.5)), box((0, -0.02, 0.4), (0.6, 0.6, 0.84), 0.27)
    )
    ear = (
        carve(0.03, ball(ORIGIN, (0.12, 0.14, 0.08)), ball((0, 0.02, 0.07), 0.075))
        .turn(y=35, z=-28)
        .move(0.39, 0.39, -0.18)
    )
    toy.add(ear.pair(), MUZZLE)
    fur = toy.add(skull, FUR).airbrush("#ff5540", ball((0.47, -0.12, 0.25), 0.06).pair(), 0.15)
    fur.paint(MUZZLE, ball((0, -0.04, 0.92), (0.42, 0.48, 0.26)))
    toy.add(stroke(skull, [(0.07, 0.08), (0.11, 0.115), (0.16, 0.125)], (0.02, 0.034)).pair(), INK)
    toy.add(
        stroke(skull, [(0, 0.02), (0, -0.15)], 0.013)
        + stroke(skull, [(0, -0.15), (0.09, -0.195), (0.19, -0.13)], 0.014).pair(),
        INK,
    )
    toy.add(box((0.037, -0.22, 0.76), (0.068, 0.1, 0.04), 0.015).pair(), WHITE)
    lashes = stroke(
        skull,
        [(-0.14, 0.22), (-0.08, 0.15), (0.04, 0.14), (0.11, 0.2)],
        (0.018, 0.032, 0.018),
        view=(1, 0, 0.95),
    )
    toy.add(lashes.pair(), INK)


def _hat(toy: Toy) -> None:
    for y in (0, 0.085):
        toy.add(box((0, y, 0), (0.56 - y / 2, 0.1, 0.46), 0.048), WHITE, MATTE).paint(
            BLUE, box((0.17, 0, 0), (0.06, 1, 1)).pair()
        )
    with toy.moving(bounce(0.015, 0.7)):
        toy.add(carve(0.06, ball((0, 0.29, 0), (0.22, 0.19, 0.22)), ball((0, 0.53, 0), 0.05)), "#ff9500")
        toy.add(ball((0.12, 0, 0), (0.13, 0.018, 0.065)).turn(z=22, y=-20).move(0, 0.47), GREEN)


def _tub(toy: Toy) -> None:
    stave = box((0, 0, 0), (0.285, 0.66, 0.1), 0.025).turn(x=9).move(0, 0.6, 0.69)
    toy.add(stave.sides(8).around(16), "#e3a450", MATTE)
    for y, radius in ((0.41, 0.725), (0.73, 0.775)):
        toy.add(ring((0, y, 0), radius, 0.032), RED)
    toy.add(rod((0, 0.3, 0), (0, 0.83, 0), 0.62, 0.71), WATER)
    for at, radius in (
        ((-0.42, 0.86, 0.42), 0.11),
        ((-0.28, 0.85, 0.53), 0.08),
        ((0.3, 0.87, -0.55), 0.12),
        ((0.46, 0.85, -0.42), 0.08),
        ((-0.4, 0.86, -0.5), 0.1),
    ):
        toy.add(ball(at, radius), WHITE)
    with toy.moving(bounce(0.015, 1.1)), toy.posed((0.2, 0.88, 0.52), y=-35):
        toy.add(ball(ORIGIN, (0.11, 0.085, 0.135)) + ball((0, 0.12, 0.05), 0.078), YELLOW)
        toy.add(ball((0, 0.105, 0.13), (0.042, 0.02, 0.045)), CORAL)
        toy.add(ball((0.043, 0.145, 0.105), 0.013).pair(), INK)
