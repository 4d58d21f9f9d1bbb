"""A sprung brass lamp that peers over the mat."""

from playbench.workshop.kit import (
    MATTE,
    METAL,
    ORIGIN,
    Toy,
    ball,
    curve,
    helix,
    lathe,
    ring,
    rod,
    sculpt,
    tube,
)
from playbench.workshop.palette import CORAL, STEEL
from playbench.workshop.sculpted.body import FOIL
from playbench.workshop.sculpted.props.fittings import OLD_BRASS, TARNISH, VARNISH, WALNUT

ENAMEL = "#0b5b52"


@sculpt("prop:lamp", grain=0.001, crowd=0.007, shade=0.35)
def lamp(toy: Toy) -> None:
    with toy.posed((0, 0, -3)):
        _base(toy)
    with toy.posed((0, 3.6, -3), x=-20):
        _arm(toy, 10.6)
    with toy.posed((0, 13.56, -6.63), x=44):
        _arm(toy, 10.4)
    with toy.posed((0, 21.4, 1.9), x=-44):
        _shade(toy)


def _base(toy: Toy) -> None:
    toy.add(lathe([(4.7, 0), (4.7, 0.8)], bevel=0.25), WALNUT, VARNISH)
    dome = [(4.2, 0.7), (4.2, 1.15), (3.7, 1.25), (2.6, 1.85), (1.2, 2.15), (0.75, 2.6), (0.75, 3.2)]
    toy.add(lathe(dome), OLD_BRASS, FOIL)
    with toy.only("close"):
        toy.add(rod((0, 1.4, 2.7), (0, 2.1, 2.95), 0.65), TARNISH, FOIL)
        toy.add(rod((0, 1.4, 2.7), (0, 2.55, 3.11), 0.45, bevel=0.15), CORAL)
        flex = [(0, 0.5, -4.4), (0.6, 0.22, -5.6), (3, 0.22, -5.6), (4.9, 0.22, -3.2), (5.2, 0.22, 0.4)]
        toy.add(tube(flex, 0.22).coarser(2), CORAL, MATTE)


def _arm(toy: Toy, reach: float) -> None:
    """Rises along Y from a knuckle at the origin."""
    toy.add(rod((-0.45, 0, 0), (0.45, 0, 0), 1.15, bevel=0.1), ENAMEL)
    for _ in toy.both_sides():
        toy.add(rod((0.68, 0, 0), (0.68, reach, 0), 0.3).sides(8), OLD_BRASS, FOIL)
        toy.add(rod((0.4, 0, 0), (1.15, 0, 0), 0.85, 0.7, bevel=0.1), OLD_BRASS, FOIL)
    with toy.only("close"):
        toy.add(rod((-1.45, 0, 0), (1.45, 0, 0), 0.4).sides(6), STEEL, METAL)
        toy.add(rod((-0.7, 0.68 * reach, 0), (0.7, 0.68 * reach, 0), 0.2).sides(6), OLD_BRASS, FOIL)
        with toy.posed((0, 0.6, 1.15), x=-10):
            toy.add(tube(helix(0.42, 3.6, 7), 0.12, smooth=False).sides(4), STEEL, FOIL)
            toy.add(rod((0, 3.4, 0), (0, 0.64 * reach, 0), 0.1).sides(4), STEEL, FOIL)


def _shade(toy: Toy) -> None:
    """Hangs from the origin and shines down."""
    bell = curve([(4.7, -5.6), (4.25, -3.7), (2.9, -2), (1.3, -1.2)])
    hollow = lathe([(4.5, -5.8), *(bell * (0.95, 1) - (0, 0.2))])
    toy.add(lathe(bell) - hollow, OLD_BRASS, FOIL)
    toy.add(lathe([(1.5, -1.5), (1.5, 0.9), (1.05, 1.7), (0.35, 1.9), (0.35, 2.5)], bevel=0.15), ENAMEL)
    toy.add(rod((-1.1, 0.65, -1.2), (1.1, 0.65, -1.2), 0.8, bevel=0.1), OLD_BRASS, FOIL)
    toy.add(ball((0, -4.9, 0), 1.7), "#ffdf70", MATTE)
    lining = bell * (0.94, 1) - (0, 0.2)
    toy.add((lathe(lining[8:]) - lathe(lining * (0.97, 1) - (0, 0.1))).coarser(2), "#ffb02e", MATTE)
    with toy.only("close"):
        toy.add(ring((0, -5.6, 0), 4.62, 0.22) + ring((0, -1.3, 0), 1.55, 0.2), OLD_BRASS, FOIL)
        toy.add(rod(ORIGIN, (0, -3.6, 0), 0.75), OLD_BRASS, FOIL)
