"""The rule book."""

from collections.abc import Sequence
from math import floor

from playbench.rules.board_breaker.board import Board
from playbench.rules.board_breaker.edition import RATE, Edition
from playbench.rules.board_breaker.hammer import STRIKING_TICKS, Swing
from playbench.rules.board_breaker.progress import Purse
from playbench.rules.board_breaker.protocol import Event, Setup, Throw, Upgrade
from playbench.rules.game import Command, Game, drain
from playbench.rules.rng import Rng

HALF_FORCE = 21.0


class Bout(Game):
    def __init__(self, setup: Setup, edition: Edition, chance: Rng) -> None:
        self.edition = edition
        self.purse = Purse(edition, setup)
        self.events: list[Event] = []
        self.board = Board(edition, self.full_health, self.events)
        self.swing: Swing | None = None
        self.tick = 0
        self._last_tick = setup["seconds"] * RATE
        self._knocks = chance.stream("knocks")
        self._debris = chance.stream("debris")
        self._pressed_at: int | None = None
        self._next_power: float | None = None
        self._hit_stop = 0

    @property
    def full_health(self) -> float:
        return self.purse.effect("toughness")

    @property
    def charge(self) -> float | None:
        """From 0 to 1, while the hammer is held."""
        if self._pressed_at is None:
            return None
        return min(1.0, (self.tick - self._pressed_at) / self.edition.charge_ticks)

    def step(self, commands: Sequence[Command]) -> list[Event]:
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
        if self.tick == self._last_tick:
            self.outcome = "finished"
        return drain(self.events)

    def _obey(self, command: Command) -> None:
        if command.name == "press" and self._pressed_at is None:
            self._pressed_at = self.tick
        elif command.name == "release" and self.charge is not None:
            # A release in mid-swing waits its turn. Of several, the strongest counts.
            power = self.charge * self.purse.effect("strength")
            self._next_power, self._pressed_at = max(power, self._next_power or 0.0), None
        elif command.name == "cancel":
            self._pressed_at = None
        elif command.name == "buy" and command.x in range(len(self.purse.levels)):
            self._buy(list(self.purse.levels)[int(command.x)])

    def _buy(self, upgrade: Upgrade) -> None:
        if not self.purse.affords(upgrade):
            return
        level = self.purse.levels[upgrade]
        self.purse.buy(upgrade)
        if upgrade == "toughness" and not self.board.broken:
            self.board.health = self.full_health
        self.events.append({"kind": "purchase", "upgrade": upgrade, "level": level})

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
        damage = power * self.purse.effect("accuracy")
        self.board.health -= damage
        self._hit_stop = int(self.edition.hit_stop_ticks.at(force if self.board.health > 0 else 1))
        stop = self._hit_stop / RATE
        self.events.append({"kind": "hit", "x": x, "y": y, "force": force, "damage": damage, "stop": stop})
        if self.board.health > 0:
            self.board.knock(force, self._knocks)
        else:
            self._break(power)

    def _break(self, power: float) -> None:
        self.board.shatter()
        edition, draw = self.edition, self._debris.between
        diamonds = max(1, floor(power / edition.power_per_diamond))
        self.purse.earn(diamonds)
        splinters: list[Throw] = [
            {"vx": draw(-120, 300), "vy": draw(-560, -180), "spin": draw(-14, 14)}
            for _ in range(edition.splinters)
        ]
        rhombus = self._debris.happens(edition.rhombus_odds.at(self.purse.levels["accuracy"]))
        self.events.append(
            {"kind": "break", "diamonds": diamonds, "splinters": splinters, "rhombus": rhombus}
        )


def force_of(power: float) -> float:
    """How hard a blow looks. It never quite reaches 1, so that the board stays in view at any level."""
    return power * power / (power * power + HALF_FORCE * HALF_FORCE)
