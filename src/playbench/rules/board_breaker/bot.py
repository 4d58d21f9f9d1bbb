"""A bot that swings and buys for a fixed stretch, by the commands that a player has."""

from collections.abc import Sequence

from playbench.rules.board_breaker.board import RATE
from playbench.rules.board_breaker.bout import Bout
from playbench.rules.board_breaker.hammer import CHARGE_TICKS
from playbench.rules.board_breaker.progress import UPGRADES
from playbench.rules.chance import Chance
from playbench.rules.digest import digest
from playbench.rules.game import Command, Frame

SECONDS = 120
HOLD = (0.85, 1.3)
"""Shares of a full charge: like a person, it sometimes lets go early."""


class BotBout:
    rate = RATE

    def __init__(self, bout: Bout, chance: Chance) -> None:
        self.bout = bout
        self._chance = chance
        self._release_at: int | None = None
        self._trail = 0.0

    @property
    def outcome(self) -> str | None:
        return "finished" if self.bout.tick >= SECONDS * RATE else None

    def step(self, commands: Sequence[Command]) -> None:
        self.bout.step([*commands, *self._swinging(), *self._shopping()])
        # A board at home forgets its flights, so the digest keeps a trace of them.
        body = self.bout.board.body
        self._trail += body.x + body.y + body.angle

    def frame(self) -> Frame:
        return self.bout.frame()

    def digest(self) -> str:
        return digest((self._trail, *self.bout.digest().encode()))

    def _swinging(self) -> list[Command]:
        bout = self.bout
        if self._release_at is None and not bout.swing:
            self._release_at = bout.tick + int(CHARGE_TICKS * self._chance.between(*HOLD))
            return [Command("press")]
        if self._release_at is not None and bout.tick >= self._release_at and bout.board.phase == "standing":
            self._release_at = None
            return [Command("release")]
        return []

    def _shopping(self) -> list[Command]:
        progress = self.bout.progress
        cheapest = min(UPGRADES, key=progress.price)
        return [Command("buy", UPGRADES.index(cheapest))] if progress.affords(cheapest) else []
