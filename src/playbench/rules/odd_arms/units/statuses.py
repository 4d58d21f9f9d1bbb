"""Marks that wear off: frozen, burning, roused, slowed and bubbled."""

from typing import Final

from playbench.rules.odd_arms.arena.clock import ticks
from playbench.rules.odd_arms.units.enemies import Enemy
from playbench.rules.odd_arms.units.horde import Horde

TURNS: Final = 6


class Status:
    def __init__(self, enemy: Enemy, mark: str) -> None:
        self.enemy = enemy
        self.mark = mark
        self.until = 0
        self.damage = 0.0
        self.source = ""
        self.seat = 0


class Statuses:
    def __init__(self, horde: Horde) -> None:
        self.active: dict[tuple[int, str], Status] = {}
        self._horde = horde
        self._burn_turns = max(1, ticks(horde.rules.burns_every) // TURNS)
        self._tick = 0

    def apply(
        self, enemy: Enemy, mark: str, seconds: float, damage: float = 0.0, source: str = "", seat: int = 0
    ) -> None:
        """`damage` is dealt at each burn. Nothing changes a boss's pace."""
        if enemy.boss and mark in enemy.paces:
            return
        status = self.active.get((enemy.serial, mark))
        if status is None:
            status = self.active[enemy.serial, mark] = Status(enemy, mark)
            enemy.mark(mark)
        if (until := self._tick + ticks(seconds)) > status.until:
            status.until = until
        status.damage, status.source, status.seat = damage, source, seat

    def update(self, tick: int) -> None:
        self._tick = tick
        if tick % TURNS:
            return
        for status in list(self.active.values()):
            enemy = status.enemy
            if status.damage and (tick // TURNS + enemy.serial) % self._burn_turns == 0:
                self._horde.hurt(enemy, status.damage, status.source, status.seat)
            if enemy.hp <= 0 or tick >= status.until:
                del self.active[enemy.serial, status.mark]
                enemy.mark(status.mark, on=False)
