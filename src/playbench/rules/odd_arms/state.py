"""The state that the digest is taken of: the world, and then each player.

Released replays hold digests of exactly these values in this order, so neither may change. New state is
declared only in the games that have it. What is worked out afresh on each tick is left out.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain

from playbench.rules.digest import StatePart
from playbench.rules.odd_arms.arena.shapes import Shape
from playbench.rules.odd_arms.run import Run
from playbench.rules.odd_arms.units.enemies import Enemy
from playbench.rules.odd_arms.weapons.weapon import Piece, Weapon


def state(run: Run) -> Iterator[StatePart]:
    yield f"{run.phase} {run.outcome or ''}"
    yield run.tick, run._waited, 0, run.levels.level, run.levels.xp, run.levels.need
    yield from _enemies(run)
    yield from _schedule(run)
    yield from _things(run)
    yield from _hero(run)
    yield from _weapons(run)
    yield from _cards(run)
    yield from _score(run)


def _enemies(run: Run) -> Iterator[StatePart]:
    horde, statuses = run.horde, run.statuses._suffered.values()
    yield horde._spawned, horde.toughness, horde.pace
    yield _names(it.type.name for it in horde.enemies)
    yield _rows(
        (it.serial, it.x, it.z, it.hp, it.max_hp, it.speed, it.slide_x, it.slide_z, it.marks)
        for it in horde.enemies
    )
    yield _names(f"{it.mark}:{it.source}" for it in statuses)
    yield _rows((it.enemy.serial, it.until, it.damage, 0) for it in statuses)
    for it in run.attackers.acting:
        yield f"{it.attack.name} {it.pose} {it.aim.outline}"
        yield it.enemy.serial, 0, it.turn, it.began, it.until, it.x, it.z, it.facing, *_shape(it.aim)


def _schedule(run: Run) -> Iterator[StatePart]:
    spawner, schedule = run.spawner, run.schedule
    yield from (spawner._rng, spawner._waves, schedule._rng)
    yield spawner.wave, spawner._next_at, schedule.late_from, schedule.bite
    yield _names(run.horde._names[kind] for kind in spawner._guests)
    yield _names([*schedule._bosses, *schedule._goldens, *(it.name for it in schedule._events)])
    yield schedule._bosses_sent, schedule._goldens_sent, schedule._events_sent
    yield schedule._next_boss, schedule._next_golden, schedule._next_event
    yield [boss.serial for boss in schedule.last]
    yield [due for due, _ in schedule._beats if due > run.tick]


def _things(run: Run) -> Iterator[StatePart]:
    hazards, projectiles, patches, crystals = run.hazards, run.projectiles, run.patches, run.crystals
    yield hazards._warned, projectiles._launched, patches._spilt, crystals._dropped
    yield _names(it.name for it in run.desk.bars)
    yield _rows((it.x, it.z, it.angle) for it in run.desk.bars)
    yield _names(f"{it.source}:{it.shape.outline}" for it in hazards.pending)
    yield _rows(
        (it.serial, it.lit, it.due, it.gone, it.damage, it.crush, _serial(it.owner), 0, *_shape(it.shape))
        for it in hazards.pending
    )
    yield _names(it.name for it in projectiles.moving)
    yield _rows(
        (it.serial, it.x, it.z, it.angle, it.begins, it.ends, len(it.crushed), *it.crushed)
        for it in projectiles.moving
    )
    yield _names(f"{it.ground.name}:{it.source}" for it in patches.lying)
    yield _rows((it.serial, it.x, it.z, it.begins, it.ends, it.power, 0) for it in patches.lying)
    yield _rows((it.serial, it.x, it.z, it.xp) for it in crystals.lying)
    yield _rows((it.serial, it.x, it.z, it.xp, it.speed, 0) for it in crystals.flying)
    yield _rows((it.serial, it.x, it.z) for it in crystals.capsules)


def _hero(run: Run) -> Iterator[StatePart]:
    hero, circles = run.hero, run.hazards
    yield hero.stats.name
    yield hero.x, hero.z, *hero.heading, hero.pace, hero.footing, hero.turning, hero.speed
    yield hero.hp, hero.max_hp, hero.safe_for, hero.still_for, hero.unhurt_for
    yield hero.dashing, hero.dash_wait, hero._dash_left, *hero._dash_heading, *run._rammed
    yield circles._next, circles._loitered, circles._spot_x, circles._spot_z


def _weapons(run: Run) -> Iterator[StatePart]:
    orbit, returning, shooter, tick = run.orbit, run.returning, run.shooter, run.tick
    if orbit:
        yield from _weapon(orbit, orbit.orbiters, orbit._angle)
        yield _rows(_spared(it, tick) for it in orbit.orbiters)
    yield from _weapon(returning, returning.blades, returning.speed, returning.range, returning.interval)
    for it in returning.blades:
        yield it.from_x, it.from_z, it.bearing, it.curl, it.reach, it.leg, it.age, it.turned, it.leads
        yield it.roamed_x, it.roamed_z, _serial(it.prey), *_spared(it, tick)
    yield from _weapon(shooter, shooter.shots, shooter.count, shooter._added_damage, shooter.interval)
    yield _rows(
        (it.heading_x, it.heading_z, it.flown, it.share, _serial(it.target), len(it.spares), *it.spares)
        for it in shooter.shots
    )


def _weapon(weapon: Weapon, pieces: Sequence[Piece], *own: float) -> Iterator[StatePart]:
    yield _names([weapon.name, weapon.evolution, *(it.extra for it in pieces)])
    yield weapon.level, weapon.hits, weapon.launched, weapon._wait, weapon.damage, weapon.knockback, *own
    yield _rows((it.serial, it.x, it.z) for it in pieces)


def _cards(run: Run) -> Iterator[StatePart]:
    cards, perks, triggers = run.cards, run.perks.held, run.triggers.waiting
    yield from (cards._rng, run.luck, _names(cards.taken), _names(cards.offer))
    yield run.levels.owed, cards.rerolls
    yield _names(perks)
    yield _rows((it.count, it.ready_at) for it in perks.values())
    yield _names(it.moment for it in triggers)
    yield _rows((it.x, it.z, _serial(it.enemy)) for it in triggers)


def _score(run: Run) -> Iterator[StatePart]:
    score = run.score
    yield score.kills, score.streak, score.best_streak, score.energy, score.hits, score.best_nova
    yield score.won_at, score._frenzy_ends, score._frenzy_ready
    for tally in (score._parts, score.counts, run.horde.damage):
        yield from _tally(tally)


def _tally(amounts: Mapping[str, float]) -> Iterator[StatePart]:
    names = sorted(name for name, amount in amounts.items() if amount)
    yield _names(names)
    yield [amounts[name] for name in names]


def _spared(piece: Piece, tick: int) -> list[float]:
    """Those that it may not hit yet."""
    spared = sorted([entry for entry in piece.spares.items() if entry[1] > tick])
    return [len(spared), *_rows(spared)]


def _shape(shape: Shape) -> tuple[float, ...]:
    return shape.x, shape.z, shape.radius, shape.angle, shape.width


def _serial(enemy: Enemy | None) -> int:
    return enemy.serial if enemy else 0


def _names(names: Iterable[str]) -> str:
    return " ".join(names)


def _rows(rows: Iterable[Sequence[float]]) -> list[float]:
    return list(chain.from_iterable(rows))
