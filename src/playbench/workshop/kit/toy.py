"""A toy on the bench: shapes with their paint, pose and motion."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, Self

import numpy as np

from playbench.workshop.kit.motion import Motion
from playbench.workshop.kit.shapes.shape import Shape
from playbench.workshop.kit.space import ORIGIN, Array, Point, placement, rotation


class Finish(NamedTuple):
    name: str
    roughness: float
    metalness: float = 0
    opacity: float = 1
    picture: bytes | None = None
    """A WebP laid over the part from above, edge to edge, and tinted by its colour."""


GLOSS = Finish("gloss", 0.3)
MATTE = Finish("matte", 0.75)
METAL = Finish("metal", 0.3, metalness=1)
GLASS = Finish("glass", 0.04, opacity=0.1)

Scene = Literal["close", "crowd"]


@dataclass(eq=False)
class Part:
    shape: Shape
    colour: str
    finish: Finish
    pose: Array
    motion: Motion | None
    only: Scene | None
    coats: list[tuple[str, Shape]] = field(default_factory=list)
    mists: list[tuple[str, Shape, float]] = field(default_factory=list)

    def paint(self, colour: str, *regions: Shape) -> Self:
        """Colours the surface inside the regions, to a crisp line. Later coats cover earlier ones."""
        self.coats += [(colour, region) for region in regions]
        return self

    def airbrush(self, colour: str, region: Shape, fade: float) -> Self:
        """Tints the base colour inside a region, and less and less up to `fade` outside it."""
        self.mists.append((colour, region, fade))
        return self


class Toy:
    def __init__(self) -> None:
        self.parts: list[Part] = []
        self._pose: Array = np.eye(4)
        self._motion: Motion | None = None
        self._only: Scene | None = None

    def add(self, shape: Shape, colour: str, finish: Finish = GLOSS) -> Part:
        self.parts.append(Part(shape, colour, finish, self._pose, self._motion, self._only))
        return self.parts[-1]

    @contextmanager
    def placed(self, matrix: Array) -> Iterator[None]:
        """What is added inside is drawn about the origin and then placed, on a `seat` for instance."""
        outer, self._pose = self._pose, self._pose @ matrix
        yield
        self._pose = outer

    @contextmanager
    def posed(
        self, at: Point = ORIGIN, x: float = 0, y: float = 0, z: float = 0, size: float = 1
    ) -> Iterator[None]:
        """What is added inside is drawn about the origin, then sized, turned and carried to `at`."""
        with self.placed(placement(rotation(x, y, z) * size, at)):
            yield

    def both_sides(self) -> Iterator[int]:
        """Runs a loop's body for the +X side (1), and again mirrored (-1)."""
        for side in (1, -1):
            with self.placed(placement(np.diag([side, 1.0, 1.0]))):
                yield side

    @contextmanager
    def moving(self, motion: Motion) -> Iterator[None]:
        """What is added inside moves as one piece. An inner motion replaces an outer one."""
        outer, self._motion = self._motion, motion.placed(self._pose)
        yield
        self._motion = outer

    @contextmanager
    def only(self, scene: Scene) -> Iterator[None]:
        """What is added inside is left out of the other scene."""
        outer, self._only = self._only, scene
        yield
        self._only = outer
