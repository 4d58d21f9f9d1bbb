"""Crown Bear: much mended, and king of the desk."""

from playbench.workshop.kit import (
    MATTE,
    ORIGIN,
    Point,
    Shape,
    Toy,
    Z,
    ball,
    blend,
    box,
    carve,
    curve,
    hull,
    join,
    lathe,
    limb,
    ring,
    rod,
    sculpt,
    seat,
    slab,
    stroke,
)
from playbench.workshop.palette import BROWN, CREAM, INK, RED, TAN, WHITE, YELLOW
from playbench.workshop.sculpted.body import FOIL, GOLD, step, winding_key
from playbench.workshop.sculpted.face import glare, open_mouthed, spot

PLUSH, PATCH, OTHER_PATCH = "#7428e0", "#00a8a0", "#ff4f8b"
STOMP = 1.5


@sculpt("enemy:crown-bear", grain=0.0014, crowd=0.002)
def crown_bear(toy: Toy) -> None:
    _belly(toy)
    with toy.posed((0, 1.98, 0.1), x=-14):
        _head(toy)
        with toy.posed((0.08, 0.5, 0.02), x=8, z=-11):
            _crown(toy)
    with toy.posed((0, 1.2, -0.58), x=-170, size=0.85):
        winding_key(toy, rate=0.35)
    for side in toy.both_sides():
        with toy.moving(step(side, 0.75, 26, STOMP)):
            _paw(toy, (0.4, 0.7, 0), (0.46, 0.3, 0.1), 0.32, PLUSH if side > 0 else OTHER_PATCH)
        with toy.moving(step(-side, 1.4, 24, STOMP)):
            _paw(toy, (0.6, 1.35, 0), (1.04, 1.12, 0.42), 0.28, PATCH if side > 0 else PLUSH)


def _paw(toy: Toy, root: Point, end: Point, radius: float, colour: str) -> None:
    with toy.only("close"):
        toy.add(
            blend(0.1, limb(root, end, 0.8 * radius, 0.85 * radius), ball(end, 0.96 * radius)), colour, MATTE
        )
        for spread in (-32, 0, 32):
            toy.add(
                limb((0, 0, 0.85 * radius), (0, -0.06, radius + 0.11), 0.075, 0.02)
                .turn(y=spread + 10)
                .move(*end),
                CREAM,
            )
    with toy.only("crowd"):
        stub = lathe(
            [(0.7 * radius, -0.6), (1.12 * radius, 0), (0.7 * radius, 0.8 * radius), (0, radius)]
        ).sides(5)
        toy.add(stub.turn(x=90).aim(end, [b - a for a, b in zip(root, end, strict=True)]), colour, MATTE)


def _belly(toy: Toy) -> None:
    belly = ball((0, 1.02, 0), (0.8, 0.74, 0.68))
    mend = box(ORIGIN, (0.5, 0.5, 0.8)).turn(z=20).move(0.42, 1.1, -0.55)
    with toy.only("close"):
        plush = toy.add(belly, PLUSH, MATTE).paint(TAN, spot(0, 0.95, 0.48, 0.46))
        plush.paint(YELLOW, mend)
        toy.add(box(ORIGIN, (0.32, 0.3, 0.06), 0.025).turn(z=15).placed(seat(belly, 0.26, 0.8)), RED, MATTE)
        toy.add(
            _seam(belly, [(-0.14, 1.3), (-0.1, 1.14), (-0.12, 0.98), (-0.1, 0.82), (-0.13, 0.66)]),
            BROWN,
            MATTE,
        )
    with toy.only("crowd"):
        toy.add(
            lathe([(0, -0.68), (0.6, -0.45), (0.8, 0), (0.52, 0.52)]).sides(8).turn(x=90).move(y=1.02),
            PLUSH,
            MATTE,
        ).paint(YELLOW, mend)
        toy.add(rod((0, 1.02, 0.519), (0, 1.02, 0.72), 0.52, 0).sides(8), TAN, MATTE)


def _seam(surface: Shape, line: list[tuple[float, float]], view: Point = Z) -> Shape:
    stitch = limb((-0.07, 0, 0), (0.07, 0, 0), 0.02).sides(6)
    return join(
        stroke(surface, line, 0.012, view=view),
        *(stitch.placed(seat(surface, x, y, view=view)) for x, y in line),
    )


def _head(toy: Toy) -> None:
    head = ball(ORIGIN, (0.78, 0.62, 0.64))
    half = box((-1, 0, 0), 2)
    with toy.only("close"):
        toy.add(head, PLUSH, MATTE).paint(PATCH, half)
        toy.add(
            _seam(head, [(0, 0.16), (0, 0.3), (0, 0.44)])
            + _seam(head, [(0, -0.2), (0, 0), (0, 0.2), (0, 0.4)], (0, 0, -1)),
            CREAM,
            MATTE,
        )
        snarl = [*curve([(-0.22, -0.36), (-0.12, -0.25), (0.12, -0.25), (0.22, -0.36)]), (0, -0.38)]
        open_mouthed(toy, ball((0, -0.22, 0.5), (0.36, 0.27, 0.27)), CREAM, snarl, tongue=False)
        toy.add(limb((0.12, -0.36, 0.7), (0.125, -0.24, 0.76), 0.042, 0.012).pair(), WHITE)
        toy.add(hull(ball((0.07, -0.06, 0.73), 0.05).pair(), ball((0, -0.14, 0.76), 0.04)), INK)
    with toy.only("crowd"):
        toy.add(head.sides(12), PLUSH, MATTE).paint(PATCH, half)
        toy.add(
            lathe([(0.38, 0), (0.28, 0.26), (0, 0.32)])
            .sides(6)
            .turn(x=90)
            .scale((1, 0.8, 1))
            .move(0, -0.22, 0.46),
            CREAM,
        )
        toy.add(
            ball((0, -0.1, 0.75), (0.15, 0.1, 0.1)).sides(4)
            + ball((0, -0.31, 0.73), (0.2, 0.06, 0.06)).sides(4),
            INK,
        )
    with toy.posed((0.31, 0.13, 0.56), x=-10, y=22):
        glare(toy, 1, 0.18, iris=RED)
    with toy.posed((-0.32, 0.12, 0.57), x=-12, y=-24):
        _button(toy)
    for side in toy.both_sides():
        with toy.posed((0.62, 0.47, -0.04)):
            colour = OTHER_PATCH if side > 0 else PLUSH
            with toy.only("close"):
                hollow = ball((0.02, 0.02, 0.17), 0.15)
                toy.add(carve(0.06, ball(ORIGIN, (0.28, 0.28, 0.16)), hollow), colour, MATTE).paint(
                    TAN, hollow.grown(0.025)
                )
            with toy.only("crowd"):
                toy.add(lathe([(0, -0.22), (0.32, 0), (0, 0.22)]).sides(7).turn(x=90), colour, MATTE)


def _button(toy: Toy) -> None:
    with toy.only("close"):
        toy.add(lathe([(0.2, -0.04), (0.2, 0.07), (0.15, 0.07), (0.14, 0.04)], bevel=0.02).turn(x=90), YELLOW)
        toy.add(limb((-0.06, -0.06, 0.05), (0.06, 0.06, 0.05), 0.024).pair(), INK)
    with toy.only("crowd"):
        toy.add(rod((0, 0, -0.1), (0, 0, 0.05), 0.21).sides(6), YELLOW)
        toy.add(ball((0, 0, 0.05), (0.11, 0.11, 0.03)).sides(4), INK)


def _crown(toy: Toy) -> None:
    with toy.only("close"):
        notches = slab([(0, 0.22), (0.3, 0.56), (-0.3, 0.56)], 0.7).move(z=0.4).around(5)
        toy.add(
            lathe([(0.33, 0), (0.45, 0.5), (0.39, 0.5), (0.29, 0.1)], bevel=0.02)
            - notches
            + ring((0, 0.06, 0), 0.35, 0.05),
            GOLD,
            FOIL,
        )
        toy.add(ball((0, 0.48, -0.42), 0.065).around(5), GOLD, FOIL)
        toy.add(ball((0, 0.14, 0), (0.3, 0.2, 0.3)), RED, MATTE)
        toy.add(ball((0, 0.19, -0.38), (0.06, 0.075, 0.035)).around(5), RED)
    with toy.only("crowd"):
        toy.add(rod(ORIGIN, (0, 0.24, 0), 0.36, 0.42).sides(5).turn(y=18), GOLD, FOIL)
        toy.add(rod((0, 0.16, -0.26), (0, 0.58, -0.44), 0.19, 0).sides(3).around(5), GOLD, FOIL)
        toy.add(rod((0, 0.2, 0), (0, 0.36, 0), 0.32, 0).sides(5), RED, MATTE)
