"""The rule book. Commands: `press`, `release`, `cancel`, and `buy` with an upgrade's place in `x`."""

from collections.abc import Sequence

from playbench.rules.board_breaker.board import LOW_HEALTH, RATE, Board, between
from playbench.rules.board_breaker.hammer import CHARGE_TICKS, STRIKING_TICKS, SWING_TICKS, Swing
from playbench.rules.board_breaker.progress import (
    UPGRADES,
    Progress,
    damage_factor,
    full_health,
    full_power,
    reward,
    rhombus_chance,
)
from playbench.rules.chance import Chance
from playbench.rules.digest import digest
from playbench.rules.game import Command, Event, Frame

SPLINTERS = 6
HALF_FORCE = 21.0
HIT_STOP_TICKS = (2, 10)
"""How long the hammer rests against the board, from the lightest touch to the hardest hit."""


class Bout:
    rate = RATE
    outcome = None

    def __init__(self, progress: Progress, chance: Chance) -> None:
        self.progress = progress
        self.events: list[Event] = []
        self.board = Board(self.full_health, self.events)
        self.swing: Swing | None = None
        self.tick = 0
        self._chance = chance
        self._pressed_at: int | None = None
        self._next_power: float | None = None
        self._hit_stop = 0

    @property
    def full_health(self) -> int:
        return full_health(self.progress.levels["toughness"])

    def step(self, commands: Sequence[Command]) -> None:
        for command in commands:
            self._obey(command)
        self.tick += 1
        # A broken board's wait runs through the hit-stop, so that it is the same after any blow.
        if self.board.broken or not self._hit_stop:
            self.board.step(self.full_health)
        if self._hit_stop:
            self._hit_stop -= 1
        else:
            self._swing_on()

    def _obey(self, command: Command) -> None:
        if command.name == "press" and self._pressed_at is None:
            self._pressed_at = self.tick
        elif command.name == "release" and self._pressed_at is not None:
            charge = min(1.0, (self.tick - self._pressed_at) / CHARGE_TICKS)
            # A release in mid-swing waits its turn. Of several, the strongest counts.
            power = charge * full_power(self.progress.levels["strength"])
            self._next_power, self._pressed_at = max(power, self._next_power or 0.0), None
        elif command.name == "cancel":
            self._pressed_at = None
        elif command.name == "buy" and command.x in range(len(UPGRADES)):
            self._buy(UPGRADES[int(command.x)])

    def _buy(self, upgrade: str) -> None:
        if not self.progress.affords(upgrade):
            return
        level, price = self.progress.levels[upgrade], self.progress.price(upgrade)
        self.progress.buy(upgrade)
        if upgrade == "toughness" and not self.board.broken:
            self.board.health = self.full_health
        self.events.append({"kind": "purchase", "upgrade": upgrade, "from": level, "price": price})

    def _swing_on(self) -> None:
        if self.swing and self.swing.over:
            self.swing = None
        if not self.swing and self._next_power is not None:
            self.swing, self._next_power = Swing(self._next_power), None
            self.events.append({"kind": "swing", "force": force_of(self.swing.power)})
        if not self.swing:
            return
        if point := self.swing.step(None if self.board.broken else self.board.body):
            self._hit(self.swing.power, *point)
        elif self.swing.tick == STRIKING_TICKS[-1] and not self.swing.landed:
            self.events.append({"kind": "miss"})

    def _hit(self, power: float, x: float, y: float) -> None:
        force = force_of(power)
        damage = power * damage_factor(self.progress.levels["accuracy"])
        self.board.health -= damage
        self._hit_stop = int(between(HIT_STOP_TICKS, force if self.board.health > 0 else 1))
        stop = self._hit_stop / RATE
        self.events.append({"kind": "hit", "x": x, "y": y, "force": force, "damage": damage, "stop": stop})
        if self.board.health > 0:
            self.board.knock(force, self._chance)
        else:
            self._break(power)

    def _break(self, power: float) -> None:
        self.board.shatter()
        self.progress.diamonds += reward(power)
        draw = self._chance.between
        splinters = [
            {"vx": draw(-120, 300), "vy": draw(-560, -180), "spin": draw(-14, 14)} for _ in range(SPLINTERS)
        ]
        rhombus = self._chance.happens(rhombus_chance(self.progress.levels["accuracy"]))
        self.events.append(
            {"kind": "break", "diamonds": reward(power), "splinters": splinters, "rhombus": rhombus}
        )

    def frame(self) -> Frame:
        board, swing = self.board, self.swing
        health = board.health / self.full_health
        state = {
            "progress": {"diamonds": self.progress.diamonds, "levels": dict(self.progress.levels)},
            "offers": self.progress.offers(),
            "board": {
                "x": board.body.x,
                "y": board.body.y,
                "angle": board.body.angle,
                "phase": board.phase,
                "health": health,
                "low": health < LOW_HEALTH,
            },
            "swing": swing and {"power": swing.power, "place": swing.place, "back": _way_back(swing)},
        }
        events = self.events[:]
        self.events.clear()
        return Frame(state, {}, events)

    def digest(self) -> str:
        body, progress = self.board.body, self.progress
        swing = (self.swing.power, self.swing.tick, self.swing.place) if self.swing else ()
        board = (self.board.health, self.board.ticks_left, body.x, body.y, body.angle, body.vx, body.vy)
        return digest((self.tick, progress.diamonds, *progress.levels.values(), *board, *swing))


def force_of(power: float) -> float:
    """How hard a blow looks. It never quite reaches 1, so that the board stays in view at any level."""
    return power * power / (power * power + HALF_FORCE * HALF_FORCE)


def _way_back(swing: Swing) -> float:
    """From 0, while the hammer goes out, to 1 when it is back in the hand."""
    out = STRIKING_TICKS[-1]
    return max(0.0, (swing.tick - out) / (SWING_TICKS - out))
