"""What a player earns: points, the streak with its frenzy, and energy for the nova."""

from dataclasses import dataclass

from playbench.rules.odd_arms.arena.clock import RATE, ticks
from playbench.rules.odd_arms.units.enemies import Enemy
from playbench.rules.odd_arms.units.hero import Hero
from playbench.rules.tables import Table


@dataclass(frozen=True, kw_only=True)
class Nova(Table):
    energy: int
    energy_per_kill: int
    radius: float
    damage: int
    knockback: float


@dataclass(frozen=True, kw_only=True)
class Frenzy(Table):
    streak: int
    seconds: float
    cooldown: float
    haste: float


@dataclass(frozen=True, kw_only=True)
class Points(Table):
    per_xp: int
    """For a kill, times the multiplier. That grows by one for each `streak_step` of the streak."""
    streak_step: int
    most_multiplier: int
    per_second: int
    boss: int
    win: int
    per_second_early: int
    unhurt: int
    """For a win, less `per_hit` for each hit taken."""
    per_hit: int
    percent_per_level: int


class Score:
    def __init__(self, nova: Nova, frenzy: Frenzy, points: Points, hero: Hero) -> None:
        self.kills = self.streak = self.best_streak = self.energy = 0
        self.hits = self.best_nova = self.won_at = 0
        self.frenzy_ends = self.frenzy_ready = 0
        self.counts: dict[str, int] = {}
        self.earned = {"kills": 0, "bosses": 0, "win": 0, "unhurt": 0}
        self._nova, self._frenzy, self._points = nova, frenzy, points
        self._hero = hero

    @property
    def nova_ready(self) -> bool:
        return self.energy >= self._nova.energy

    @property
    def multiplier(self) -> int:
        return min(self._points.most_multiplier, 1 + self.streak // (self._points.streak_step or 1))

    def parts(self, tick: int, level: int) -> dict[str, int]:
        parts = {**self.earned, "time": tick // RATE * self._points.per_second}
        parts["level"] = total(parts) * (level - 1) * self._points.percent_per_level // 100
        return parts

    def count(self, name: str) -> None:
        self.counts[name] = self.counts.get(name, 0) + 1

    def count_hit(self) -> None:
        self.hits += 1
        self.streak = 0

    def count_win(self, tick: int, duration: int) -> None:
        points, self.won_at = self._points, tick
        self.earned["win"] = points.win + max(0, duration - tick // RATE) * points.per_second_early
        self.earned["unhurt"] = max(0, points.unhurt - self.hits * points.per_hit)
        self.counts.update({"hits-at-win": self.hits, "hp-at-win": self._hero.hp})

    def charge(self, energy: int) -> None:
        self.energy = min(self._nova.energy, self.energy + energy)

    def start_frenzy(self, tick: int, seconds: float) -> None:
        self.frenzy_ends = max(self.frenzy_ends, tick + ticks(seconds))
        self._hero.report({"kind": "frenzy"})

    def count_kill(self, tick: int, enemy: Enemy) -> None:
        if enemy.boss:
            self.earned["bosses"] += self._points.boss
        else:
            self.earned["kills"] += self._points.per_xp * enemy.type.xp * self.multiplier
        self.count(enemy.type.name)
        self.count("by-" + enemy.killed_by)
        self.kills += 1
        self.streak += 1
        self.best_streak = max(self.best_streak, self.streak)
        self.charge(self._nova.energy_per_kill)
        if self.streak % self._frenzy.streak == 0 and tick >= self.frenzy_ready:
            self.frenzy_ready = tick + ticks(self._frenzy.cooldown)
            self.start_frenzy(tick, self._frenzy.seconds)

    def in_frenzy(self, tick: int) -> bool:
        return tick < self.frenzy_ends

    def haste(self, tick: int) -> float:
        return self._frenzy.haste if tick < self.frenzy_ends else 1.0


def total(parts: dict[str, int]) -> int:
    points = 0
    for part in parts.values():
        points += part
    return points
