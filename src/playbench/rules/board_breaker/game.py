"""The rule book."""

from collections.abc import Sequence
from math import floor

from playbench.rules.board_breaker.board import Board
from playbench.rules.board_breaker.edition import RATE, Edition
from playbench.rules.board_breaker.hammer import Swing
from playbench.rules.board_breaker.protocol import Event, Setup, Throw, Upgrade
from playbench.rules.board_breaker.wallet import MOST, Wallet
from playbench.rules.game import Command, Game, drain
from playbench.rules.rng import Rng


class BoardBreaker(Game):
    def __init__(self, setup: Setup, edition: Edition, rng: Rng) -> None:
        self.edition = edition
        self.wallet = Wallet(edition, setup)
        self.events: list[Event] = []
        self.board = Board(edition, self.full_health, self.events)
        self.swing: Swing | None = None
        self.tick = 0
        self.last_tick = setup["seconds"] * RATE
        self.knocks = rng.stream("knocks")
        self.debris = rng.stream("debris")
        self.pressed_at: int | None = None
        self.next_power: float | None = None
        self.hit_stop = 0

    @property
    def full_health(self) -> float:
        return self.wallet.effect("toughness")

    @property
    def health_share(self) -> float:
        return self.board.health / self.full_health if self.full_health else 0.0

    @property
    def charge(self) -> float | None:
        """From 0 to 1, while the hammer is held."""
        if self.pressed_at is None:
            return None
        held, full = self.tick - self.pressed_at, self.edition.charge_ticks
        return held / full if held < full else 1.0

    def step(self, commands: Sequence[Command]) -> list[Event]:
        for command in commands:
            self._obey(command)
        self.tick += 1
        # A broken board's wait runs through the hit-stop, so that it is the same after any blow.
        if self.board.phase != "standing" and (self.board.broken or not self.hit_stop):
            self.board.step(self.full_health)
        if self.hit_stop:
            self.hit_stop -= 1
        else:
            self._swing_on()
        if self.tick == self.last_tick:
            self.outcome = "finished"
        return drain(self.events)

    def _obey(self, command: Command) -> None:
        if command.name == "press" and self.pressed_at is None:
            self.pressed_at = self.tick
        elif command.name == "release" and self.charge is not None:
            # A release in mid-swing waits its turn. Of several, the strongest counts.
            power = self.charge * self.wallet.effect("strength")
            self.next_power, self.pressed_at = max(power, self.next_power or 0.0), None
        elif command.name == "cancel":
            self.pressed_at = None
        elif command.name == "buy" and command.x in range(len(self.wallet.levels)):
            self._buy(list(self.wallet.levels)[int(command.x)])

    def _buy(self, upgrade: Upgrade) -> None:
        if not self.wallet.affords(upgrade):
            return
        level = self.wallet.levels[upgrade]
        self.wallet.buy(upgrade)
        if upgrade == "toughness" and not self.board.broken:
            self.board.health = self.full_health
        self.events.append({"kind": "purchase", "upgrade": upgrade, "level": level})

    def _swing_on(self) -> None:
        if self.swing and self.swing.over:
            self.swing = None
        if not self.swing and self.next_power is not None:
            self.swing, self.next_power = Swing(self.edition.hammer, self.next_power), None
            self.events.append({"kind": "swing", "force": self.swing.force})
        if not self.swing:
            return
        if point := self.swing.step(None if self.board.broken else self.board.body):
            self._hit(self.swing.power, self.swing.force, *point)
        elif self.swing.tick == self.edition.hammer.strikes_until and not self.swing.landed:
            self.events.append({"kind": "miss"})

    def _hit(self, power: float, force: float, x: float, y: float) -> None:
        damage = power * self.wallet.effect("accuracy")
        self.board.health -= damage
        self.hit_stop = int(self.edition.hit_stop_ticks.at(force if self.board.health > 0 else 1))
        stop = self.hit_stop / RATE
        self.events.append({"kind": "hit", "x": x, "y": y, "force": force, "damage": damage, "stop": stop})
        if self.board.health > 0:
            self.board.knock(force, self.knocks)
        else:
            self._break(power)

    def _break(self, power: float) -> None:
        self.board.shatter()
        edition, draw = self.edition, self.debris.fraction
        plenty = power >= MOST * edition.power_per_diamond
        diamonds = MOST if plenty else max(1, floor(power / edition.power_per_diamond))
        self.wallet.earn(diamonds)
        splinters: list[Throw] = [
            {
                "vx": edition.splinter_vx.at(draw()),
                "vy": edition.splinter_vy.at(draw()),
                "spin": edition.splinter_spin.at(draw()),
            }
            for _ in range(edition.splinters)
        ]
        rhombus = self.debris.happens(edition.rhombus_odds.at(self.wallet.levels["accuracy"]))
        self.events.append(
            {"kind": "break", "diamonds": diamonds, "splinters": splinters, "rhombus": rhombus}
        )
