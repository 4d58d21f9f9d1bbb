"""The numbers that menus show before the rules are running."""

from collections.abc import Iterator

from playbench.rules.odd_arms.actors import POSES
from playbench.rules.odd_arms.arena import DURATION, HERO_LIMIT, MOST_ALIVE, MOST_CRYSTALS
from playbench.rules.odd_arms.edition import NEWEST, NEWEST_NIGHT
from playbench.rules.odd_arms.encoder import recipe
from playbench.rules.odd_arms.enemies import BREEDS, MARKS, Breed
from playbench.rules.odd_arms.night.feats import FEATS
from playbench.rules.odd_arms.progress import fresh
from playbench.rules.odd_arms.protocol.catalogue import BreedLook, Catalogue, NightCatalogue, WeaponFigures
from playbench.rules.odd_arms.protocol.terms import Slot
from playbench.rules.odd_arms.returning import Returning
from playbench.rules.odd_arms.setup import FIRST_LOADOUT
from playbench.rules.odd_arms.shooter import Shooter
from playbench.rules.odd_arms.weapon import Design
from playbench.rules.tables import Table


def catalogue(_edition: object = None) -> Catalogue:
    return {
        "duration": DURATION,
        "arena": HERO_LIMIT,
        "heroes": {
            name: {
                "hp": build.hp,
                "speed": build.speed,
                "magnet": build.magnet,
                "dashCooldown": build.dash_cooldown,
                "dashDamage": build.dash_damage,
            }
            for name, build in NEWEST.heroes.items()
        },
        "weapons": {
            name: _weapon(slot, design)
            for slot, designs in NEWEST.slots.items()
            for name, design in designs.items()
        },
        "enemies": list(BREEDS),
        "healPerChoice": NEWEST.heal_per_choice,
        "firstLoadout": FIRST_LOADOUT,
        "nova": {"energy": NEWEST.nova.energy, "radius": NEWEST.nova.radius},
        "most": {"enemies": MOST_ALIVE, "crystals": MOST_CRYSTALS},
        "night": _night(),
    }


def _night() -> NightCatalogue:
    perks = [
        *NEWEST_NIGHT.trinkets.values(),
        *NEWEST_NIGHT.evolutions.values(),
        *NEWEST_NIGHT.gifts.values(),
        *NEWEST_NIGHT.daily_twists.values(),
    ]
    return {
        "breeds": [_breed(breed) for breed in NEWEST.enemies.values()],
        "poses": list(POSES),
        "marks": list(MARKS),
        "movers": [
            {"name": name, "slot": it.slot, "radius": it.radius, "length": it.length}
            for name, it in NEWEST.missiles.items()
        ],
        "patches": [{"name": name, "side": ground.side} for name, ground in NEWEST.grounds.items()],
        "effects": list(dict.fromkeys(["bounce", "burp", "dice", *_looks(tuple(perks))])),
        "obstacles": list(NEWEST_NIGHT.things),
        "events": [event.name for event in NEWEST_NIGHT.timetable.events],
        "trinkets": list(NEWEST_NIGHT.trinkets),
        "pockets": NEWEST_NIGHT.pockets,
        "recipes": [recipe(evolution) for evolution in NEWEST_NIGHT.evolutions.values()],
        "evolvesAt": NEWEST_NIGHT.evolves_at,
        "gifts": {hero: gift.name for hero, gift in NEWEST_NIGHT.gifts.items()},
        "levels": ["", *(twist.name for twist in NEWEST_NIGHT.levels)],
        "dailyTwists": list(NEWEST_NIGHT.daily_twists),
        "feats": [feat.name for feat in FEATS],
        "hats": [feat.opens.removeprefix("hat:") for feat in FEATS if feat.opens.startswith("hat:")],
        "freshProgress": fresh(),
    }


def _breed(breed: Breed) -> BreedLook:
    slot = f"{'boss' if breed.boss else 'enemy'}:{breed.figure or breed.name}"
    return {"name": breed.name, "slot": slot, "radius": breed.radius, "size": breed.size, "boss": breed.boss}


def _looks(part: object) -> Iterator[str]:
    """The effects that these perks and deeds show, however deep they lie."""
    if isinstance(part, tuple):
        for each in part:
            yield from _looks(each)
    elif isinstance(part, Table):
        if look := getattr(part, "look", ""):
            yield look
        yield from _looks(getattr(part, "does", None) or getattr(part, "faces", None))


def _weapon(slot: Slot, design: Design) -> WeaponFigures:
    figures: WeaponFigures = {"slot": slot, "count": design.count, "damage": design.damage}
    if isinstance(design, Returning | Shooter):
        figures.update({"range": design.range, "interval": design.interval})
    return figures
