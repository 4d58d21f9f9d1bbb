"""A toymaker's tray of spares, with a robot's head looking up out of it."""

from playbench.workshop.kit import (
    MATTE,
    ORIGIN,
    Shape,
    Toy,
    ball,
    box,
    helix,
    lathe,
    rod,
    sculpt,
    slab,
    star,
    tube,
)
from playbench.workshop.palette import BLUE, CREAM, GREEN, INK, PINK, RED, STEEL, TEAL, YELLOW
from playbench.workshop.sculpted.body import FOIL
from playbench.workshop.sculpted.props.fittings import OAK, OLD_BRASS, VARNISH


@sculpt("prop:tray", grain=0.0016, crowd=0.016)
def tray(toy: Toy) -> None:
    toy.add(box((0, 0.9, 0), (14, 1.8, 10), 0.2) - box((0, 2, 0), (13, 3.4, 9)), OAK, VARNISH)
    toy.add(box((0, 0.3, 0), (13.2, 0.3, 9.2)), "#0d4034", MATTE)
    toy.add(box((-0.6, 0.9, 0), (0.35, 1.2, 9.2)) + box((3, 0.9, 0.5), (7.2, 1.2, 0.35)), OAK, VARNISH)
    toy.add(box((6.6, 1.45, 4.6), (0.95, 0.85, 0.95)).pair().pair(2), OLD_BRASS, FOIL)
    toy.add(_gear(2.1, 12).move(-4.1, 0.7, -2.1), OLD_BRASS, FOIL)
    with toy.only("close"):
        toy.add(_gear(1.3, 8).turn(z=18).move(-2.2, 1.35, -0.6), "#d9622b", FOIL)
    with toy.posed((-4.4, 0.95, 1.9), x=-8, y=62):
        bow = rod((0.85, -0.15, -0.5), (0.85, 0.15, -0.5), 0.95, bevel=0.08) - rod(
            (0.95, -1, -0.5), (0.95, 1, -0.5), 0.42
        )
        toy.add(bow.pair() + rod((0, 0, -0.7), (0, 0, 2.6), 0.28), STEEL, FOIL)
    with toy.posed((1.6, 1.75, -2.1), x=-42, y=12):
        _robot_head(toy)
    with toy.posed((5, 1.3, -2.6), x=14, z=20):
        toy.add(lathe([(1.1, -0.4), (1.35, -0.2), (1.35, 0.25), (1.1, 0.45), (0.8, 0.3)]), INK, MATTE)
        toy.add(lathe([(0.85, 0.2), (0.7, 0.42), (0.25, 0.42), (0.2, 0.65)]), RED)
    for x, z, colour in (
        (0.5, 1.6, RED),
        (0.7, 3.5, YELLOW),
        (2.1, 1.7, BLUE),
        (5.6, 1.6, GREEN),
        (3.9, 1.6, PINK),
    ):
        toy.add(ball((x, 1.15, z), 0.72), colour)
    with toy.only("close"):
        toy.add(
            tube(helix(0.62, 3.8, 6), 0.13, smooth=False).sides(5).turn(z=-90, y=6).move(2, 1.2, 3.5),
            STEEL,
            FOIL,
        )
        toy.add(slab(star(5, 0.95, 0.48), 0.35, 0.08).turn(x=-75).move(-1.9, 0.85, 3.5), YELLOW)


def _gear(radius: float, teeth: int) -> Shape:
    tooth = slab(
        [(-0.32, radius - 0.5), (0.32, radius - 0.5), (0.17, radius + 0.1), (-0.17, radius + 0.1)], 0.4
    )
    wheel = rod((0, -0.2, 0), (0, 0.2, 0), radius - 0.35) + tooth.turn(x=90).around(teeth)
    windows = rod((0.48 * radius, -1, 0), (0.48 * radius, 1, 0), 0.2 * radius).around(teeth // 3 + 1)
    return wheel - windows + rod(ORIGIN, (0, 0.45, 0), 0.18 * radius)


def _robot_head(toy: Toy) -> None:
    toy.add(box(ORIGIN, (3, 2.4, 2.2), 0.4), TEAL)
    toy.add(box((0, -0.62, 1.1), (1.5, 0.4, 0.12)), CREAM)
    for _ in toy.both_sides():
        toy.add(rod((0.68, 0.28, 1), (0.68, 0.28, 1.3), 0.52, bevel=0.08), CREAM)
        toy.add(rod((0.6, 0.3, 1), (0.6, 0.3, 1.36), 0.26), INK, MATTE)
    with toy.only("close"):
        toy.add(rod((-1.8, 0, 0), (1.8, 0, 0), 0.42, bevel=0.1) + ball((0, 2.1, 0), 0.3), RED)
        toy.add(rod(ORIGIN, (0, 2, 0), 0.09), STEEL, FOIL)
        for x in (-0.4, 0, 0.4):
            toy.add(box((x, -0.62, 1.12), (0.07, 0.4, 0.12)), INK)
