"""What a page needs to know of an edition's tables."""

from playbench.rules.odd_arms.edition import Edition
from playbench.rules.odd_arms.progress import fresh
from playbench.rules.odd_arms.progress.feats import FEATS
from playbench.rules.odd_arms.protocol.catalogue import Catalogue, EnemyLook, NightCatalogue, WeaponFigures
from playbench.rules.odd_arms.protocol.terms import Slot
from playbench.rules.odd_arms.setup import FIRST_LOADOUT, MOST_FRIENDS
from playbench.rules.odd_arms.threats.attackers import POSES
from playbench.rules.odd_arms.units.enemies import MARKS, EnemyType
from playbench.rules.odd_arms.views.offer import recipe
from playbench.rules.odd_arms.weapons.returning import ReturningType
from playbench.rules.odd_arms.weapons.shooter import ShooterType
from playbench.rules.odd_arms.weapons.weapon import WeaponType


def catalogue(edition: Edition) -> Catalogue:
    return {
        "duration": edition.arena.duration,
        "arena": edition.arena.hero_limit,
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
            name: _weapon(slot, weapon)
            for slot, weapons in edition.slots.items()
            for name, weapon in weapons.items()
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
        "most": {"enemies": edition.horde.most_alive, "crystals": edition.crystals.most_crystals},
        "night": _night(edition),
        "party": {
            "mostHeroes": 1 + MOST_FRIENDS,
            "trinkets": list(edition.party.shared_trinkets),
            "helperWithin": edition.party.winding.helper_within,
        },
        "powers": {
            "triggers": {
                name: {"count": it.one_in, "seconds": it.usual_wait}
                for name, it in edition.powers.triggers.items()
            },
            "effects": list(edition.powers.effects),
        },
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
        "modes": [
            name
            for name, mode in edition.modes.items()
            if name == "night" or enemy_type.name in mode.spawning.regulars
        ],
    }


def _weapon(slot: Slot, weapon: WeaponType) -> WeaponFigures:
    figures: WeaponFigures = {"slot": slot, "count": weapon.count, "damage": weapon.damage}
    if isinstance(weapon, ReturningType | ShooterType):
        figures.update({"range": weapon.range, "interval": weapon.interval})
    return figures
