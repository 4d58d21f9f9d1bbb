"""The four weapons that fire, and have opinions about it."""

from playbench.workshop.kit import (
    MATTE,
    ORIGIN,
    Toy,
    X,
    Y,
    Z,
    ball,
    blend,
    bounce,
    box,
    curve,
    lathe,
    limb,
    ring,
    rod,
    sculpt,
    seat,
    slab,
    swing,
    tube,
)
from playbench.workshop.palette import BLUE, CORAL, CREAM, INK, MAROON, RED, SKY, STEEL, TEAL, WHITE, YELLOW
from playbench.workshop.sculpted.body import FOIL
from playbench.workshop.sculpted.face import glare

MINT, COBALT, BUBBLEGUM = "#05b886", "#123fd0", "#f52578"


@sculpt("weapon:duck", grain=0.002, crowd=0.016)
def duck_rocket(toy: Toy) -> None:
    with toy.posed((0, -0.34, 0), x=90):
        body = lathe(curve([(0.17, -0.56), (0.27, -0.1), (0.24, 0.4), (0, 0.86)]))
        toy.add(body, RED).paint(WHITE, box((0, 0.5, 0), (1, 0.13, 1)))
        fin = slab([(0.15, -0.1), (0.54, -0.45), (0.56, -0.7), (0.15, -0.5)], 0.07, 0.025)
        toy.add(fin.around(3).turn(y=-90), WHITE)
        with toy.moving(bounce(0.04, 9)):
            toy.add(lathe([(0, -0.98), (0.16, -0.68), (0.11, -0.5)]), CORAL, MATTE).airbrush(
                YELLOW, ball((0, -0.55, 0), 0.15), 0.25
            )
    trunk, skull = ball((0, 0.06, -0.02), (0.37, 0.27, 0.42)), ball((0, 0.5, 0.17), 0.3)
    tail = limb((0, 0.1, -0.28), (0, 0.36, -0.52), 0.17, 0.05)
    with toy.only("close"):
        toy.add(blend(0.1, trunk, skull, tail), YELLOW)
        toy.add(ring((0, 0.27, 0.14), 0.21, 0.055, (0, 1, 0.25)), BLUE)
        with toy.moving(swing((0, 0.3, -0.05), Y, 18, 4)):
            toy.add(
                tube([(0.08, 0.32, -0.05), (0.3, 0.45, -0.22), (0.4, 0.46, -0.5)], (0.04, 0.07, 0.03)), BLUE
            )
    with toy.only("crowd"):
        toy.add(trunk + skull + rod((0, 0.1, -0.25), (0, 0.42, -0.58), 0.2, 0), YELLOW)
    toy.add(ball((0, 0.47, 0.48), (0.2, 0.06, 0.2)).turn(x=-10, about=(0, 0.47, 0.4)), "#ff5400")
    with toy.only("close"):
        toy.add(ball((0, 0.37, 0.44), (0.15, 0.045, 0.16)).turn(x=14, about=(0, 0.4, 0.4)), "#ff5400")
        for _ in toy.both_sides():
            with toy.moving(swing((0.3, 0.16, 0), Z, 14, 5)):
                toy.add(
                    ball(ORIGIN, (0.08, 0.15, 0.26)).turn(x=22, y=-20, z=-30).move(0.39, 0.16, -0.06),
                    "#ffab00",
                )
    for side in (1, -1):
        with toy.placed(seat(skull, 0.13 * side, 0.62)):
            glare(toy, side, 0.1, INK)


@sculpt("weapon:toaster", grain=0.0032, crowd=0.026)
def angry_toaster(toy: Toy) -> None:
    with toy.posed(x=-16):
        slots = box((0, 0.45, 0.19), (0.9, 0.3, 0.2)).pair(2)
        toy.add(box(ORIGIN, (1.3, 0.92, 0.96), 0.24), MINT)
        toy.add(box((0, -0.42, 0), (1.36, 0.16, 1.02), 0.07), CREAM)
        toy.add(box((0, 0.44, 0), (1, 0.1, 0.7), 0.045), STEEL, FOIL)
        toy.add(slots.scale((1, 0.1, 1), about=(0, 0.485, 0)), INK, MATTE)
        for z, y, tilt, phase in ((0.19, 0.52, 7, 0), (-0.19, 0.74, -9, 0.4)):
            with toy.moving(bounce(0.07, 2.4, phase)), toy.posed((0, y, z), z=tilt):
                _toast(toy)
        for side in (1, -1):
            with toy.posed((0.25 * side, 0.11, 0.47)):
                glare(toy, side, 0.17, RED)
        with toy.posed((0, -0.2, 0.47)):
            _gritted_teeth(toy, 0.66, 0.21)
        toy.add(box((0.74, 0.1, 0), (0.24, 0.11, 0.3), 0.045), RED)
        with toy.only("close"):
            toy.add(box((0.645, 0, 0), (0.03, 0.44, 0.07)), INK)
            toy.add(rod((-0.6, -0.05, 0), (-0.74, -0.05, 0), 0.14, bevel=0.03), RED)


def _toast(toy: Toy) -> None:
    crown = curve(
        [(0.33, 0.1), (0.41, 0.24), (0.28, 0.39), (0, 0.42), (-0.28, 0.39), (-0.41, 0.24), (-0.33, 0.1)]
    )
    outline = [(-0.33, -0.36), (0.33, -0.36), *crown]
    toy.add(slab(outline, 0.13, 0.025), "#9c400c", MATTE)
    toy.add(slab(outline, 0.15).scale((0.82, 0.85, 1)), "#f5ae42", MATTE)


def _gritted_teeth(toy: Toy, width: float, height: float) -> None:
    toy.add(
        slab(
            [
                (-width / 2, -height / 2),
                (width / 2, -height / 2),
                (0.42 * width, height / 2),
                (-0.42 * width, height / 2),
            ],
            0.08,
            corner=0.05,
        ),
        MAROON,
    )
    with toy.only("close"):
        for x in (-0.3, -0.1, 0.1, 0.3):
            toy.add(box((x * width, 0.19 * height, 0.03), (0.18 * width, 0.33 * height, 0.06)).pair(1), WHITE)
    with toy.only("crowd"):
        toy.add(box((0, 0, 0.03), (0.76 * width, 0.6 * height, 0.06)), WHITE)


@sculpt("weapon:teapot", grain=0.002, crowd=0.0125)
def raging_teapot(toy: Toy) -> None:
    """Its spout is its nose."""
    belly = ball(ORIGIN, (0.6, 0.5, 0.56))
    china = toy.add(belly, WHITE).paint(COBALT, box((0, -0.6, 0), (2, 0.62, 2)))
    china.airbrush("#ff3020", ball((0.42, -0.02, 0.38), 0.08).pair(), 0.24)
    spout = tube([(0, -0.1, 0.4), (0, -0.1, 0.7), (0, 0.04, 0.88), (0, 0.15, 1.04)], (0.19, 0.13, 0.1, 0.085))
    toy.add(spout, COBALT)
    with toy.only("crowd"):
        toy.add(rod((0, 0.3, -0.04), (0, 0.5, -0.04), 0.3), YELLOW)
    toy.add(tube([(0, 0.26, -0.42), (0, 0.4, -0.8), (0, 0.06, -0.94), (0, -0.24, -0.44)], 0.075), COBALT)
    for side in (1, -1):
        with toy.placed(seat(belly, 0.23 * side, 0.17, lift=-0.02)):
            glare(toy, side, 0.15, RED)
    with toy.moving(swing((0, 0.5, 0), Z, 9, 5)), toy.posed((0, 0.76, -0.1), x=-8, z=9, size=0.9):
        toy.add(lathe([(0.36, 0), (0.36, 0.05), (0.22, 0.15), (0.05, 0.19)]), COBALT)
        toy.add(ball((0, 0.25, 0), 0.095), YELLOW)
    with toy.only("close"):
        toy.add(ring((0, 0.185, 1.085), 0.07, 0.032, (0, 0.7, 0.8)), YELLOW)
        toy.add(ring((0, 0.44, 0), 0.29, 0.035) + rod((0, -0.53, 0), (0, -0.4, 0), 0.38, 0.32), YELLOW)
        for bearing in (80, 125, -80, -125):
            with toy.posed(y=bearing), toy.placed(seat(ball(ORIGIN, (0.58, 0.5, 0.58)), 0, 0.06)):
                toy.add(ball((0, 0.085, -0.005), (0.05, 0.07, 0.03)).sides(8).around(4, Z), COBALT)
    with toy.moving(bounce(0.03, 5)):
        toy.add(ball((0, 0.57, -0.1), (0.24, 0.17, 0.22)), WHITE, MATTE)
        with toy.only("close"):
            for at, radius in (
                ((0.29, 0.58, -0.1), 0.15),
                ((0.48, 0.68, -0.14), 0.11),
                ((-0.28, 0.54, -0.1), 0.14),
                ((-0.47, 0.66, -0.14), 0.1),
            ):
                toy.add(ball(at, radius), WHITE, MATTE)


@sculpt("weapon:bubble-gun", grain=0.0018, crowd=0.014)
def bubble_gun(toy: Toy) -> None:
    """Held sideways, so that from above it has a pistol's outline."""
    with toy.posed(z=68):
        with toy.posed(x=90):
            toy.add(
                lathe([(0.12, -0.82), (0.23, -0.7), (0.23, -0.12), (0.12, 0), (0.12, 0.3)], 0.08), BUBBLEGUM
            )
            toy.add(lathe([(0.11, 0.2), (0.23, 0.33), (0.23, 0.4)], bevel=0.025), YELLOW)
        toy.add(box(ORIGIN, (0.27, 0.7, 0.32), 0.1).turn(x=20).move(0, -0.44, -0.64), TEAL)
        toy.add(rod((0, 0.29, -0.68), (0, 0.29, -0.16), 0.135, bevel=0.08), SKY)
        toy.add(ring((0, -0.28, -0.34), 0.19, 0.042, X), YELLOW)
        with toy.only("close"):
            toy.add(ring((0, 0, 0.05), 0.125, 0.04, Z) + ring((0, 0, 0.14), 0.115, 0.04, Z), TEAL)
            toy.add(rod((0, 0.29, -0.2), (0, 0.29, -0.06), 0.085, bevel=0.025), YELLOW)
            toy.add(limb((0, -0.2, -0.35), (0, -0.34, -0.32), 0.04), WHITE)
            toy.add(box(ORIGIN, (0.31, 0.1, 0.4), 0.04).turn(x=20).move(0, -0.76, -0.755), YELLOW)
    for side in (1, -1):
        with toy.posed((0.11 * side, 0.21, -0.26), x=-50, y=10 * side):
            glare(toy, side, 0.1, TEAL)
    with toy.moving(bounce(0.025, 2, axis=Z)):
        _bubble(toy, (0, 0, 0.63), 0.28)
    with toy.only("close"), toy.moving(bounce(0.06, 1.1)):
        _bubble(toy, (0.42, 0.2, 0.62), 0.13)
        _bubble(toy, (-0.38, 0.16, 0.8), 0.09)


def _bubble(toy: Toy, at: tuple[float, float, float], radius: float) -> None:
    """Painted as pearl, since real glass vanishes on the dark mat."""
    with toy.posed(at, size=radius):
        film = toy.add(ball(ORIGIN, 1), "#30b4ff").airbrush("#ff5ad8", ball((0.8, -0.2, 0.5), 0.3), 0.9)
        film.airbrush("#d8fff4", ball((-0.4, 0.9, 0), 0.1), 0.8)
        with toy.only("close"):
            toy.add(ball(ORIGIN, (0.26, 0.15, 0.05)).aim((-0.35, 0.74, 0.53), (-0.35, 0.74, 0.53)), WHITE)
