"""What the page draws of a run. Every picture is whole."""

from array import array
from collections.abc import Sequence

from playbench.rules.game import Snapshot
from playbench.rules.odd_arms.arena.clock import DURATION, RATE
from playbench.rules.odd_arms.perks.perk import Evolution, Perk
from playbench.rules.odd_arms.protocol.arrays import (
    CRYSTAL_ROW,
    ENEMY_ROW,
    PATCH_ROW,
    PIECE_ROW,
    POSE_ROW,
    PROJECTILE_ROW,
)
from playbench.rules.odd_arms.protocol.events import Event
from playbench.rules.odd_arms.protocol.state import BossBar, Card, HeldTrinket, HeroState, State
from playbench.rules.odd_arms.protocol.terms import Recipe
from playbench.rules.odd_arms.run import Run
from playbench.rules.odd_arms.threats.attackers import POSES
from playbench.rules.odd_arms.units.enemies import Enemy
from playbench.rules.odd_arms.views.summary import score_of, summary
from playbench.rules.odd_arms.views.view import held, obstacles
from playbench.rules.odd_arms.world.patches import Patch
from playbench.rules.odd_arms.world.projectiles import Projectile


class RunEncoder:
    def encode(self, game: Run, events: Sequence[Event]) -> Snapshot:
        projectiles, patches = game.projectiles.shown(game.tick), game.patches.lying
        arrays = {
            "enemies": ENEMY_ROW.pack(game.horde.enemies),
            "poses": _poses(game),
            "crystals": CRYSTAL_ROW.pack(game.crystals.lying + game.crystals.flying),
            "capsules": PIECE_ROW.pack(game.crystals.capsules),
            "orbiters": PIECE_ROW.pack(game.orbit.orbiters if game.orbit else ()),
            "blades": PIECE_ROW.pack(game.returning.blades),
            "shots": PIECE_ROW.pack(game.shooter.shots),
            "projectiles": PROJECTILE_ROW.pack(projectiles, progress=_spent(projectiles, game.tick)),
            "patches": PATCH_ROW.pack(patches, progress=_spent(patches, game.tick)),
        }
        return Snapshot(_state(game), arrays, events)


def _spent(things: Sequence[Projectile | Patch], tick: int) -> list[float]:
    return [(tick - thing.begins) / (thing.ends - thing.begins) for thing in things]


def _poses(run: Run) -> "array[float]":
    """One that walks faces the hero, and its `facing` means nothing. Only perks give statuses."""
    acting = [attacker for attacker in run.attackers.acting if attacker.enemy.busy and attacker.enemy.hp > 0]
    walking = (
        [enemy for enemy in run.horde.enemies if enemy.marks and not enemy.busy] if run.perks.held else []
    )
    if not acting and not walking:
        return POSE_ROW.pack()
    enemies, at_rest = [attacker.enemy for attacker in acting] + walking, [0] * len(walking)
    return POSE_ROW.pack(
        enemies,
        pose=[POSES.index(attacker.pose) for attacker in acting] + at_rest,
        progress=[attacker.progress(run.tick) for attacker in acting] + at_rest,
        facing=[attacker.facing for attacker in acting] + at_rest,
        statuses=[enemy.marks for enemy in enemies],
    )


def _state(run: Run) -> State:
    score, levels, tick = run.score, run.levels, run.tick
    gift = run.mode.gifts.get(run.setup["hero"])
    return {
        "mode": run.setup["mode"],
        "phase": run.phase,
        "hero": _hero(run),
        "aim": run.shooter.aim,
        "secondsLeft": max(0.0, DURATION - tick / RATE),
        "survived": tick / RATE,
        "wave": run.spawner.wave,
        "score": score_of(run),
        "multiplier": score.multiplier,
        "kills": score.kills,
        "streak": score.streak,
        "bestStreak": score.best_streak,
        "frenzy": score.in_frenzy(tick),
        "energy": score.energy,
        "level": levels.level,
        "xp": levels.xp,
        "need": levels.need,
        "offer": _offer(run),
        "queued": levels.owed,
        "rerolls": run.cards.rerolls,
        "weapons": {
            "orbit": held(run.orbit) if run.orbit else None,
            "returning": held(run.returning),
            "shooter": held(run.shooter),
        },
        "trinkets": [_perk(run, run.mode.trinkets[name]) for name in run.cards.trinkets],
        "gift": _perk(run, gift) if gift else None,
        "twists": [twist.name for twist in run.twists],
        "warnings": [
            {
                **it.shape.area(),
                "serial": it.serial,
                "source": it.source,
                "harmful": it.harmful,
                "progress": it.progress(tick),
            }
            for it in run.hazards.shown(tick)
        ],
        "bosses": [_boss_bar(run, boss) for boss in run.horde.bosses],
        "obstacles": obstacles(run),
        "summary": summary(run) if run.outcome or run.resting else None,
    }


def _hero(run: Run) -> HeroState:
    hero = run.hero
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


def _perk(run: Run, perk: Perk) -> HeldTrinket:
    return {"id": perk.name, "charge": run.perks.held[perk.name].charge(run.tick)}


def _boss_bar(run: Run, boss: Enemy) -> BossBar:
    return {
        "id": boss.type.name,
        "serial": boss.serial,
        "hp": boss.hp,
        "maxHp": boss.max_hp,
        "last": boss in run.schedule.last,
        "furious": boss.has("furious"),
    }


def recipe(evolution: Evolution) -> Recipe:
    return {"weapon": evolution.becomes.name, "trinket": evolution.partner, "evolution": evolution.name}


def _offer(run: Run) -> list[Card]:
    pairs = [evolution for _, evolution in run.cards.open_pairs(run)] if run.cards.offer else []
    return [_card(run, name, pairs) for name in run.cards.offer]


def _card(run: Run, name: str, pairs: list[Evolution]) -> Card:
    mode = run.mode
    card: Card = {"id": name, "kind": "trinket", "shows": name, "figures": {}}
    if name in run.edition.orbits:
        card["kind"], card["figures"] = "orbit", {"count": run.edition.orbits[name].count}
        pairs = list(mode.evolutions.values())
    elif name in mode.evolutions:
        card["kind"] = "evolution"
    elif upgrade := mode.upgrades.get(name):
        card["kind"], card["figures"] = "upgrade", upgrade.figures
        card["shows"] = run.weapons[upgrade.improves].name if upgrade.improves else run.hero.stats.name
    for evolution in pairs:
        if card["shows"] in (evolution.name, evolution.partner, evolution.becomes.name):
            card["pair"] = {
                **recipe(evolution),
                "held": name == evolution.partner or evolution.partner in run.cards.trinkets,
            }
    return card
