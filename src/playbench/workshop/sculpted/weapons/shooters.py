"""The four weapons that fire, and have opinions about it."""

from playbench.workshop.kit import (
    MATTE,
    ORIGIN,
    Finish,
    Point,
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
    stroke,
    swing,
    tube,
)
from playbench.workshop.palette import BLUE, CORAL, CREAM, INK, MAROON, RED, STEEL, TEAL, WHITE, YELLOW
from playbench.workshop.sculpted.body import FOIL
from playbench.workshop.sculpted.face import glare

MINT, COBALT, BUBBLEGUM = "#05b886", "#1450e8", "#f52578"
SOAP = Finish("soap", 0.04, opacity=0.3)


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


@sculpt("weapon:teapot", grain=0.002, crowd=0.0135)
def raging_teapot(toy: Toy) -> None:
    """Turned a little aside, so that spout and handle both stand clear of the belly from ahead."""
    belly = ball(ORIGIN, (0.58, 0.48, 0.58))
    toy.add(belly, WHITE).paint(COBALT, box((0, -0.6, 0), (2, 0.6, 2)))
    with toy.posed(y=20):
        for side in (1, -1):
            with toy.placed(seat(belly, 0.17 * side, 0.16, lift=-0.02)):
                glare(toy, side, 0.135, RED)
        with toy.only("close"):
            toy.add(stroke(belly, [(-0.1, -0.17), (0.04, -0.1), (0.18, -0.17)], 0.028), INK)
    with toy.posed(y=-24):
        neck = [(0, -0.2, 0.4), (0, -0.14, 0.72), (0, 0.12, 0.9), (0, 0.28, 1.07)]
        toy.add(tube(neck, (0.19, 0.14, 0.1, 0.085)), COBALT)
        with toy.posed((0, 0.31, 1.12), x=-32):
            toy.add(rod((0, 0, -0.06), (0, 0, 0.07), 0.09, 0.13, bevel=0.02), YELLOW)
            toy.add(rod(ORIGIN, (0, 0, 0.08), 0.085), INK, MATTE)
        with toy.only("close"), toy.moving(bounce(0.03, 5)):
            for at, radius in (((0, 0.52, 1.2), 0.05), ((0, 0.66, 1.16), 0.08), ((0, 0.79, 1.04), 0.11)):
                toy.add(ball(at, radius), WHITE, MATTE)
        toy.add(tube([(0, 0.26, -0.42), (0, 0.4, -0.8), (0, 0.06, -0.96), (0, -0.26, -0.44)], 0.075), COBALT)
    with toy.moving(swing((0, 0.42, 0), Z, 6, 5)):
        toy.add(lathe([(0.32, 0.42), (0.31, 0.48), (0.19, 0.56), (0.05, 0.59)]), COBALT)
        toy.add(ball((0, 0.66, 0), 0.09), YELLOW)
    with toy.only("close"):
        toy.add(ring((0, 0.41, 0), 0.32, 0.035) + rod((0, -0.52, 0), (0, -0.38, 0), 0.38, 0.32), YELLOW)
        for bearing in (82, 122, -75, -130):
            with toy.posed(y=bearing), toy.placed(seat(belly, 0, 0.06)):
                toy.add(ball((0, 0.085, -0.005), (0.05, 0.07, 0.03)).sides(8).around(4, Z), COBALT)


@sculpt("weapon:bubble-gun", grain=0.0018, crowd=0.016)
def bubble_gun(toy: Toy) -> None:
    """Canted, so that grip and trigger show from above."""
    with toy.posed(z=40):
        toy.add(box((0, 0, -0.3), (0.32, 0.36, 1.1), 0.08), BUBBLEGUM)
        toy.add(rod((0, 0.02, 0.2), (0, 0.02, 0.58), 0.105, 0.08), TEAL)
        toy.add(ring((0, 0.02, 0.76), 0.2, 0.045, Z), YELLOW)
        toy.add(tube([(0, -0.1, 0.2), (0, -0.18, 0.5), (0, -0.18, 0.76)], 0.035, smooth=False), YELLOW)
        with toy.posed((0, -0.1, -0.6), x=16):
            toy.add(box((0, -0.32, 0), (0.23, 0.76, 0.32), 0.07), TEAL)
            with toy.only("close"):
                toy.add(box((0, -0.69, 0.01), (0.27, 0.1, 0.39), 0.04), BUBBLEGUM)
                toy.add(box((0, -0.35, 0), (0.26, 0.42, 0.17), 0.04), CREAM)
        guard = [(0, -0.15, 0), (0, -0.42, -0.04), (0, -0.5, -0.16), (0, -0.5, -0.6)]
        toy.add(tube(guard, 0.035, smooth=False), YELLOW)
        with toy.only("close"):
            toy.add(tube([(0, -0.15, -0.26), (0, -0.28, -0.27), (0, -0.38, -0.18)], (0.055, 0.03)), WHITE)
            toy.add(rod((0, 0.02, 0.24), (0, 0.02, 0.31), 0.14, bevel=0.02), YELLOW)
            toy.add(limb((0, 0.12, -0.78), (0, 0.25, -0.9), 0.05), YELLOW)
            for y, z, radius in ((-0.02, -0.6, 0.085), (0.03, -0.38, 0.06), (-0.02, -0.21, 0.04)):
                toy.add(ring((0.16, y, z), radius, 0.016, X).pair(), WHITE)
        with toy.posed((0, 0.15, -0.42), x=-14):
            _soap_bottle(toy)
    with toy.moving(bounce(0.04, 1.1)):
        _bubble(toy, (-0.52, 0.42, 0.86), 0.24)
        _bubble(toy, (-0.6, 0.72, 0.5), 0.13)
        _bubble(toy, (-0.42, -0.04, 0.96), 0.1)


def _soap_bottle(toy: Toy) -> None:
    """Screwed in neck down, at the origin."""
    bottle = toy.add(lathe([(0.08, 0), (0.08, 0.12), (0.17, 0.2), (0.17, 0.56)], bevel=0.04), "#30b4ff")
    bottle.paint(WHITE, box((0, 0.37, 0), (1, 0.18, 1)))
    with toy.only("close"):
        toy.add(rod(ORIGIN, (0, 0.1, 0), 0.115, bevel=0.02), YELLOW)
        toy.add(ring((0, 0.37, 0.165), 0.045, 0.014, Z).around(4).turn(y=45), BUBBLEGUM)


def _bubble(toy: Toy, at: Point, radius: float) -> None:
    """Tinted and glinting, since clear glass vanishes on the dark mat."""
    with toy.posed(at, size=radius):
        with toy.only("crowd"):
            toy.add(ball(ORIGIN, 0.85).sides(12 if radius > 0.2 else 8), "#a8e4ff")
        with toy.only("close"):
            film = toy.add(ball(ORIGIN, 1), "#58d0ff", SOAP)
            film.airbrush("#ff5ad8", ball((0.7, -0.7, 0.2), 0.3), 0.8)
            glint = [(-0.68, 0.3, 0.67), (-0.5, 0.62, 0.6), (-0.15, 0.82, 0.55)]
            toy.add(tube(glint, (0.04, 0.085, 0.04)), WHITE)
            toy.add(ring(ORIGIN, 1, 0.035, (0.4, 0.5, 0.8)), "#c8f0ff")
