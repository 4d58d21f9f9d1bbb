"""What a player sees of a run, for bots and agents."""

from playbench.rules.odd_arms.arena.clock import RATE
from playbench.rules.odd_arms.protocol.terms import Held, Obstacle
from playbench.rules.odd_arms.protocol.view import SeenEnemy, SeenMover, View
from playbench.rules.odd_arms.run import Run
from playbench.rules.odd_arms.units.enemies import Enemy
from playbench.rules.odd_arms.views.summary import score_of
from playbench.rules.odd_arms.weapons.weapon import Weapon
from playbench.rules.odd_arms.world.projectiles import Projectile


def view(run: Run, _seat: int) -> View:
    hero, tick = run.hero, run.tick
    return {
        "seconds": tick / RATE,
        "phase": run.phase,
        "hero": {
            "x": hero.x,
            "z": hero.z,
            "hp": hero.hp,
            "max_hp": hero.max_hp,
            "speed": hero.speed,
            "energy": run.score.energy,
            "dash_ready": not hero.dash_wait,
            "nova_ready": run.score.nova_ready,
        },
        "kills": run.score.kills,
        "score": score_of(run),
        "weapons": {slot: held(weapon) for slot, weapon in run.weapons.items()},
        "trinkets": run.cards.trinkets[:],
        "offer": run.cards.offer[:],
        "rerolls": run.cards.rerolls,
        "enemies": [_enemy(enemy) for enemy in run.horde.enemies],
        "bosses": [{**_enemy(boss), "health": boss.hp / boss.max_hp} for boss in run.horde.bosses],
        "crystals": [{"x": crystal.x, "z": crystal.z, "xp": crystal.xp} for crystal in run.crystals.lying],
        "capsules": [{"x": capsule.x, "z": capsule.z} for capsule in run.crystals.capsules],
        "warnings": [
            {**hazard.shape.area(), "seconds": max(0, hazard.due - tick) / RATE}
            for hazard in run.hazards.shown(tick)
            if hazard.harmful
        ],
        "movers": [
            _projectile(projectile) for projectile in run.projectiles.shown(tick) if projectile.missile.damage
        ],
        "patches": [
            {"kind": it.ground.name, "x": it.x, "z": it.z, "radius": it.radius, "damage": it.ground.bite}
            for it in run.patches.lying
            if it.hostile
        ],
        "obstacles": obstacles(run),
    }


def figures(run: Run, _seat: int) -> dict[str, float]:
    return {
        "score": score_of(run),
        "survived": round(run.tick / RATE, 2),
        "kills": run.score.kills,
        "best_streak": run.score.best_streak,
    }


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
        for bar in run.desk.bars
    ]


def _enemy(enemy: Enemy) -> SeenEnemy:
    return {
        "kind": enemy.type.name,
        "x": enemy.x,
        "z": enemy.z,
        "radius": enemy.radius,
        "speed": enemy.stride * RATE,
    }


def _projectile(projectile: Projectile) -> SeenMover:
    speed = projectile.missile.speed
    return {
        "kind": projectile.name,
        "x": projectile.x,
        "z": projectile.z,
        "radius": projectile.radius,
        "speed_x": projectile.along_x * speed,
        "speed_z": projectile.along_z * speed,
    }
