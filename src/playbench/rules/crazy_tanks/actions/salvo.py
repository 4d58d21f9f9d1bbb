"""All that a shot or a volley sets moving: the shells, their blasts and the tanks that they throw."""

from playbench.rules.crazy_tanks.actions.tumble import Tumble
from playbench.rules.crazy_tanks.editions.tables import ShellType
from playbench.rules.crazy_tanks.field.battlefield import Battlefield, Scorch, at
from playbench.rules.crazy_tanks.field.tank import Tank
from playbench.rules.crazy_tanks.geometry import (
    Ball,
    Vector,
    along,
    bearing_of,
    compass,
    distance,
    dot,
    map_distance,
    unit,
)
from playbench.rules.crazy_tanks.physics.ballistics import STEP, Arc, Contact, sweep
from playbench.rules.crazy_tanks.protocol.terms import Surface
from playbench.rules.tables import too_much_work
from playbench.rules.trig import clamp

MOST_SHELLS = 10_000
LAUNCH_WORK, LOW_FLIGHT_WORK, BLAST_WORK = 10, 4, 100
"""In the meter's units, of which one is a shell's tick in the open air, or `SAMPLES_A_UNIT` of a crater."""
SAMPLES_A_UNIT = 3
BOUNCE_CLEARANCE = 0.1


class Shell:
    def __init__(self, number: int, gunner: Tank, kind: ShellType, arc: Arc, leads: bool) -> None:
        self.id = number
        self.gunner = gunner
        self.kind = kind
        self.arc = arc
        self.position = arc.start
        self.leads = leads
        """Whether it follows the path that was aimed, and so leaves the gunner's mark."""
        self.ticks = 0
        self.bounces = 0

    @property
    def velocity(self) -> Vector:
        return self.arc.velocity_at(self.ticks * STEP)


def _share_of(kind: ShellType, centre: Vector, hull: Ball) -> float:
    """How much of a blast's damage and push reaches a hull."""
    gap = max(0.0, distance(centre, hull[:3]) - hull.radius)
    return 1 - gap / kind.reach if gap < kind.reach else 0.0


def crater_depth(field: Battlefield, kind: ShellType, centre: Vector) -> float:
    x, y, z = centre
    ground = field.terrain.height(x, z)
    if kind.crater_depth < 0:
        # Sand spreads under water, so it takes up to as much again to break the surface.
        return kind.crater_depth - clamp(field.terrain.sea - ground, 0.0, -kind.crater_depth)
    # A blast on a hull, a rock or the sea digs only as deep as it reaches below that.
    depth = max(0.0, kind.crater_depth - max(0.0, y - ground) / 2)
    dug, packing = field.original.height(x, z) - ground, field.edition.packing
    return depth * (packing / (packing + dug)) if dug > 0 else depth


class Salvo:
    def __init__(self, field: Battlefield) -> None:
        self._field = field
        self._rules = field.edition.shot
        self.ticks = 0
        self.launched = 0
        self._balls: dict[int, list[Ball]] = {}
        """What each gunner's shells can strike."""
        self._ceiling = 0.0
        self._thrown_by: dict[int, int] = {}
        self.scored: list[Tank] = []
        """The gunners that have hit a rival."""
        self.shielded: list[Tank] = []
        self.shells: list[Shell] = []
        self.tumbles: dict[int, Tumble] = {}
        self.widest = 0.0
        """The greatest reach of a blast so far."""

    def fire(self, tank: Tank, arc: Arc) -> None:
        """Fires the shell that the tank has chosen."""
        kind = self._field.edition.ammunition[tank.ammo]
        tank.spend_shell()
        tank.shots += 1
        self._field.gunner = tank.seat
        self._balls[tank.seat] = []
        self._launch(tank, kind, arc)
        self._field.events.append(
            {
                "kind": "launch",
                "seat": tank.seat,
                "ammo": kind.name,
                "position": arc.start,
                "direction": tank.aim,
            }
        )

    def _launch(self, gunner: Tank, kind: ShellType, arc: Arc) -> None:
        if len(self.shells) >= MOST_SHELLS:
            raise too_much_work(f"more than {MOST_SHELLS:,} shells in the air")
        self._field.work.spend(LAUNCH_WORK)
        leads = not any(shell.gunner is gunner for shell in self.shells)
        self.shells.append(Shell(self.launched, gunner, kind, arc, leads))
        self.launched += 1

    def step(self) -> None:
        if self.ticks in (0, self._rules.arming_ticks) or (self.tumbles and self.shells):
            self._survey()
        self.ticks += 1
        self._field.work.spend(len(self.shells))
        for shell in self.shells[:]:
            self._fly(shell)
        if self.tumbles:
            self.tumbles = {seat: tumble for seat, tumble in self.tumbles.items() if self._tumble(seat)}

    def _tumble(self, seat: int) -> bool:
        self._field.gunner = self._thrown_by[seat]
        return self.tumbles[seat].step()

    def explode(
        self, gunner: Tank, kind: ShellType, centre: Vector, surface: Surface, struck: Tank | None = None
    ) -> None:
        field = self._field
        field.gunner = gunner.seat
        x, _, z = centre
        depth = crater_depth(field, kind, centre)
        radius = kind.crater_width / 2 if depth else 0.0
        self.widest = max(self.widest, kind.reach)
        field.events.append(
            {
                "kind": "blast",
                "by": gunner.seat,
                "ammo": kind.name,
                "position": centre,
                "surface": surface,
                "reach": kind.reach,
                "radius": radius,
                "depth": depth,
            }
        )
        field.work.spend(BLAST_WORK)
        if surface != "water":
            field.scorches.append(Scorch(kind.name, centre, kind.reach, radius))
        if radius:
            samples = field.terrain.dig(x, z, radius, depth, field.edition.terrain.bedrock)
            field.work.spend(samples // SAMPLES_A_UNIT)
            field.fires.follow_ground()
            field.scenery.shake(centre, radius)
        if kind.burns:
            field.fires.light(x, z, gunner.seat)
        shaken = radius + field.edition.motion.footprint + self._rules.crater_margin
        for tank in field.in_order:
            share = _share_of(kind, centre, tank.ball)
            if damage := round(kind.damage * share):
                self._hurt(gunner, tank, damage, direct=tank is struck)
            if tank in self.shielded:
                share = 0.0
            if share * kind.push or map_distance(centre, tank.position) < shaken:
                self._thrown_by[tank.seat] = gunner.seat
                self._throw(tank, centre, share * kind.push)
        self._survey()

    def _hurt(self, gunner: Tank, tank: Tank, damage: int, direct: bool) -> None:
        if gunner.opposes(tank):
            gunner.longest = max(gunner.longest, map_distance(gunner.position, tank.position))
            if gunner not in self.scored:
                gunner.hits += 1
                self.scored.append(gunner)
        if tank.shield:
            tank.shield = False
            self.shielded.append(tank)
            self._field.events.append({"kind": "shielded", **at(tank)})
        if tank not in self.shielded:
            self._field.hurt(tank, damage, "blast", gunner.seat, direct)

    def _survey(self) -> None:
        field = self._field
        top = max(field.terrain.peak, field.terrain.sea)
        for seat in self._balls:
            balls = self._balls[seat] = field.obstacles(but=field.tanks[seat])
            if self.ticks >= self._rules.arming_ticks:
                balls.append(field.tanks[seat].ball)
            top = max(top, *(ball.y + ball.radius for ball in balls))
        self._ceiling = top + 1

    def _fly(self, shell: Shell) -> None:
        shell.ticks += 1
        start, shell.position = shell.position, shell.arc.position_at(shell.ticks * STEP)
        if shell.position[1] < self._ceiling:
            self._field.work.spend(LOW_FLIGHT_WORK)
            if contact := sweep(start, shell.position, self._field.terrain, self._balls[shell.gunner.seat]):
                self._land(shell, contact)
                return
        if shell.kind.bomblets and shell.ticks * STEP >= shell.arc.climb:
            self._split(shell)

    def _split(self, shell: Shell) -> None:
        """At the top of its arc. The first bomblet keeps the shell's path, and the others ring it."""
        edition, rules, count = self._field.edition, self._rules, shell.kind.bomblets
        self.shells.remove(shell)
        self._field.events.append({"kind": "split", "position": shell.position})
        arc = shell.arc._replace(start=shell.position, velocity=shell.velocity)
        self._launch(shell.gunner, edition.bomblet, arc)
        speed = edition.bomblet_spread / max(rules.bomblet_fall, shell.arc.climb)
        course = bearing_of(arc.velocity[0], arc.velocity[2])
        for index in range(1, count):
            x, z = compass(course + 360 * (index + 0.5) / (count - 1))
            velocity = along(arc.velocity, (x, 0.0, z), speed)
            velocity = along(velocity, arc.velocity, -rules.bomblet_lag * index)
            velocity = along(velocity, (0.0, rules.bomblet_lift, 0.0), index)
            self._launch(shell.gunner, edition.bomblet, arc._replace(velocity=velocity))

    def _land(self, shell: Shell, contact: Contact) -> None:
        if shell.leads and not shell.bounces:
            shell.gunner.mark = contact.position
            shell.gunner.splashes += contact.water
        struck = next((tank for tank in self._field.tanks if tank.ball == contact.ball), None)
        surface: Surface = (
            "tank" if struck else "rock" if contact.ball else "water" if contact.water else "ground"
        )
        if shell.bounces < shell.kind.bounces and surface in ("ground", "rock"):
            self._bounce(shell, contact)
            self.explode(shell.gunner, self._field.edition.bounce, contact.position, surface)
        else:
            self.shells.remove(shell)
            self.explode(shell.gunner, shell.kind, contact.position, surface, struck)

    def _bounce(self, shell: Shell, contact: Contact) -> None:
        mirrored = along(shell.velocity, contact.normal, 2 * abs(dot(shell.velocity, contact.normal)))
        shell.position = along(contact.position, contact.normal, BOUNCE_CLEARANCE)
        velocity = along((0.0, 0.0, 0.0), mirrored, self._field.edition.bounce_keeps)
        shell.arc = shell.arc._replace(start=shell.position, velocity=velocity)
        shell.ticks = 0
        shell.bounces += 1
        self._field.events.append({"kind": "bounce", "position": contact.position, "normal": contact.normal})

    def _throw(self, tank: Tank, centre: Vector, speed: float) -> None:
        lift = self._field.edition.motion.hull_radius + map_distance(centre, tank.position)
        away = unit((tank.position[0] - centre[0], lift, tank.position[2] - centre[2]))
        tumble = self.tumbles.get(tank.seat)
        velocity = (tumble and tumble.velocity) or (0.0, 0.0, 0.0)
        self.tumbles[tank.seat] = Tumble(self._field, tank, along(velocity, away, speed))
