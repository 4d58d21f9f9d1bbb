"""A design: the function that assembles a slot's toy, and how finely it is to be tessellated."""

from collections.abc import Callable
from typing import NamedTuple

from playbench.workshop.kit.tessellation import Patch, shadowed, tessellate
from playbench.workshop.kit.toy import Toy

Assemble = Callable[[Toy], None]


class Design(NamedTuple):
    slot: str
    assemble: Assemble
    grain: float
    crowd: float | None
    shade: float

    def scenes(self, size: float, fineness: float = 1) -> dict[str, list[Patch]]:
        toy = Toy()
        self.assemble(toy)
        close = [part for part in toy.parts if part.only != "crowd"]
        # Shade is kept at the corners, so big faces are divided to hold it.
        scenes = {"close": tessellate(close, size * self.grain / fineness, size / 7 if self.shade else None)}
        if self.shade:
            scenes["close"] = shadowed(scenes["close"], self.shade)
        if self.crowd:
            scenes["crowd"] = tessellate(
                [part for part in toy.parts if part.only != "close"], size * self.crowd
            )
            if self.shade:
                scenes["crowd"] = shadowed(scenes["crowd"], self.shade / 2)
        return scenes


def sculpt(
    slot: str, grain: float = 0.001, crowd: float | None = None, shade: float = 0.8
) -> Callable[[Assemble], Design]:
    """Marks a function as the design for a slot, drawn at about the slot's size.

    `grain` is how far a facet may stray, as a share of that size: twice the grain is half the triangles.
    `crowd` is the grain of a second, cheap scene. `shade` is the depth of the baked occlusion, from 0 to 1.
    """
    return lambda assemble: Design(slot, assemble, grain, crowd, shade)


def sketch(slot: str, grain: float = 0.005) -> Callable[[Assemble], Design]:
    """The same for the simple set: coarse, and with no baked shade."""
    return sculpt(slot, grain, shade=0)
