"""What a player sees of a run, for bots and agents."""

from math import sqrt

from playbench.rules.odd_arms.arena.clock import RATE
from playbench.rules.odd_arms.players.party import Party
from playbench.rules.odd_arms.players.player import Player
from playbench.rules.odd_arms.protocol.terms import Held, Obstacle
from playbench.rules.odd_arms.protocol.view import (
    SeenBoss,
    SeenEnemy,
    SeenFriend,
    SeenHero,
    SeenProjectile,
    View,
)
from playbench.rules.odd_arms.run import Run
from playbench.rules.odd_arms.units.enemies import Enemy
from playbench.rules.odd_arms.views.party import totals
from playbench.rules.odd_arms.views.summary import score_of
from playbench.rules.odd_arms.weapons.weapon import Weapon
from playbench.rules.odd_arms.world.projectiles import Projectile
from playbench.rules.trig import cos, sin


def view(run: Run, seat: int) -> View:
    world, player, tick = run.world, run.players[seat], run.world.tick
    return {
        "seconds": tick / RATE,
        "phase": run.phase,
        "hero": _hero(player),
        "friends": [_friend(run.party, it) for it in run.players if it is not player] if run.party else [],
        "kills": player.score.kills,
        "score": score_of(run, player),
        "weapons": {slot: held(weapon) for slot, weapon in player.weapons.by_slot.items()},
        "trinkets": player.cards.trinkets[:],
        "offer": player.cards.offer[:],
        "rerolls": player.cards.rerolls,
        "enemies": _enemies(run, world.horde.enemies),
        "bosses": _bosses(run),
        "crystals": [{"x": crystal.x, "z": crystal.z, "xp": crystal.xp} for crystal in world.crystals.lying],
        "capsules": [{"x": capsule.x, "z": capsule.z} for capsule in world.crystals.capsules],
        "warnings": [
            {**hazard.shape.area(), "seconds": max(0, hazard.due - tick) / RATE}
            for hazard in world.hazards.shown(tick)
            if hazard.harmful
        ],
        "movers": [
            _projectile(projectile) for projectile in world.projectiles.shown(tick) if projectile.type.damage
        ],
        "patches": [
            {"kind": it.type.name, "x": it.x, "z": it.z, "radius": it.radius, "damage": it.type.bite}
            for it in world.patches.lying
            if it.hostile
        ],
        "obstacles": obstacles(run),
    }


def figures(run: Run, _seat: int) -> dict[str, float]:
    """A party has one result, whichever seat asks."""
    score, kills, revives = totals(run)
    figures: dict[str, float] = {
        "score": score,
        "survived": round(run.world.tick / RATE, 2),
        "kills": kills,
        "best_streak": max([player.score.best_streak for player in run.players]),
    }
    if run.party:
        figures.update({"heroes": run.seats, "revives": revives})
    return figures


def held(weapon: Weapon) -> Held:
    seen: Held = {"id": weapon.name, "level": weapon.level}
    if weapon.evolution:
        seen["evolution"] = weapon.evolution
    return seen


def obstacles(run: Run) -> list[Obstacle]:
    return [
        {
            "id": bar.name,
            "x": bar.x,
            "z": bar.z,
            "angle": bar.angle,
            "length": bar.length,
            "radius": bar.radius,
        }
        for bar in run.world.desk.bars
    ]


def _hero(player: Player) -> SeenHero:
    hero = player.hero
    return {
        "x": hero.x,
        "z": hero.z,
        "hp": hero.hp,
        "max_hp": hero.max_hp,
        "speed": hero.speed,
        "energy": player.score.energy,
        "dash_ready": not hero.dash_wait,
        "nova_ready": player.score.nova_ready,
    }


def _friend(party: Party, player: Player) -> SeenFriend:
    return {
        **_hero(player),
        "seat": player.seat,
        "id": player.hero.stats.name,
        "down": player.hero.down,
        "nova_open": party.can_join(player),
    }


def _enemies(run: Run, enemies: list[Enemy]) -> list[SeenEnemy]:
    """One that walks faces the hero that it chases. This loop is most of a view's cost."""
    heroes = run.world.heroes
    facings = {it.enemy.serial: it.facing for it in run.attackers.acting if it.enemy.busy}
    seen: list[SeenEnemy] = []
    for enemy in enemies:
        x, z = enemy.x, enemy.z
        if enemy.busy:
            heading = sin(facings[enemy.serial]), cos(facings[enemy.serial])
        else:
            hero = heroes[enemy.chasing]
            dx, dz = hero.x - x, hero.z - z
            distance = sqrt(dx * dx + dz * dz) or 1.0
            heading = dx / distance, dz / distance
        seen.append(
            {
                "id": enemy.serial,
                "kind": enemy.type.name,
                "x": x,
                "z": z,
                "radius": enemy.radius,
                "hp": enemy.hp,
                "speed": enemy.stride * RATE,
                "heading": heading,
            }
        )
    return seen


def _bosses(run: Run) -> list[SeenBoss]:
    bosses = run.world.horde.bosses
    return [
        {**seen, "health": boss.hp / (boss.max_hp or 1)}
        for boss, seen in zip(bosses, _enemies(run, bosses), strict=True)
    ]


def _projectile(projectile: Projectile) -> SeenProjectile:
    speed = projectile.type.speed
    return {
        "kind": projectile.name,
        "x": projectile.x,
        "z": projectile.z,
        "radius": projectile.radius,
        "speed_x": projectile.along_x * speed,
        "speed_z": projectile.along_z * speed,
    }
