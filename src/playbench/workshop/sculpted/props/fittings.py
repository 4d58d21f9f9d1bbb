"""The timbers and brasswork that the props share."""

from playbench.workshop.kit import ORIGIN, Finish, Shape, Toy, box, lathe, rod, slab, star
from playbench.workshop.sculpted.body import FOIL

BEECH, OAK, WALNUT = "#d18c40", "#b0621f", "#55260e"
OLD_BRASS, TARNISH = "#e09c1c", "#5e3608"
VARNISH = Finish("varnish", 0.45)


def screw(toy: Toy, radius: float, turn: float) -> None:
    """A domed, slotted head that stands on the origin."""
    head = lathe([(1, -0.2), (1, 0.15), (0.7, 0.45), (0, 0.58)]).sides(12)
    slot = box((0, 0.7, 0), (3, 1, 0.3))
    with toy.posed(y=turn, size=radius):
        toy.add(head - slot, "#ffd166", FOIL).paint(TARNISH, box((0, 0.6, 0), (3, 1, 0.32)))


def rosette(toy: Toy, radius: float) -> None:
    """A brass flower on the origin, facing +Z."""
    petal = lathe([(0.24, 0), (0.17, 0.13), (0, 0.19)]).sides(7).scale((1.45, 1, 1)).move(0.6, 0.06)
    with toy.posed(x=90, size=radius):
        with toy.only("close"):
            toy.add(rod(ORIGIN, (0, 0.07, 0), 0.84).sides(8), TARNISH, FOIL)
            toy.add(petal.around(8) + _boss(0.3, 10), OLD_BRASS, FOIL)
        with toy.only("crowd"):
            toy.add(slab(star(8, 0.95, 0.6), 0.3).turn(x=90), OLD_BRASS, FOIL)


def _boss(radius: float, sides: int) -> Shape:
    return lathe([(1, 0), (1, 0.6), (0.65, 1.1), (0, 1.3)]).sides(sides).scale(radius)
