"""The controls of the tank on turn, which are the same for a player and for the AI."""

from collections.abc import Sequence

from playbench.rules.crazy_tanks.actions.driving import Driver
from playbench.rules.crazy_tanks.actions.jump import Jump
from playbench.rules.crazy_tanks.editions.tables import Controls
from playbench.rules.crazy_tanks.field.battlefield import Battlefield
from playbench.rules.crazy_tanks.field.tank import Tank
from playbench.rules.crazy_tanks.geometry import bearing_of, bearing_to
from playbench.rules.crazy_tanks.physics.ballistics import MAX_POWER, RATE, STEP
from playbench.rules.crazy_tanks.protocol.terms import Phase
from playbench.rules.game import Command
from playbench.rules.trig import clamp, length

LET_GO = (0.0, 0.0)


def degrees_in_tick(controls: Controls, held: int) -> float:
    """How far an aim control turns the turret, once it has been held for so many ticks."""
    ramp = held / controls.ramp_ticks if held < controls.ramp_ticks else 1.0
    return (controls.fine_turn + (controls.fast_turn - controls.fine_turn) * ramp * ramp) * STEP


class Turn:
    def __init__(self, field: Battlefield, tank: Tank) -> None:
        self.field = field
        self._controls = field.edition.controls
        self._driver = Driver(tank, field.edition.motion, field.terrain, field.obstacles(but=tank))
        self.tank = tank
        self.movement = field.edition.movement
        self.charging = False
        self.released = False
        self.passed = False
        self.jumping = False
        self.jump: Jump | None = None
        self.charged_ticks = 0
        self.held_drive = self.held_turn = LET_GO
        self.turned_ticks = 0

    @property
    def charge(self) -> float:
        return min(MAX_POWER, self.charged_ticks * self._controls.charge_rate / RATE)

    @property
    def phase(self) -> Phase:
        return "jump" if self.jump else "charging" if self.charging else "aiming"

    @property
    def over(self) -> bool:
        """It has fired, passed, or jumped to its end."""
        return self.released or self.passed or not (self.tank.alive or self.jump)

    @property
    def still(self) -> bool:
        if self.charging:
            return self.charge == MAX_POWER
        return not self.jump and self.held_turn == LET_GO and (self.held_drive == LET_GO or not self.movement)

    def step(self, commands: Sequence[Command]) -> None:
        if self.jump:
            if not self.jump.step():
                self.jump, self.jumping = None, False
            return
        for command in commands:
            self._obey(command)
        if self.jumping:
            self.jump = Jump(self.field, self.tank)
        elif not (self.released or self.passed):
            self._work_controls()

    def _obey(self, command: Command) -> None:
        if self.released or self.passed or self.jumping:
            return
        if command.name == "pass":
            self.passed, self.charging, self.charged_ticks = True, False, 0
        elif not self.charging:
            self._adjust(command.name, command.x, command.y)
        elif command.name == "fire":
            self.charging, self.released = False, True
        elif command.name == "cancel":
            self.charging, self.charged_ticks = False, 0

    def _work_controls(self) -> None:
        if self.charging:
            self.charged_ticks += self.charge < MAX_POWER
            return
        tank = self.tank
        if self.held_turn != LET_GO:
            degrees = degrees_in_tick(self._controls, self.turned_ticks)
            tank.bearing = (tank.bearing + self.held_turn[0] * degrees) % 360
            tank.elevate(tank.elevation + self.held_turn[1] * degrees * self._controls.elevation_pace)
            self.turned_ticks += 1
        if self.movement and self.held_drive != LET_GO:
            self._drive_on()

    def _drive_on(self) -> None:
        full_stride = min(1.0, length(*self.held_drive)) * self.field.edition.motion.drive_speed * STEP
        driven = self._driver.drive(bearing_of(*self.held_drive), min(self.movement, full_stride))
        if driven is not None:
            self.movement -= driven
            self.tank.travelled += driven
            self.field.run_over(self.tank)

    def _adjust(self, name: str, x: float, y: float) -> None:
        tank, tanks = self.tank, self.field.tanks
        match name:
            case "drive":
                self.held_drive = (x, y)
            case "turn":
                if x * self.held_turn[0] + y * self.held_turn[1] <= 0:
                    self.turned_ticks = 0
                self.held_turn = (clamp(x, -1.0, 1.0), clamp(y, -1.0, 1.0))
            case "bearing":
                tank.bearing = x % 360
            case "elevation":
                tank.elevate(x)
            case "power":
                tank.power = clamp(x, 0.0, MAX_POWER)
            case "ammo" if x in range(len(tank.stock)) and tank.stock[int(x)] != 0:
                tank.ammo = int(x)
            case "target" if x in range(len(tanks)) and tank.opposes(tanks[int(x)]):
                tank.target = int(x)
                tank.bearing = bearing_to(tank.position, tanks[tank.target].position)
            case "jump" if tank.jumps:
                tank.jumps -= 1
                self.jumping = True
                self.held_drive = self.held_turn = LET_GO
            case "charge":
                self.charging = True
                self.held_drive = self.held_turn = LET_GO
