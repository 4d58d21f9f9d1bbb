"""A painted beech engine, hauling alphabet blocks and marbles along +X."""

from playbench.workshop.kit import ORIGIN, Toy, X, arc, ball, box, lathe, ring, rod, sculpt, slab
from playbench.workshop.kit.space import vector
from playbench.workshop.palette import BLUE, CORAL, CREAM, GREEN, NAVY, RED, TEAL, YELLOW
from playbench.workshop.sculpted.body import FOIL
from playbench.workshop.sculpted.props.fittings import BEECH, OLD_BRASS, VARNISH, WALNUT

AMBER = "#ffa800"


@sculpt("prop:train", grain=0.0012, crowd=0.012)
def train(toy: Toy) -> None:
    toy.add(box((-2, 1.6, 0), (14, 0.3, 0.6)), WALNUT, VARNISH)
    with toy.posed((5.6, 0, 0)):
        _engine(toy)
    with toy.posed((-2.2, 0, 0)):
        _wagon(toy)
        for at, turn, letter, colour in (
            ((-1.2, 3.3, 0), 4, "D", BLUE),
            ((1.2, 3.3, 0), -5, "D", GREEN),
            ((-0.1, 5.5, 0), 14, "O", CORAL),
        ):
            with toy.posed(at, y=turn):
                _block(toy, letter, colour)
    with toy.posed((-8.4, 0, 0)):
        _wagon(toy)
        toy.add(box((0, 3.1, 0), (4.9, 1.9, 3.7), 0.18) - box((0, 4, 0), (4.2, 1.6, 3)), TEAL).paint(
            CREAM, box((0, 3.1, 0), (6, 0.4, 6)) - box((0, 3, 0), (4.5, 2, 3.3))
        )
        for marble, colour in (((-1.1, 4.1, 0.4), YELLOW), ((1.1, 4.1, 0.45), RED), ((0, 4.7, -0.6), BLUE)):
            toy.add(ball(marble, 1), colour)


def _engine(toy: Toy) -> None:
    toy.add(box((0, 1.9, 0), (8.8, 0.9, 3.6), 0.18), BEECH, VARNISH)
    toy.add(rod((-1.2, 4, 0), (3.4, 4, 0), 1.75), RED)
    toy.add(lathe([(1.85, 0), (1.85, 0.7), (1.2, 1.15), (0, 1.3)], 0.12).turn(z=-90).move(3.1, 4), NAVY)
    funnel = lathe([(0.62, 5.4), (0.62, 6.6), (1.2, 7.7), (1.2, 8.3), (0.8, 8.3), (0.5, 7.4)], 0.12)
    toy.add(funnel.move(2.6), NAVY).paint(
        AMBER, box((2.6, 8.1, 0), (3, 0.9, 3)) - rod((2.6, 7, 0), (2.6, 9, 0), 0.85)
    )
    toy.add(lathe([(0.7, 5.5), (0.65, 6.3), (0.4, 6.65), (0, 6.75)]).move(0.4), OLD_BRASS, FOIL)
    window = slab([(-0.8, 4.7), (0.8, 4.7), *(arc(0.8, 0, 180) + vector((0, 5.7)))], 5)
    cab = box((0, 4.7, 0), (3.2, 4.8, 3.7), 0.18) - window
    toy.add(cab.move(-2.6), BLUE).paint(CREAM, window.scale((1.25, 1.22, 1), about=(0, 5.6, 0)).move(-2.6))
    toy.add(
        slab([(-2.3, 6.9), (2.3, 6.9), (2.3, 7.3), (1.1, 7.8), (-1.1, 7.8), (-2.3, 7.3)], 4.1, 0.12, 0.6)
        .turn(y=90)
        .move(-2.6),
        RED,
    )
    toy.add(slab([(4.2, 0.5), (5.6, 0.5), (4.6, 2.1), (4.2, 2.1)], 3.6, 0.12), AMBER)
    _axle(toy, -2.4, 1.9, RED)
    for x in (0.9, 3.1):
        _axle(toy, x, 1.05, RED)
    with toy.only("close"):
        for x in (-0.6, 1.5):
            toy.add(rod((x - 0.15, 4, 0), (x + 0.15, 4, 0), 1.85), OLD_BRASS, FOIL)
        toy.add(ring((4.4, 4, 0), 0.55, 0.14, X), OLD_BRASS, FOIL)
        toy.add(ball((4.4, 4, 0), (0.35, 0.5, 0.5)), CREAM)
        toy.add(box((0.5, 1.35, 2.62), (5.8, 0.32, 0.14)).turn(z=-3).pair(2), OLD_BRASS, FOIL)


def _wagon(toy: Toy) -> None:
    toy.add(box((0, 1.8, 0), (5.4, 0.8, 3.6), 0.18), BEECH, VARNISH)
    for x in (-1.5, 1.5):
        _axle(toy, x, 1.1, NAVY)


def _axle(toy: Toy, x: float, radius: float, colour: str) -> None:
    turned = [
        (radius, 0),
        (radius, 0.45),
        (radius - 0.14, 0.62),
        (0.76 * radius, 0.62),
        (0.66 * radius, 0.45),
    ]
    for side in (90, -90):
        with toy.posed((x, radius, 0), x=side), toy.posed((0, 1.85, 0)):
            with toy.only("close"):
                toy.add(lathe(turned), colour)
                toy.add(
                    rod((0, 0.4, 0), (0, 0.75, 0), 0.42 * radius, 0.24 * radius).sides(10), BEECH, VARNISH
                )
            with toy.only("crowd"):
                toy.add(rod(ORIGIN, (0, 0.6, 0), radius).sides(8), colour)


def _block(toy: Toy, letter: str, colour: str) -> None:
    bowl = arc(0.62) if letter == "O" else [(-0.5, 0.62), (-0.5, -0.62), *(arc(0.62, -90, 90) - (0.05, 0))]
    toy.add(box(ORIGIN, 2.2, 0.14), BEECH, VARNISH)
    for size in ((1.75, 1.75, 2.26), (2.26, 1.75, 1.75), (1.75, 2.26, 1.75)):
        toy.add(box(ORIGIN, size), colour)
    with toy.only("close"):
        glyph = slab(bowl, 0.14) - slab(bowl, 1).scale((0.42, 0.52, 1))
        toy.add(glyph.move(z=1.16).around(2), CREAM)
