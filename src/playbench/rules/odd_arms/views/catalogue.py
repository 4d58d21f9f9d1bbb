"""What a page needs to know of an edition's tables."""

from playbench.rules.odd_arms.arena.clock import DURATION, HERO_LIMIT, MOST_ALIVE, MOST_CRYSTALS
from playbench.rules.odd_arms.edition import Edition
from playbench.rules.odd_arms.progress import fresh
from playbench.rules.odd_arms.progress.feats import FEATS
from playbench.rules.odd_arms.protocol.catalogue import Catalogue, EnemyLook, NightCatalogue, WeaponFigures
from playbench.rules.odd_arms.protocol.terms import Slot
from playbench.rules.odd_arms.setup import FIRST_LOADOUT
from playbench.rules.odd_arms.threats.attackers import POSES
from playbench.rules.odd_arms.units.enemies import BREEDS, MARKS, EnemyType
from playbench.rules.odd_arms.views.encoder import recipe
from playbench.rules.odd_arms.weapons.returning import ReturningType
from playbench.rules.odd_arms.weapons.shooter import ShooterType
from playbench.rules.odd_arms.weapons.weapon import WeaponType


def catalogue(edition: Edition) -> Catalogue:
    return {
        "duration": DURATION,
        "arena": HERO_LIMIT,
        "heroes": {
            name: {
                "hp": stats.hp,
                "speed": stats.speed,
                "magnet": stats.magnet,
                "dashCooldown": stats.dash_cooldown,
                "dashDamage": stats.dash_damage,
            }
            for name, stats in edition.heroes.items()
        },
        "weapons": {
            name: _weapon(slot, design)
            for slot, designs in edition.slots.items()
            for name, design in designs.items()
        },
        "enemies": [_enemy_look(enemy_type, edition) for enemy_type in edition.enemies.values()],
        "poses": list(POSES),
        "statuses": list(MARKS),
        "projectiles": [
            {"name": name, "slot": it.slot, "radius": it.radius, "length": it.length}
            for name, it in edition.missiles.items()
        ],
        "patches": [{"name": name, "side": ground.side} for name, ground in edition.grounds.items()],
        "healPerChoice": edition.heal_per_choice,
        "firstLoadout": FIRST_LOADOUT,
        "nova": {"energy": edition.nova.energy, "radius": edition.nova.radius},
        "most": {"enemies": MOST_ALIVE, "crystals": MOST_CRYSTALS},
        "night": _night(edition),
    }


def _night(edition: Edition) -> NightCatalogue:
    night = edition.modes["night"]
    return {
        "obstacles": list(night.things),
        "events": [event.name for event in night.timetable.events],
        "trinkets": list(night.trinkets),
        "pockets": night.pockets,
        "recipes": [recipe(evolution) for evolution in night.evolutions.values()],
        "evolvesAt": night.evolves_at,
        "gifts": {hero: gift.name for hero, gift in night.gifts.items()},
        "levels": ["", *(twist.name for twist in night.levels)],
        "dailyTwists": list(night.daily_twists),
        "feats": [feat.name for feat in FEATS],
        "hats": [feat.opens.removeprefix("hat:") for feat in FEATS if feat.opens.startswith("hat:")],
        "freshProgress": fresh(),
    }


def _enemy_look(enemy_type: EnemyType, edition: Edition) -> EnemyLook:
    slot = f"{'boss' if enemy_type.boss else 'enemy'}:{enemy_type.figure or enemy_type.name}"
    return {
        "name": enemy_type.name,
        "slot": slot,
        "radius": enemy_type.radius,
        "size": enemy_type.size,
        "boss": enemy_type.boss,
        "modes": list(edition.modes) if enemy_type.name in BREEDS else ["night"],
    }


def _weapon(slot: Slot, design: WeaponType) -> WeaponFigures:
    figures: WeaponFigures = {"slot": slot, "count": design.count, "damage": design.damage}
    if isinstance(design, ReturningType | ShooterType):
        figures.update({"range": design.range, "interval": design.interval})
    return figures
