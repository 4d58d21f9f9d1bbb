"""A walnut chest, a painted casket and a round tin, stacked askew."""

from playbench.workshop.kit import ORIGIN, Toy, box, lathe, ring, rod, sculpt
from playbench.workshop.palette import CREAM
from playbench.workshop.sculpted.body import FOIL
from playbench.workshop.sculpted.props.fittings import OLD_BRASS, VARNISH, WALNUT, rosette


@sculpt("prop:boxes", grain=0.003, crowd=0.02)
def boxes(toy: Toy) -> None:
    _chest(toy, 11, 4.2, 8, WALNUT, "#8f4516")
    for x in (-2.6, 2.6):
        with toy.posed((x, 1.6, 4.05)):
            rosette(toy, 1.05)
    for _ in toy.both_sides():
        with toy.only("close"):
            toy.add(
                box((5.55, 2.1, 0), (0.25, 0.6, 1.2)) + ring((5.7, 1.4, 0), 0.75, 0.13, (1, 0.15, 0)),
                OLD_BRASS,
                FOIL,
            )
    with toy.posed((-0.9, 4.2, -0.3), y=14):
        _chest(toy, 7.4, 2.9, 5.6, "#06504f", "#0a7d78")
        for x in (-1.8, 1.8):
            with toy.posed((x, 1.1, 2.85)):
                rosette(toy, 0.68)
    with toy.posed((-0.2, 7.1, -0.2)):
        toy.add(rod(ORIGIN, (0, 1.2, 0), 2), CREAM).paint(
            "#dc3418", box(ORIGIN, (5, 4, 0.55)).around(3).turn(y=10)
        )
        toy.add(lathe([(2.15, 1), (2.15, 1.55)], bevel=0.14), "#dc3418")
        with toy.posed((0, 1.55, 0), x=-90):
            rosette(toy, 1.3)


def _chest(toy: Toy, width: float, height: float, depth: float, frame: str, panel: str) -> None:
    lid = 0.72 * height
    toy.add(box((0, lid / 2, 0), (width, lid, depth), 0.12), frame, VARNISH)
    toy.add(
        box((0, (lid + height) / 2, 0), (width + 0.2, height - lid - 0.06, depth + 0.2), 0.2), frame, VARNISH
    )
    toy.add(box((0, height - 0.1, 0), (width - 1.6, 0.26, depth - 1.6)), panel, VARNISH)
    for size in ((width - 2, 0.68 * lid, depth + 0.12), (width + 0.12, 0.68 * lid, depth - 2)):
        toy.add(box((0, 0.52 * lid, 0), size), panel, VARNISH)
    toy.add(box((0, lid, 0), (width + 0.28, 0.13, depth + 0.28)), OLD_BRASS, FOIL)
    toy.add(box((0, lid - 0.1, depth / 2 + 0.1), (0.8, 0.3 * height, 0.26), 0.1), OLD_BRASS, FOIL)
    with toy.only("close"):
        toy.add(rod((0, lid - 0.35, 0), (0, lid - 0.35, depth / 2 + 0.25), 0.15), WALNUT)
    for y, grow in ((0.33, 0), (height - 0.3, 0.1)):
        cap = box((width / 2 + grow - 0.36, y, depth / 2 + grow - 0.36), (0.86, 0.66, 0.86), 0.12).sides(8)
        toy.add(cap.pair().pair(2), OLD_BRASS, FOIL)
