"""Turns, centres and scales a model as its slot expects."""

import numpy as np
from scipy.spatial.transform import Rotation
from trimesh import Trimesh
from trimesh.sample import sample_surface

from playbench.rules.crazy_tanks.editions import FIRST
from playbench.rules.odd_arms.editions import NEWEST
from playbench.workshop.importing.container import NOTHING_TO_DRAW, BadModelError
from playbench.workshop.importing.pieces import Piece
from playbench.workshop.kit.space import Array
from playbench.workshop.slots import Slot

_BEARINGS = {"+x": 90, "+z": 0, "-x": -90, "-z": 180}
_TRIPO_FACES = "+x"
_LYING = {
    "prop:desk",
    "prop:mat-frame",
    "prop:corner-plate",
    *(f"weapon:{name}" for name in NEWEST.returnings),
}
_POINTING = {f"weapon:{name}" for name in NEWEST.orbits}
_HULL_STRETCH = (0.7, 1.5)


def placing(pieces: list[Piece], slot: Slot, facing: str | None) -> Array:
    """`facing` is the side that the file's front is on. Without it, a barrel's or shell's is its thin end."""
    corners = np.vstack([piece.points[piece.faces.ravel()] for piece in pieces])
    mesh = Trimesh(corners, np.arange(len(corners)).reshape(-1, 3), process=False)
    if not (np.isfinite(corners).all() and mesh.area > 0):
        raise BadModelError(NOTHING_TO_DRAW)
    # Even samples, since a mesh's own vertices crowd round its details.
    samples = sample_surface(mesh, 20_000, seed=0)[0]

    ahead = "+x" if slot.anchor == "hull" or slot.game == "crazy-tanks" else "+z"
    turn = _about("y", _BEARINGS[ahead] - _BEARINGS[facing or _TRIPO_FACES])
    if slot.anchor == "joint" or slot.name == "shell":
        turn = _along_x(samples @ turn.T, trust_facing=facing is not None) @ turn
    else:
        turn = _settled(samples @ turn.T, slot) @ turn
    points = np.vstack([corners, samples]) @ turn.T

    linear, origin = _seated(points, slot) if slot.anchor == "joint" else _fitted(points, slot)
    matrix = np.eye(4)
    matrix[:3, :3], matrix[:3, 3] = linear @ turn, -linear @ origin
    return matrix


def _about(axis: str, degrees: float) -> Array:
    return np.array(Rotation.from_euler(axis, degrees, degrees=True).as_matrix())


def _settled(points: Array, slot: Slot) -> Array:
    """Discs and plates lie flat, orbiters point along +Z, and hulls lie along X."""
    span, turn = np.ptp(points, axis=0), np.eye(3)
    if slot.name in _LYING:
        turn = [_about("z", 90), turn, _about("x", -90)][span.argmin()]
    elif slot.name in _POINTING:
        turn = [_about("y", -90), _about("x", 90), turn][span.argmax()]
    elif slot.anchor == "hull" and span[2] > 1.1 * span[0]:
        turn = _about("y", 90)
    if slot.name == "prop:corner-plate":
        weight = points.mean(axis=0) - _middle(points)
        turns = [_about("y", 90 * quarter) @ turn for quarter in range(4)]
        turn = min(turns, key=lambda option: (option @ weight)[::2].sum())
    return turn


def _along_x(points: Array, trust_facing: bool) -> Array:
    centred = points - points.mean(axis=0)
    axis = np.linalg.eigh(centred.T @ centred)[1][:, -1]
    axis = axis if axis[0] >= 0 else -axis
    aligned = centred @ _aiming(axis).T
    thick_ahead = _girth(aligned * (-1, 1, 1)) > 1.1 * _girth(aligned)
    return _aiming(-axis if thick_ahead and not trust_facing else axis)


def _aiming(axis: Array) -> Array:
    """Takes a direction to +X, and keeps up as near to up as it can."""
    bearing, rise = np.degrees([np.arctan2(axis[2], axis[0]), np.arctan2(axis[1], np.hypot(*axis[::2]))])
    return _about("z", -rise) @ _about("y", bearing)


def _back(points: Array, share: float) -> Array:
    along = points[:, 0]
    return np.array(points[along <= along.min() + share * np.ptp(along)])


def _girth(points: Array) -> float:
    return float(np.ptp(_back(points, 0.25)[:, 1:], axis=0).mean())


def _middle(points: Array) -> Array:
    return np.array((points.min(axis=0) + points.max(axis=0)) / 2)


def _seated(points: Array, slot: Slot) -> tuple[Array, Array]:
    """The middle of the ball at the back becomes the origin, and the middle of the muzzle lies on +X."""
    joint = _middle(_back(points, 0.25))
    joint[0] = points[:, 0].min() + min(_girth(points) / 2, np.ptp(points[:, 0]) / 3)
    muzzle = -_middle(_back(-points, 0.03))
    aim = _aiming(muzzle - joint)
    return aim * slot.size / ((points - joint) @ aim[0]).max(), joint


def _fitted(points: Array, slot: Slot) -> tuple[Array, Array]:
    span, origin = np.ptp(points, axis=0), _middle(points)
    measure = {"ground": max(span[1], span.max() / 2), "hull": span[0], "centre": span.max()}[slot.anchor]
    if measure < 1e-6 * span.max():
        raise BadModelError("has no length")
    scale = np.full(3, slot.size / measure)
    if slot.anchor != "centre":
        origin[1] = points[:, 1].min()
    if chassis := FIRST.chassis.get(slot.name.removesuffix("-body")):
        # The rules fix the joint's height, so the turret's roof is brought to it.
        placed = (points - origin) * scale
        turret = placed[np.hypot(placed[:, 0], placed[:, 2]) < slot.size / 8]
        scale[1] *= np.clip(chassis.joint / turret[:, 1].max(initial=1), *_HULL_STRETCH)
    return np.diag(scale), origin
