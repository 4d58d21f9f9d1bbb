"""The shell, and the crate that it might come in."""

import numpy as np

from playbench.workshop.kit import ORIGIN, Toy, box, curve, join, sculpt, slab, star
from playbench.workshop.palette import CREAM, STEEL
from playbench.workshop.sculpted.body import FOIL, GOLD
from playbench.workshop.sculpted.island.running_gear import IRON, RUBBER, rivet, turned

TURQUOISE, OCHRE = "#04bfb0", "#ffb800"


@sculpt("shell", grain=0.002, crowd=0.012)
def shell(toy: Toy) -> None:
    case = [(0.48, -1), (0.48, -0.88), (0.38, -0.86), (0.38, -0.78), (0.45, -0.74), (0.45, 0.2)]
    toy.add(turned(case, 0.02), GOLD, FOIL)
    toy.add(turned(curve([(0.43, 0.15), (0.33, 0.55), (0, 1)]), 0), RUBBER)
    toy.add(turned([(0.485, -0.08), (0.485, 0.2)], 0.03), TURQUOISE)
    with toy.only("close"):
        toy.add(turned([(0.47, -0.24), (0.47, -0.17)], 0.01), TURQUOISE)


@sculpt("crate", grain=0.004, crowd=0.03)
def crate(toy: Toy) -> None:
    with toy.posed((0, 1.7, 0)):
        toy.add(box(ORIGIN, 2.9), "#f59c00")
        toy.add(box(ORIGIN, 3.2, 0.09) - join(*(box(ORIGIN, 2.1 + 2 * axis) for axis in np.eye(3))), OCHRE)
        for x, y in ((0, 0), (0, 90), (0, 180), (0, 270), (-90, 0)):
            with toy.posed(x=x, y=y), toy.posed((0, 0, 1.45)):
                toy.add(slab(star(4, 1, 0.71), 0.16), TURQUOISE)
                toy.add(slab(star(5, 0.55, 0.25), 0.3), CREAM)
                with toy.only("close"):
                    toy.add(rivet(0.11).turn(x=90).move(1.27, 1.27, 0.25).pair().pair(1), STEEL, FOIL)
        toy.add(box((1.27, 1.27, 1.27), 0.86, 0.1).around(4).pair(1), IRON)
