"""Builds an edition's tables from its entries."""

from dataclasses import replace
from typing import TypeAlias, TypeVar

from playbench.rules.odd_arms.edition import Edition, Mode
from playbench.rules.odd_arms.perks.perk import Evolution, Perk
from playbench.rules.odd_arms.units.enemies import EnemyType
from playbench.rules.odd_arms.units.hero import HeroStats
from playbench.rules.odd_arms.weapons.orbit import OrbitType
from playbench.rules.odd_arms.weapons.returning import ReturningType
from playbench.rules.odd_arms.weapons.shooter import ShooterType
from playbench.rules.odd_arms.weapons.weapon import WeaponType
from playbench.rules.odd_arms.world.desk import ObstacleType
from playbench.rules.odd_arms.world.patches import PatchType
from playbench.rules.odd_arms.world.projectiles import ProjectileType

Entry: TypeAlias = Perk | EnemyType | WeaponType | PatchType | ProjectileType
Named = TypeVar("Named", bound=Entry | HeroStats | ObstacleType)


def by_name(*entries: Named) -> dict[str, Named]:
    return {entry.name: entry for entry in entries}


def extended(edition: Edition, *entries: Entry) -> Edition:
    """Puts each entry at the end of its table, or in the place of the one with its name."""

    def added(table: dict[str, Named], kind: type[Named]) -> dict[str, Named]:
        return table | by_name(*(entry for entry in entries if isinstance(entry, kind)))

    night, enemies = edition.modes["night"], added(edition.enemies, EnemyType)
    trinkets = by_name(*(entry for entry in entries if type(entry) is Perk))
    night = replace(night, trinkets=night.trinkets | trinkets, evolutions=added(night.evolutions, Evolution))
    return replace(
        edition,
        orbits=added(edition.orbits, OrbitType),
        returnings=added(edition.returnings, ReturningType),
        shooters=added(edition.shooters, ShooterType),
        enemies=enemies,
        missiles=added(edition.missiles, ProjectileType),
        grounds=added(edition.grounds, PatchType),
        modes=edition.modes | {"night": _invite(night, [*enemies.values()][len(edition.enemies) :])},
    )


def _invite(night: Mode, newcomers: list[EnemyType]) -> Mode:
    """One that another splits into is never sent by itself."""
    parts = [name for it in newcomers for name in it.splits_into]
    guests = tuple(it.name for it in newcomers if not it.boss and it.name not in parts)
    bosses = tuple(it.name for it in newcomers if it.boss)
    return replace(
        night,
        spawning=replace(night.spawning, guests=night.spawning.guests + guests),
        timetable=replace(night.timetable, bosses=night.timetable.bosses + bosses),
    )
