"""Three reels of thread, a threaded needle and a button."""

import numpy as np

from playbench.workshop.kit import MATTE, ORIGIN, Toy, ball, lathe, ring, rod, sculpt, tube
from playbench.workshop.palette import CREAM, PINK, STEEL
from playbench.workshop.sculpted.body import FOIL
from playbench.workshop.sculpted.props.fittings import BEECH, VARNISH, WALNUT

SCARLET, PEACOCK = "#e8321c", "#05938f"


@sculpt("prop:spools", grain=0.003, crowd=0.016, shade=0.7)
def spools(toy: Toy) -> None:
    with toy.posed((0, 0, -2)):
        _spool(toy, SCARLET, "#7a0c08", windings=21)
    with toy.posed((4.9, 0, 0.6), y=100, size=0.68):
        _spool(toy, PEACOCK, "#023c44", windings=15)
    with toy.posed((-4.6, 1.5, 0.6), x=90, y=32, size=0.5):
        _spool(toy, "#ffa800", "#a04a00", windings=12)
    with toy.only("close"):
        loose = [
            (-0.6, 4.4, 0.35),
            (0.9, 3, 0.6),
            (1.4, 1.1, 1.3),
            (0.6, 0.12, 2.6),
            (1.4, 0.12, 4.2),
            (3.2, 0.3, 4.2),
            (4.2, 0.12, 5.1),
        ]
        toy.add(tube(loose, 0.11).sides(4), SCARLET, MATTE)
        with toy.posed((3.2, 0.2, 4.2), y=-68):
            eye = ring(ORIGIN, 0.22, 0.09).scale((1, 1, 2))
            toy.add(eye + rod((0, 0, 0.4), (0, 0, 4.6), 0.16, 0.03), STEEL, FOIL)
        holes = rod((0.3, -1, 0), (0.3, 1, 0), 0.14).around(4)
        button = lathe([(1.05, 0), (1.05, 0.3), (0.85, 0.36), (0.7, 0.2)]) - holes
        toy.add(button.move(5.9, 0, 4), PINK)


def _spool(toy: Toy, thread: str, shadow: str, windings: int) -> None:
    """8 tall. The windings lean a little, so that they read as one spiral."""
    flange = [(2.8, 0), (3, 0.2), (3, 0.55), (2.1, 1.25)]
    with toy.only("close"):
        reel = lathe([*flange, *((r, 8 - y) for r, y in reversed(flange))]).coarser(0.55)
        toy.add(reel - rod((0, 6, 0), (0, 9, 0), 0.5), BEECH, VARNISH).airbrush(
            WALNUT, ball((0, 6, 0), 1), 0.6
        )
        label = rod((0, 7.9, 0), (0, 8.04, 0), 2.05) - rod(ORIGIN, (0, 9, 0), 0.62)
        toy.add(label, CREAM, MATTE).paint(thread, rod(ORIGIN, (0, 9, 0), 1.8) - rod(ORIGIN, (0, 9, 0), 1.55))
        along = np.linspace(0, 1, 2 * windings + 1)
        core = np.c_[2.3 + 0.2 * np.sin(np.pi * along), 0.9 + 6.2 * along]
        wound = core + np.outer(np.arange(len(along)) % 2, (0.14, 0))
        with toy.posed((0.14, 0, 0), z=2):
            toy.add(lathe(wound).sides(18), thread, MATTE).airbrush(shadow, lathe(core), 0.12)
    with toy.only("crowd"):
        waist = [(3, 0), (3, 0.55), (2, 1.25), (2, 6.75), (3, 7.45), (3, 8)]
        toy.add(lathe(waist).sides(14), BEECH, VARNISH)
        toy.add(rod((0, 0.9, 0), (0, 7.1, 0), 2.5).sides(14), thread, MATTE)
        toy.add(rod((0, 7.5, 0), (0, 8.04, 0), 1.9).sides(12), CREAM, MATTE)
        toy.add(rod((0, 7.5, 0), (0, 8.08, 0), 0.6).sides(7), WALNUT, MATTE)
