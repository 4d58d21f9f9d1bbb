"""What the page draws of a run. Every picture is whole."""

from array import array
from collections.abc import Sequence

from playbench.rules.game import Snapshot
from playbench.rules.odd_arms.arena.clock import RATE
from playbench.rules.odd_arms.players.party import Party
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
from playbench.rules.odd_arms.protocol.state import (
    BossBar,
    HeldTrinket,
    HeroState,
    PartyState,
    PlayerState,
    State,
)
from playbench.rules.odd_arms.run import Run
from playbench.rules.odd_arms.threats.attackers import POSES
from playbench.rules.odd_arms.units.enemies import Enemy
from playbench.rules.odd_arms.units.hero import Hero
from playbench.rules.odd_arms.views.offer import Offers
from playbench.rules.odd_arms.views.party import party_summary, ties
from playbench.rules.odd_arms.views.summary import score_of, summary
from playbench.rules.odd_arms.views.view import held, obstacles
from playbench.rules.odd_arms.world.patches import Patch
from playbench.rules.odd_arms.world.projectiles import Projectile


class RunEncoder:
    def __init__(self) -> None:
        self._offers = Offers()

    def encode(self, game: Run, events: Sequence[Event]) -> Snapshot:
        world = game.world
        projectiles, patches = world.projectiles.shown(world.tick), world.patches.lying
        arrays = {
            "enemies": ENEMY_ROW.pack(world.horde.enemies),
            "poses": _poses(game),
            "crystals": CRYSTAL_ROW.pack(world.crystals.lying + world.crystals.flying),
            "capsules": PIECE_ROW.pack(world.crystals.capsules),
            "projectiles": PROJECTILE_ROW.pack(projectiles, progress=_spent(projectiles, world.tick)),
            "patches": PATCH_ROW.pack(patches, progress=_spent(patches, world.tick)),
        }
        for player in game.players:
            arrays.update(_pieces(player))
        return Snapshot(_state(game, self._offers), arrays, events)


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


def _pieces(player: Player) -> "dict[str, array[float]]":
    weapons, seat = player.weapons, player.seat or ""
    orbiters = weapons.orbit.orbiters if weapons.orbit and not player.hero.down else []
    return {
        f"orbiters{seat}": PIECE_ROW.pack(orbiters),
        f"blades{seat}": PIECE_ROW.pack(weapons.returning.blades),
        f"shots{seat}": PIECE_ROW.pack(weapons.shooter.shots),
    }


def _state(run: Run, offers: Offers) -> State:
    levels, tick = run.world.levels, run.world.tick
    return {
        **_player(run, run.players[0], offers),
        "mode": run.setup["mode"],
        "phase": run.phase,
        "secondsLeft": max(0.0, run.world.arena.duration - tick / RATE),
        "survived": tick / RATE,
        "wave": run.spawner.wave,
        "level": levels.level,
        "xp": levels.xp,
        "need": levels.need,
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
        "party": _party(run, run.party, offers) if run.party else None,
    }


def _party(run: Run, party: Party, offers: Offers) -> PartyState:
    return {
        "friends": [_player(run, player, offers) for player in run.players[1:]],
        "ties": ties(run),
        "joining": [player.seat for player in party.joining if party.can_join(player)],
        "summary": party_summary(run, party) if run.outcome or run.resting else None,
    }


def _player(run: Run, player: Player, offers: Offers) -> PlayerState:
    score, tick, hero = player.score, run.world.tick, hero_state(player.hero)
    if player.hero.down and run.party:
        helper = player.helper.seat if player.helper else None
        hero["down"] = {"wound": player.wound / run.party.winding_ticks, "helper": helper}
    return {
        "hero": hero,
        "aim": player.weapons.shooter.aim,
        "score": score_of(run, player),
        "multiplier": score.multiplier,
        "kills": score.kills,
        "streak": score.streak,
        "bestStreak": score.best_streak,
        "frenzy": score.in_frenzy(tick),
        "energy": score.energy,
        "offer": offers.of(run, player),
        "queued": player.cards.owed,
        "rerolls": player.cards.rerolls,
        "weapons": {
            "orbit": held(player.weapons.orbit) if player.weapons.orbit else None,
            "returning": held(player.weapons.returning),
            "shooter": held(player.weapons.shooter),
        },
        "trinkets": [_perk(player, name, tick) for name in player.cards.trinkets],
        "gift": _perk(player, player.gift.name, tick) if player.gift else None,
        "summary": summary(run, player) if run.outcome or run.resting else None,
    }


def hero_state(hero: Hero) -> HeroState:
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


def _perk(player: Player, name: str, tick: int) -> HeldTrinket:
    return {"id": name, "charge": player.perks.held[name].charge(tick)}


def _boss_bar(run: Run, boss: Enemy) -> BossBar:
    return {
        "id": boss.type.name,
        "serial": boss.serial,
        "hp": boss.hp,
        "maxHp": boss.max_hp,
        "last": boss in run.schedule.last_bosses,
        "furious": boss.has("furious"),
    }
