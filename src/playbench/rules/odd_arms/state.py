"""The state that the digest is taken of: the world, and then each player.

Released replays hold digests of exactly these values in this order, so neither may change. New state is
declared only in the games that have it. What is worked out afresh on each tick is left out.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain

from playbench.rules.digest import StatePart
from playbench.rules.odd_arms.arena.shapes import Shape
from playbench.rules.odd_arms.players.party import Party
from playbench.rules.odd_arms.players.player import Player
from playbench.rules.odd_arms.run import Run
from playbench.rules.odd_arms.units.enemies import Enemy
from playbench.rules.odd_arms.weapons.arsenal import Arsenal
from playbench.rules.odd_arms.weapons.weapon import Piece, Weapon
from playbench.rules.odd_arms.world.world import World


def state(run: Run) -> Iterator[StatePart]:
    world, levels = run.world, run.world.levels
    yield f"{run.phase} {run.outcome or ''}"
    yield world.tick, run.rested, run.spawner.turn, levels.level, levels.xp, levels.need
    yield from _enemies(run)
    yield from _schedule(run)
    yield from _things(world)
    for player in run.players:
        yield from _hero(player)
        yield from _weapons(player.weapons, world.tick)
        yield from _cards(player)
        yield from _score(player, world)
    if run.party:
        yield from _party(run.party)


def _party(party: Party) -> Iterator[StatePart]:
    yield party.joined_novas, party.joins_until, *(it.seat for it in party.joining)
    yield _rows((it.wound, it.falls, it.revives, it.gathered, it.hero.dashes) for it in party.players)


def _enemies(run: Run) -> Iterator[StatePart]:
    horde, statuses = run.world.horde, run.world.statuses.active.values()
    yield horde.spawned, horde.toughness, horde.pace
    yield _names(it.type.name for it in horde.enemies)
    yield _rows(
        (it.serial, it.x, it.z, it.hp, it.max_hp, it.speed, it.slide_x, it.slide_z, it.marks)
        for it in horde.enemies
    )
    yield _names(f"{it.mark}:{it.source}" for it in statuses)
    yield _rows((it.enemy.serial, it.until, it.damage, it.seat) for it in statuses)
    for it in run.attackers.acting:
        yield f"{it.attack.name} {it.pose} {it.aim.outline}"
        yield (
            it.enemy.serial,
            it.target.seat,
            it.turn,
            it.began,
            it.until,
            it.x,
            it.z,
            it.facing,
            *_shape(it.aim),
        )


def _schedule(run: Run) -> Iterator[StatePart]:
    spawner, schedule = run.spawner, run.schedule
    bosses, goldens, events = schedule.bosses, schedule.goldens, schedule.events
    yield from (spawner.rng, spawner.waves_rng, schedule.rng)
    yield spawner.wave, spawner.next_at, schedule.late_from, schedule.bite
    yield _names(spawner.guests)
    yield _names([*bosses.order, *goldens.order, *(it.name for it in events.order)])
    yield bosses.sent, goldens.sent, events.sent
    yield bosses.next_at, goldens.next_at, events.next_at
    yield [boss.serial for boss in schedule.last_bosses]
    yield [due for due, _ in schedule.beats if due > run.world.tick]


def _things(world: World) -> Iterator[StatePart]:
    hazards, projectiles, patches, crystals = world.hazards, world.projectiles, world.patches, world.crystals
    yield hazards.warned, projectiles.launched, patches.spilt, crystals.dropped
    yield _names(it.name for it in world.desk.bars)
    yield _rows((it.x, it.z, it.angle) for it in world.desk.bars)
    yield _names(f"{it.source}:{it.shape.outline}" for it in hazards.pending)
    yield _rows(
        (
            it.serial,
            it.lit,
            it.due,
            it.gone,
            it.damage,
            it.crush,
            _serial(it.owner),
            it.seat,
            *_shape(it.shape),
        )
        for it in hazards.pending
    )
    yield _names(it.name for it in projectiles.moving)
    yield _rows(
        (it.serial, it.x, it.z, it.angle, it.begins, it.ends, len(it.crushed), *it.crushed)
        for it in projectiles.moving
    )
    yield _names(f"{it.type.name}:{it.source}" for it in patches.lying)
    yield _rows((it.serial, it.x, it.z, it.begins, it.ends, it.power, it.seat) for it in patches.lying)
    yield _rows((it.serial, it.x, it.z, it.xp) for it in crystals.lying)
    yield _rows((it.serial, it.x, it.z, it.xp, it.speed, it.seat) for it in crystals.flying)
    yield _rows((it.serial, it.x, it.z) for it in crystals.capsules)


def _hero(player: Player) -> Iterator[StatePart]:
    hero, circles = player.hero, player.circles
    yield hero.stats.name
    yield hero.x, hero.z, *hero.heading, hero.pace, hero.footing, hero.turning, hero.speed
    yield hero.hp, hero.max_hp, hero.safe_for, hero.still_for, hero.unhurt_for
    yield hero.dashing, hero.dash_wait, hero.dash_left, *hero.dash_heading, *player.rammed
    yield circles.next_at, circles.loitered, circles.spot_x, circles.spot_z


def _weapons(weapons: Arsenal, tick: int) -> Iterator[StatePart]:
    orbit, returning, shooter = weapons.orbit, weapons.returning, weapons.shooter
    if orbit:
        yield from _weapon(orbit, orbit.orbiters, orbit.angle)
        yield _rows(_spared(it, tick) for it in orbit.orbiters)
    yield from _weapon(returning, returning.blades, returning.speed, returning.range, returning.interval)
    for it in returning.blades:
        yield it.from_x, it.from_z, it.bearing, it.curl, it.reach, it.leg, it.age, it.turned, it.leads
        yield it.roamed_x, it.roamed_z, _serial(it.target), *_spared(it, tick)
    yield from _weapon(shooter, shooter.shots, shooter.count, shooter.added_damage, shooter.interval)
    yield _rows(
        (it.heading_x, it.heading_z, it.flown, it.share, _serial(it.target), len(it.spares), *it.spares)
        for it in shooter.shots
    )


def _weapon(weapon: Weapon, pieces: Sequence[Piece], *own: float) -> Iterator[StatePart]:
    yield _names([weapon.name, weapon.evolution, *(it.extra for it in pieces)])
    yield weapon.level, weapon.hits, weapon.launched, weapon.wait, weapon.damage, weapon.knockback, *own
    yield _rows((it.serial, it.x, it.z) for it in pieces)


def _cards(player: Player) -> Iterator[StatePart]:
    cards, perks, triggers = player.cards, player.perks.held, player.hero.triggers.waiting
    yield from (cards.rng, player.luck, _names(cards.taken), _names(cards.offer))
    yield cards.owed, cards.rerolls
    yield _names(perks)
    yield _rows((it.count, it.ready_at) for it in perks.values())
    yield _names(it.moment for it in triggers)
    yield _rows((it.x, it.z, _serial(it.enemy)) for it in triggers)


def _score(player: Player, world: World) -> Iterator[StatePart]:
    score = player.score
    yield score.kills, score.streak, score.best_streak, score.energy, score.hits, score.best_nova
    yield score.won_at, score.frenzy_ends, score.frenzy_ready
    for tally in (score.earned, score.counts, world.horde.damage[player.seat]):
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
