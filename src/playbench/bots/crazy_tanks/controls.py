"""Works the controls as a person does, in a few commands."""

from typing import NamedTuple

from playbench.bots.crazy_tanks.aiming import Shot
from playbench.rules.crazy_tanks.actions.turn import degrees_in_tick
from playbench.rules.crazy_tanks.geometry import Vector, angle_between, bearing_to, offset
from playbench.rules.crazy_tanks.physics.ballistics import MAX_POWER, RATE, STEP
from playbench.rules.crazy_tanks.views.observation import Observation
from playbench.rules.game import Command
from playbench.rules.trig import clamp, length

PAUSE = round(0.35 * RATE)
QUICKEST_AIM = round(0.4 * RATE)


class Order(NamedTuple):
    commands: list[Command]
    ticks: int
    """Until the next one."""


def take_over() -> list[Order]:
    """Lets go of whatever an earlier player of the seat was holding."""
    return [Order([Command("cancel"), Command("drive"), Command("turn")], PAUSE)]


def drive_to(seen: Observation, stop: Vector) -> list[Order]:
    x, _, z = offset(seen.own.position, stop)
    metres = length(x, z)
    if not metres:
        return []
    ticks = round(metres / (seen.edition.motion.drive_speed * STEP)) + 1
    return [Order([Command("drive", x / metres, z / metres)], ticks), Order([Command("drive")], 1)]


def jump_to(seen: Observation, landing: Vector) -> list[Order]:
    bearing = bearing_to(seen.own.position, landing)
    return [
        _aim(seen, bearing, seen.own.elevation, []),
        Order([Command("turn"), Command("bearing", bearing), Command("jump")], 1),
    ]


def _aim(seen: Observation, bearing: float, elevation: float, choices: list[Command]) -> Order:
    """Turns the turret in view."""
    tank, controls = seen.own, seen.edition.controls
    round_by = angle_between(tank.bearing, bearing)
    up_by = (elevation - tank.elevation) / controls.elevation_pace
    farthest = max(abs(round_by), abs(up_by))
    ticks, degrees = 0, 0.0
    while ticks < QUICKEST_AIM or degrees < farthest:
        degrees += degrees_in_tick(controls, ticks)
        ticks += 1
    return Order([*choices, Command("turn", round_by / degrees, up_by / degrees)], ticks)


def shoot(seen: Observation, ammo: int, target: int, shot: Shot, slip: float) -> list[Order]:
    """Aims, charges, and lets go `slip` points of power late."""
    tank = seen.own
    # Choosing a rival snaps the turret round, so the same tick puts it back.
    choices = [Command("target", target), Command("bearing", tank.bearing)] if target != tank.target else []
    choices += [Command("ammo", ammo), Command("power", shot.power)]
    laid = [Command("bearing", shot.bearing), Command("elevation", shot.elevation)]
    held = round(clamp(shot.power + slip, 0.0, MAX_POWER) / seen.edition.controls.charge_rate * RATE)
    return [
        _aim(seen, shot.bearing, shot.elevation, choices),
        Order([*laid, Command("charge")], max(1, held)),
        Order([Command("fire")], 1),
    ]
