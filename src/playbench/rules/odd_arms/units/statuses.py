"""Marks that wear off: frozen, burning, roused, slowed and bubbled."""

from typing import Final

from playbench.rules.odd_arms.arena.clock import ticks
from playbench.rules.odd_arms.units.enemies import PACES, Enemy
from playbench.rules.odd_arms.units.horde import Horde

TURNS: Final = 6
BURNS_EVERY: Final = 30


class Status:
    def __init__(self, enemy: Enemy, mark: str) -> None:
        self.enemy = enemy
        self.mark = mark
        self.until = 0
        self.damage = 0.0
        self.source = ""


class Statuses:
    def __init__(self, horde: Horde) -> None:
        self._horde = horde
        self._suffered: dict[tuple[int, str], Status] = {}
        self._tick = 0

    def give(self, enemy: Enemy, mark: str, seconds: float, damage: float = 0.0, source: str = "") -> None:
        """`damage` is dealt twice a second. Nothing changes a boss's pace."""
        if enemy.boss and mark in PACES:
            return
        status = self._suffered.get((enemy.serial, mark))
        if status is None:
            status = self._suffered[enemy.serial, mark] = Status(enemy, mark)
            enemy.mark(mark)
        status.until = max(status.until, self._tick + ticks(seconds))
        status.damage, status.source = damage, source

    def wear(self, tick: int) -> None:
        self._tick = tick
        if tick % TURNS:
            return
        for status in list(self._suffered.values()):
            enemy = status.enemy
            if status.damage and (tick + enemy.serial * TURNS) % BURNS_EVERY == 0:
                self._horde.hurt(enemy, status.damage, status.source)
            if enemy.hp <= 0 or tick >= status.until:
                del self._suffered[enemy.serial, status.mark]
                enemy.mark(status.mark, on=False)
