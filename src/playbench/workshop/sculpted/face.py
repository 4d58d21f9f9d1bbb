"""Eyes and mouths, for a head that is drawn facing +Z."""

from collections.abc import Sequence
from typing import NamedTuple

from playbench.workshop.kit import ORIGIN, Points, Shape, Toy, ball, box, lathe, limb, rod, seat, stencil
from playbench.workshop.kit.space import vector
from playbench.workshop.kit.toy import Part
from playbench.workshop.palette import INK, MAROON, WHITE

TONGUE = "#ff4565"


def spot(x: float, y: float, width: float, height: float | None = None) -> Shape:
    """An oval region to paint, seen from the front. Its sizes are radii."""
    return rod(ORIGIN, (0, 0, 4), width).scale((1, (height or width) / width, 1)).move(x, y)


class Eye(NamedTuple):
    width: float
    height: float
    bulge: float
    iris: str = INK
    pupil: float = 0.62
    """The iris, as a share of the eye. At 1 no white shows."""
    gaze: tuple[float, float] = (0.14, 0)
    """Inwards and upwards, as shares of the eye."""
    lid: str | None = None
    droop: float = 0.3
    """How much of the eye the lid covers."""
    scowl: float = 0
    """The lid's slant down towards the nose, in degrees."""

    def set_in(self, toy: Toy, head: Shape, x: float, y: float) -> None:
        for side in (1, -1):
            with toy.placed(seat(head, side * x, y, lift=-0.1 * self.bulge)):
                self.draw(toy, side)

    def draw(self, toy: Toy, side: int) -> None:
        """About the origin. The glints fall the same way on both sides."""
        w, h = self.width, self.height
        x, y = -side * self.gaze[0] * w, self.gaze[1] * h
        r, tall = self.pupil * w * 0.88, self.pupil * h * 0.88
        globe = toy.add(ball(ORIGIN, (w, h, self.bulge)), WHITE if self.pupil < 1 else INK)
        if self.pupil < 1:
            globe.paint(INK, spot(x, y, 1.12 * r, 1.12 * tall))
        if self.iris != INK:
            globe.paint(self.iris, spot(x, y, 0.94 * r, 0.94 * tall))
            globe.paint(INK, spot(x, y + 0.14 * tall, 0.7 * r, 0.76 * tall))
        globe.paint(WHITE, spot(x - 0.32 * r, y + 0.34 * tall, 0.33 * r).sides(12))
        globe.paint(WHITE, spot(x + 0.4 * r, y - 0.36 * tall, 0.15 * r).sides(8))
        if self.lid:
            above = box((0, 1 + h * (1 - 2 * self.droop), 0), 2).turn(z=side * self.scowl)
            lid = ball(ORIGIN, vector((w, h, self.bulge)) + 0.13 * w) & above
            toy.add(lid, self.lid).paint(INK, box(ORIGIN, 1.9) - above.move(y=0.2 * w))


def open_mouthed(
    toy: Toy,
    head: Shape,
    colour: str,
    lips: Points,
    teeth: float = 0,
    tongue: bool = True,
    under: Sequence[tuple[str, Shape]] = (),
) -> Part:
    """Adds a head with a mouth sunk inside the outline `lips`.

    `teeth` is the share of it that they fill. `under` is paint that goes on before the mouth's.
    """
    low, high = vector(lips).min(0), vector(lips).max(0)
    (x, y), (width, height) = (low + high) / 2, high - low
    opening = stencil(lips, corner=0.015)
    part = toy.add(head - (opening - head.move(z=-0.035)), colour)
    part.coats += under
    part.paint(MAROON, opening.scale((1 + 0.024 / width, 1 + 0.024 / height, 1), about=(x, y, 0)))
    inner = opening.scale((0.96, 0.94, 1), about=(x, y, 0))
    if tongue:
        part.paint(TONGUE, inner & spot(x, low[1], 0.3 * width, 0.42 * height))
    if teeth:
        part.paint(WHITE, inner & box((x, high[1], 2), (4, 2 * teeth * height, 4)))
    return part


def glare(toy: Toy, side: int, radius: float, iris: str) -> None:
    """A monster's eye under its brow, about the origin, in both scenes."""
    with toy.posed(size=radius):
        with toy.only("close"):
            Eye(1, 1.05, 0.75, iris, 0.55, (0.18, -0.12)).draw(toy, side)
            toy.add(limb((-0.85 * side, 0.4, 0.6), (0.95 * side, 1.15, 0.3), 0.3, 0.36), INK)
        with toy.only("crowd"):
            toy.add(lathe([(1.15, -0.3), (0.85, 0.5), (0, 0.75)]).sides(7).turn(x=90), WHITE)
            toy.add(rod((-0.15 * side, -0.05, 0.6), (-0.15 * side, -0.05, 0.9), 0.5, 0).sides(6), INK)
            toy.add(rod((-1.1 * side, 0.4, 0.6), (1.2 * side, 1.2, 0.2), 0.36).sides(3), INK)
