"""All that one shot sets moving: its shells, their bursts and the tanks that they throw."""

from dataclasses import dataclass

from playbench.rules.crazy_tanks.ammunition import (
    BOMBLET,
    BOMBLET_SPREAD,
    BOMBLETS,
    BOUNCE,
    BOUNCE_KEEPS,
    BOUNCES,
    CLUSTER,
    INCENDIARY,
    RICOCHET,
    Burst,
)
from playbench.rules.crazy_tanks.ballistics import RATE, STEP, Arc, Contact, sweep
from playbench.rules.crazy_tanks.battlefield import Battlefield
from playbench.rules.crazy_tanks.space import (
    Ball,
    Vector,
    along,
    bearing_of,
    compass,
    distance,
    dot,
    span,
    unit,
)
from playbench.rules.crazy_tanks.tank import FOOTPRINT, HULL_RADIUS, Tank
from playbench.rules.crazy_tanks.tumble import Tumble

ARMING = RATE // 2
"""Ticks before a shell can hit the tank that fired it."""


@dataclass
class Shell:
    id: int
    burst: Burst
    arc: Arc
    position: Vector
    leads: bool
    """Whether it follows the path that was aimed, and so leaves the gunner's mark."""
    ticks: int = 0
    bounces: int = 0

    @property
    def velocity(self) -> Vector:
        return self.arc.velocity_at(self.ticks * STEP)


def _share_of(burst: Burst, centre: Vector, hull: Ball) -> float:
    """How much of a burst's damage and push reaches a hull."""
    return max(0.0, 1 - max(0.0, distance(centre, hull[:3]) - hull.radius) / burst.reach)


class Salvo:
    def __init__(self, field: Battlefield, gunner: Tank) -> None:
        self._field = field
        self._gunner = gunner
        self._ticks = 0
        self._launched = 0
        self._balls: list[Ball] = []
        self._ceiling = 0.0
        self.shells: list[Shell] = []
        self.tumbles: dict[int, Tumble] = {}
        self.widest = 0.0
        """The greatest reach of a burst so far."""

    def launch(self, burst: Burst, arc: Arc) -> None:
        self.shells.append(Shell(self._launched, burst, arc, arc.start, leads=not self.shells))
        self._launched += 1

    def step(self) -> None:
        if self._ticks in (0, ARMING) or (self.tumbles and self.shells):
            self._survey()
        self._ticks += 1
        for shell in self.shells[:]:
            self._fly(shell)
        if self.tumbles:
            self.tumbles = {seat: tumble for seat, tumble in self.tumbles.items() if tumble.step()}

    def explode(self, burst: Burst, centre: Vector, surface: str, struck: Tank | None = None) -> None:
        field = self._field
        x, y, z = centre
        # A burst on a hull, a rock or the sea digs only as deep as it reaches below that.
        depth = max(0.0, burst.crater_depth - max(0.0, y - field.terrain.height(x, z)) / 2)
        radius = burst.crater_width / 2 if depth else 0.0
        self.widest = max(self.widest, burst.reach)
        size = {"reach": burst.reach, "radius": radius, "depth": depth}
        field.events.append(
            {"kind": "blast", "ammo": burst.id, "position": centre, "surface": surface, **size}
        )
        if depth:
            field.terrain.dig(x, z, radius, depth)
            field.fires.follow_ground()
            field.scenery.shake(centre, radius)
        if burst is INCENDIARY:
            field.fires.light(x, z, self._gunner.seat)
        for tank in field.tanks:
            share = _share_of(burst, centre, tank.ball)
            field.hurt(tank, round(burst.damage * share), "blast", self._gunner.seat, direct=tank is struck)
            if share * burst.push or span(centre, tank.position) < radius + FOOTPRINT + 2:
                self._throw(tank, centre, share * burst.push)
        self._survey()

    def _survey(self) -> None:
        self._balls = self._field.obstacles(but=self._gunner)
        if self._ticks >= ARMING:
            self._balls.append(self._gunner.ball)
        self._ceiling = max(self._field.terrain.peak, *(ball.y + ball.radius for ball in self._balls)) + 1

    def _fly(self, shell: Shell) -> None:
        shell.ticks += 1
        start, shell.position = shell.position, shell.arc.position_at(shell.ticks * STEP)
        low = shell.position[1] < self._ceiling
        if low and (contact := sweep(start, shell.position, self._field.terrain, self._balls)):
            self._land(shell, contact)
        elif shell.burst is CLUSTER and shell.ticks * STEP >= shell.arc.climb:
            self._split(shell)

    def _split(self, shell: Shell) -> None:
        """At the top of its arc. The first bomblet keeps the shell's path, and the others ring it."""
        self.shells.remove(shell)
        self._field.events.append({"kind": "split", "position": shell.position})
        arc = Arc(shell.position, shell.velocity, shell.arc.wind)
        self.launch(BOMBLET, arc)
        speed = BOMBLET_SPREAD / max(1.5, shell.arc.climb)
        course = bearing_of(arc.velocity[0], arc.velocity[2])
        for index in range(1, BOMBLETS):
            x, z = compass(course + 360 * (index + 0.5) / (BOMBLETS - 1))
            # Each goes a little higher and slower than the last, so that they land as a drum roll.
            velocity = along(along(arc.velocity, (x, 0.0, z), speed), arc.velocity, -0.012 * index)
            self.launch(BOMBLET, arc._replace(velocity=along(velocity, (0.0, 0.5, 0.0), index)))

    def _land(self, shell: Shell, contact: Contact) -> None:
        if shell.leads and not shell.bounces:
            self._gunner.mark = contact.position
        struck = next((tank for tank in self._field.tanks if tank.ball == contact.ball), None)
        surface = "tank" if struck else "rock" if contact.ball else "water" if contact.water else "ground"
        if shell.burst is RICOCHET and shell.bounces < BOUNCES and surface in ("ground", "rock"):
            self._bounce(shell, contact)
            self.explode(BOUNCE, contact.position, surface)
        else:
            self.shells.remove(shell)
            self.explode(shell.burst, contact.position, surface, struck)

    def _bounce(self, shell: Shell, contact: Contact) -> None:
        mirrored = along(shell.velocity, contact.normal, 2 * abs(dot(shell.velocity, contact.normal)))
        shell.position = along(contact.position, contact.normal, 0.1)
        shell.arc = Arc(shell.position, along((0.0, 0.0, 0.0), mirrored, BOUNCE_KEEPS), shell.arc.wind)
        shell.ticks = 0
        shell.bounces += 1
        self._field.events.append({"kind": "bounce", "position": contact.position, "normal": contact.normal})

    def _throw(self, tank: Tank, centre: Vector, speed: float) -> None:
        away = unit(
            (
                tank.position[0] - centre[0],
                HULL_RADIUS + span(centre, tank.position),
                tank.position[2] - centre[2],
            )
        )
        tumble = self.tumbles.get(tank.seat)
        velocity = (tumble and tumble.velocity) or (0.0, 0.0, 0.0)
        self.tumbles[tank.seat] = Tumble(self._field, tank, along(velocity, away, speed))
