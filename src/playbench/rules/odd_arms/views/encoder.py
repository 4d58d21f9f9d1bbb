"""What the page draws of a run, for one seat. Every picture is whole."""

from array import array
from collections.abc import Sequence

from playbench.rules.game import Snapshot
from playbench.rules.odd_arms.arena.clock import RATE
from playbench.rules.odd_arms.perks.perk import Perk
from playbench.rules.odd_arms.players.player import Player
from playbench.rules.odd_arms.protocol.arrays import (
    CRYSTAL_ROW,
    ENEMY_ROW,
    PATCH_ROW,
    PIECE_ROW,
    POSE_ROW,
    PROJECTILE_ROW,
)
from playbench.rules.odd_arms.protocol.events import Event
from playbench.rules.odd_arms.protocol.state import BossBar, HeldTrinket, HeroState, State
from playbench.rules.odd_arms.run import Run
from playbench.rules.odd_arms.threats.attackers import POSES
from playbench.rules.odd_arms.units.enemies import Enemy
from playbench.rules.odd_arms.units.hero import Hero
from playbench.rules.odd_arms.views.offer import offer
from playbench.rules.odd_arms.views.summary import score_of, summary
from playbench.rules.odd_arms.views.view import held, obstacles
from playbench.rules.odd_arms.world.patches import Patch
from playbench.rules.odd_arms.world.projectiles import Projectile


class RunEncoder:
    def __init__(self, seat: int = 0) -> None:
        self._seat = seat

    def encode(self, game: Run, events: Sequence[Event]) -> Snapshot:
        world, player = game.world, game.players[self._seat]
        projectiles, patches = world.projectiles.shown(world.tick), world.patches.lying
        arrays = {
            "enemies": ENEMY_ROW.pack(world.horde.enemies),
            "poses": _poses(game),
            "crystals": CRYSTAL_ROW.pack(world.crystals.lying + world.crystals.flying),
            "capsules": PIECE_ROW.pack(world.crystals.capsules),
            "orbiters": PIECE_ROW.pack(player.weapons.orbit.orbiters if player.weapons.orbit else ()),
            "blades": PIECE_ROW.pack(player.weapons.returning.blades),
            "shots": PIECE_ROW.pack(player.weapons.shooter.shots),
            "projectiles": PROJECTILE_ROW.pack(projectiles, progress=_spent(projectiles, world.tick)),
            "patches": PATCH_ROW.pack(patches, progress=_spent(patches, world.tick)),
        }
        return Snapshot(_state(game, player), arrays, events)


def _spent(things: Sequence[Projectile | Patch], tick: int) -> list[float]:
    return [(tick - thing.begins) / (thing.ends - thing.begins) for thing in things]


def _poses(run: Run) -> "array[float]":
    """One that walks faces the hero, and its `facing` means nothing. Classic has no statuses."""
    acting = [attacker for attacker in run.attackers.acting if attacker.enemy.busy and attacker.enemy.hp > 0]
    walking = (
        [enemy for enemy in run.world.horde.enemies if enemy.marks and not enemy.busy]
        if run.mode.trinkets
        else []
    )
    if not acting and not walking:
        return POSE_ROW.pack()
    enemies, at_rest = [attacker.enemy for attacker in acting] + walking, [0] * len(walking)
    return POSE_ROW.pack(
        enemies,
        pose=[POSES.index(attacker.pose) for attacker in acting] + at_rest,
        progress=[attacker.progress(run.world.tick) for attacker in acting] + at_rest,
        facing=[attacker.facing for attacker in acting] + at_rest,
        statuses=[enemy.marks for enemy in enemies],
    )


def _state(run: Run, player: Player) -> State:
    score, levels, tick = player.score, run.world.levels, run.world.tick
    return {
        "mode": run.setup["mode"],
        "phase": run.phase,
        "hero": _hero(player.hero),
        "aim": player.weapons.shooter.aim,
        "secondsLeft": max(0.0, run.world.arena.duration - tick / RATE),
        "survived": tick / RATE,
        "wave": run.spawner.wave,
        "score": score_of(run, player),
        "multiplier": score.multiplier,
        "kills": score.kills,
        "streak": score.streak,
        "bestStreak": score.best_streak,
        "frenzy": score.in_frenzy(tick),
        "energy": score.energy,
        "level": levels.level,
        "xp": levels.xp,
        "need": levels.need,
        "offer": offer(run, player),
        "queued": player.cards.owed,
        "rerolls": player.cards.rerolls,
        "weapons": {
            "orbit": held(player.weapons.orbit) if player.weapons.orbit else None,
            "returning": held(player.weapons.returning),
            "shooter": held(player.weapons.shooter),
        },
        "trinkets": [_perk(player, run.mode.trinkets[name], tick) for name in player.cards.trinkets],
        "gift": _perk(player, player.gift, tick) if player.gift else None,
        "twists": [twist.name for twist in run.twists],
        "warnings": [
            {
                **it.shape.area(),
                "serial": it.serial,
                "source": it.source,
                "harmful": it.harmful,
                "progress": it.progress(tick),
            }
            for it in run.world.hazards.shown(tick)
        ],
        "bosses": [_boss_bar(run, boss) for boss in run.world.horde.bosses],
        "obstacles": obstacles(run),
        "summary": summary(run, player) if run.outcome or run.resting else None,
    }


def _hero(hero: Hero) -> HeroState:
    return {
        "x": hero.x,
        "z": hero.z,
        "facing": hero.facing,
        "moving": 1.0 if hero.dashing else hero.pace,
        "hp": hero.hp,
        "maxHp": hero.max_hp,
        "dashing": hero.dashing,
        "invulnerable": hero.safe_for > 0,
        "dashWait": hero.dash_wait / RATE,
        "dashCooldown": hero.stats.dash_cooldown,
    }


def _perk(player: Player, perk: Perk, tick: int) -> HeldTrinket:
    return {"id": perk.name, "charge": player.perks.held[perk.name].charge(tick)}


def _boss_bar(run: Run, boss: Enemy) -> BossBar:
    return {
        "id": boss.type.name,
        "serial": boss.serial,
        "hp": boss.hp,
        "maxHp": boss.max_hp,
        "last": boss in run.schedule.last_bosses,
        "furious": boss.has("furious"),
    }
