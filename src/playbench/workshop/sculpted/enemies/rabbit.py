"""Spring Rabbit: far too much energy."""

from playbench.workshop.kit import (
    MATTE,
    ORIGIN,
    Toy,
    ball,
    blend,
    bounce,
    box,
    carve,
    curve,
    helix,
    lathe,
    limb,
    rod,
    sculpt,
    stencil,
    tube,
)
from playbench.workshop.palette import MAROON, RED, STEEL, WHITE
from playbench.workshop.sculpted.body import FOIL, winding_key
from playbench.workshop.sculpted.face import glare, open_mouthed

FUR, EAR = "#ffc000", "#ff4f8b"
HOP = 2.8


@sculpt("enemy:spring-rabbit", grain=0.0015, crowd=0.002)
def spring_rabbit(toy: Toy) -> None:
    for _ in toy.both_sides():
        with toy.posed((0.2, 0, 0), y=20):
            _leg(toy)
    with toy.moving(bounce(0.09, HOP, gait=True)):
        with toy.posed((0, 0.74, 0)):
            _body(toy)
        with toy.posed((0, 1.22, 0.06), x=-18, size=1.15):
            _head(toy)
            for side in toy.both_sides():
                with toy.posed((0.19, 0.28, -0.06), x=24, y=-8, z=-24 if side > 0 else -36, size=0.92):
                    _ear(toy)
    with toy.posed((0, 0.8, -0.27), x=-168, size=0.6):
        winding_key(toy, rate=1.5)


def _leg(toy: Toy) -> None:
    with toy.only("close"):
        toy.add(carve(0.04, ball((0, 0.05, 0.12), (0.17, 0.13, 0.33)), box((0, -1, 0), 2)), FUR).paint(
            WHITE, box((0, 0, 0.8), 1)
        )
        toy.add(tube(helix(0.105, 0.58, 4.5), 0.03).move(y=0.12), STEEL, FOIL)
    with toy.only("crowd"):
        toy.add(lathe([(0.19, 0), (0.12, 0.14)]).sides(5).turn(y=18).scale((1, 1, 1.8)).move(z=0.12), FUR)
        zigzag = [(0.11 * (-1) ** i, 0.12 + 0.12 * i, 0.05 * (-1) ** (i // 2)) for i in range(6)]
        toy.add(tube(zigzag, 0.06, smooth=False).sides(3), WHITE)


def _body(toy: Toy) -> None:
    with toy.only("close"):
        paws = tube([(0.22, 0.08, 0.05), (0.4, 0.06, 0.18), (0.44, 0.12, 0.34)], (0.08, 0.08, 0.1)).pair()
        fur = toy.add(blend(0.05, ball(ORIGIN, (0.39, 0.27, 0.31)), paws), FUR)
        fur.paint(WHITE, ball((0, -0.04, 0.26), 0.19), ball((0.45, 0.13, 0.4), 0.15).pair())
        toy.add(ball((0, -0.12, -0.3), 0.12), WHITE, MATTE)
    with toy.only("crowd"):
        toy.add(ball(ORIGIN, (0.39, 0.28, 0.33)).sides(8), FUR)
        toy.add(
            ball((0, -0.12, -0.32), 0.17).sides(4) + ball((0.44, 0.08, 0.26), 0.16).sides(4).pair(), WHITE
        )


def _head(toy: Toy) -> None:
    with toy.only("close"):
        head = blend(
            0.12, ball(ORIGIN, (0.44, 0.4, 0.4)), ball((0.24, -0.14, 0.08), (0.28, 0.2, 0.26)).pair()
        )
        lips = [
            *curve([(-0.3, -0.1), (0, -0.16), (0.3, -0.1)]),
            *curve([(0.26, -0.18), (0, -0.32), (-0.26, -0.18)]),
        ]
        open_mouthed(toy, head, FUR, lips)
        toy.add(ball((0.08, -0.11, 0.38), (0.11, 0.065, 0.08)).pair(), WHITE)
        toy.add(box((0.052, -0.23, 0.41), (0.098, 0.2, 0.045), 0.02).pair(), WHITE)
        toy.add(ball((0, -0.05, 0.45), (0.06, 0.042, 0.04)), EAR)
    with toy.only("crowd"):
        grin = stencil([(-0.36, -0.08), (0, -0.34), (0.36, -0.08)])
        toy.add(ball((0, -0.02, 0), (0.51, 0.41, 0.43)).sides(12), FUR).paint(MAROON, grin)
        toy.add(box((0, -0.18, 0.43), (0.19, 0.18, 0.05)), WHITE)
        toy.add(ball((0, -0.06, 0.44), 0.085).sides(4), EAR)
    for side in (1, -1):
        with toy.posed((side * 0.19, 0.11, 0.335), x=-12, y=side * 20):
            glare(toy, side, 0.155, iris=RED)


def _ear(toy: Toy) -> None:

    with toy.only("close"):
        ear = blend(0.1, ball((0, 0.44, 0), (0.17, 0.37, 0.1)), limb(ORIGIN, (0, 0.15, 0), 0.07))
        hollow = ball((0, 0.42, 0.1), (0.085, 0.27, 0.085))
        toy.add(carve(0.03, ear, hollow), FUR).paint(WHITE, box((0, 1.18, 0), 1)).paint(
            EAR, hollow.grown(0.015)
        )
    with toy.only("crowd"):
        toy.add(lathe([(0.1, 0), (0.22, 0.44), (0.17, 0.68)]).sides(4).scale((1, 1, 0.6)), FUR)
        toy.add(rod((0, 0.68, 0), (0, 0.84, 0), 0.17, 0).sides(4).scale((1, 1, 0.6)), WHITE)
        toy.add(ball((0, 0.42, 0.085), (0.15, 0.28, 0.08)).sides(4), EAR)
