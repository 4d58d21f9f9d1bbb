"""Turns a toy's parts into coloured triangles."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from manifold3d import Manifold

from playbench.workshop.kit.mesh import Detail, Surface, surface_of
from playbench.workshop.kit.motion import Motion
from playbench.workshop.kit.occlusion import ambient_light
from playbench.workshop.kit.space import Array, apply, length, unit, vector
from playbench.workshop.kit.toy import Finish, Part


class Patch(NamedTuple):
    surface: Surface
    colours: Array
    """Linear RGB at each point."""
    finish: Finish
    motion: Motion | None


def linear(colour: str) -> Array:
    """Takes sRGB as `#rrggbb`."""
    srgb = vector(list(bytes.fromhex(colour.removeprefix("#")))) / 255
    return np.where(srgb < 0.04045, srgb / 12.92, ((srgb + 0.055) / 1.055) ** 2.4)


def tessellate(parts: Sequence[Part], tolerance: float, longest_edge: float | None = None) -> list[Patch]:
    """Leaves out what is buried in another part that moves with it."""
    solids = [part.shape.placed(part.pose).solid(Detail(tolerance)) for part in parts]
    patches = []
    for part, solid in zip(parts, solids, strict=True):
        if solid.is_empty():
            raise ValueError(f"Part {parts.index(part) + 1}, coloured {part.colour}, is empty.")
        covers = [
            cover
            for other, cover in zip(parts, solids, strict=True)
            if other is not part and other.motion == part.motion and other.finish.opacity == 1
        ]
        divided = solid.refine_to_length(longest_edge) if longest_edge else solid
        for coat, whole in _coats(part, divided, Detail(tolerance)):
            surface = _exposed(whole, covers)
            if len(surface.faces):
                colours = np.tile(linear(coat), (len(surface.points), 1)) if coat else _base(part, surface)
                patches.append(Patch(surface, colours, part.finish, part.motion))
    return patches


def shadowed(patches: Sequence[Patch], depth: float) -> list[Patch]:
    """Bakes occlusion. Shade deepens a colour instead of greying it, as light that has bounced does."""
    openness = ambient_light([patch.surface for patch in patches if patch.finish.opacity == 1])

    def bake(patch: Patch) -> Patch:
        light = 1 - depth * (1 - openness(patch.surface)[:, None])
        hue = patch.colours / np.maximum(patch.colours.max(1, keepdims=True), 1e-6)
        return patch._replace(colours=patch.colours * light ** (1.6 - 0.6 * hue))

    return [bake(patch) if patch.finish.opacity == 1 else patch for patch in patches]


def _coats(part: Part, solid: Manifold, detail: Detail) -> Iterator[tuple[str | None, Surface]]:
    """Cuts the solid along its paint lines. The cut faces have no normals, by which they are dropped."""

    def skin(piece: Manifold) -> Surface:
        surface = surface_of(piece)
        surface = surface.keeping(length(surface.normals)[surface.faces].min(1) > 0.1)
        return surface._replace(normals=unit(surface.normals))

    for colour, region in reversed(part.coats):
        knife = region.placed(part.pose).solid(detail).set_properties(0, lambda *_: ())
        inside, solid = solid.split(knife)
        if not inside.is_empty():
            yield colour, skin(inside)
    if not solid.is_empty():
        yield None, skin(solid)


def _base(part: Part, surface: Surface) -> Array:
    colours = np.tile(linear(part.colour), (len(surface.points), 1))
    for colour, region, fade in part.mists:
        near = np.clip(1 - region.field(apply(vector(np.linalg.inv(part.pose)), surface.points)) / fade, 0, 1)
        colours += (linear(colour) - colours) * (near * near * (3 - 2 * near))[:, None]
    return colours


def _exposed(surface: Surface, covers: Sequence[Manifold]) -> Surface:
    corners = surface.points[surface.faces]
    hidden = np.zeros(len(corners), bool)
    for cover in covers:
        low, high = vector(cover.bounding_box()).reshape(2, 3)
        suspects = np.flatnonzero(~hidden & ((corners > low) & (corners < high)).all((1, 2)))
        if len(suspects):
            probes = np.concatenate([corners[suspects], corners[suspects].mean(1, keepdims=True)], 1)
            hidden[suspects] = np.reshape(cover.winding_number(probes.reshape(-1, 3)), (-1, 4)).all(1)
    return surface.keeping(~hidden)
