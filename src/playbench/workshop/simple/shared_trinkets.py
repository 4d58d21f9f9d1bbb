"""Trinkets that need a friend."""

from playbench.workshop.kit import Toy, Z, box, ring, rod, sketch
from playbench.workshop.palette import BLUE, CORAL, PINK, RED, STEEL, TEAL, YELLOW

COARSE = 0.01


@sketch("trinket:skipping-rope", COARSE)
def skipping_rope(toy: Toy) -> None:
    toy.add(ring((0, 0.2, 0), 0.52, 0.07, Z) - box((0, -0.5, 0), (2, 1, 1)), PINK)
    for x, colour in ((-0.5, TEAL), (0.5, CORAL)):
        toy.add(rod((x, -0.72, 0), (x, 0.05, 0), 0.16), colour)


@sketch("trinket:tin-can-phone", COARSE)
def tin_can_phone(toy: Toy) -> None:
    for x, colour in ((-0.45, RED), (0.45, BLUE)):
        toy.add(rod((x, -0.2, 0), (x, 0.55, 0), 0.3), STEEL).paint(colour, box((x, 0.17, 0), (1, 0.4, 1)))
    toy.add(ring((0, -0.15, 0), 0.45, 0.04, Z) - box((0, 0.4, 0), (2, 1, 1)), YELLOW)


@sketch("trinket:foam-hand", COARSE)
def foam_hand(toy: Toy) -> None:
    toy.add(box((0, -0.15, 0), (0.9, 0.7, 0.3)) + box((-0.55, -0.15, 0), (0.4, 0.22, 0.3)), YELLOW)
    for x in (-0.36, -0.12, 0.12, 0.36):
        toy.add(box((x, 0.45, 0), (0.18, 0.6, 0.3)), YELLOW)
    toy.add(box((0, -0.62, 0), (0.7, 0.26, 0.36)), BLUE)
