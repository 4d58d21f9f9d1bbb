"""What a player may choose before a run, and the numbers that menus show about it."""

from collections.abc import Mapping
from typing import Any

from playbench.rules.odd_arms.arena import DURATION, HERO_LIMIT
from playbench.rules.odd_arms.bots import BOTS
from playbench.rules.odd_arms.crystals import MOST_CRYSTALS
from playbench.rules.odd_arms.enemies import BREEDS
from playbench.rules.odd_arms.hero import HEROES
from playbench.rules.odd_arms.orbit import ORBITS
from playbench.rules.odd_arms.returning import RETURNINGS
from playbench.rules.odd_arms.run import NOVA_RADIUS
from playbench.rules.odd_arms.score import FULL_ENERGY
from playbench.rules.odd_arms.shooter import SHOOTERS
from playbench.rules.odd_arms.spawner import MOST_ALIVE
from playbench.rules.odd_arms.upgrades import HEAL_PER_CHOICE, UPGRADES
from playbench.rules.odd_arms.weapon import Design

SLOTS: dict[str, Mapping[str, Design]] = {"orbit": ORBITS, "returning": RETURNINGS, "shooter": SHOOTERS}
LOADOUT_CHOICES = {"hero": list(HEROES)} | {slot: list(designs) for slot, designs in SLOTS.items()}
FIRST_LOADOUT = {"hero": "cat", "returning": "banana", "shooter": "toaster"}


def catalogue() -> dict[str, Any]:
    return {
        "duration": DURATION,
        "arena": HERO_LIMIT,
        "heroes": {name: _camel_cased(build) for name, build in HEROES.items()},
        "weapons": {
            name: {"slot": slot, **_camel_cased(design)}
            for slot, designs in SLOTS.items()
            for name, design in designs.items()
        },
        "enemies": [breed.name for breed in BREEDS],
        "upgrades": UPGRADES,
        "healPerChoice": HEAL_PER_CHOICE,
        "firstLoadout": FIRST_LOADOUT,
        "nova": {"energy": FULL_ENERGY, "radius": NOVA_RADIUS},
        "most": {"enemies": MOST_ALIVE, "crystals": MOST_CRYSTALS},
        "bots": list(BOTS),
    }


def _camel_cased(numbers: object) -> dict[str, Any]:
    return {name[0] + name.title().replace("_", "")[1:]: value for name, value in vars(numbers).items()}
