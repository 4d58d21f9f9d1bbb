"""What players may choose before a run."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, Final

from playbench.rules.game import Plain, one_of
from playbench.rules.odd_arms.daily import daily
from playbench.rules.odd_arms.edition import Edition, Mode
from playbench.rules.odd_arms.perks.perk import Perk, Twist
from playbench.rules.odd_arms.protocol.terms import Loadout, Setup
from playbench.rules.replay import is_whole

FIRST_LOADOUT: Final[Loadout] = {"hero": "cat", "returning": "banana", "shooter": "toaster"}
MOST_FRIENDS: Final = 3
TWIST_NUMBERS: Final = (
    "toughness",
    "bite",
    "pace",
    "hero_pace",
    "events",
    "goldens",
    "clutter",
    "last_bosses",
)


def validate_setup(setup: Plain, edition: Edition) -> Setup:
    """Classic has one level, no trinkets and no powers, whatever is asked for. A daily run takes no power."""
    asked: dict[str, Any] = {"mode": "classic", "level": 1, **setup}
    if asked.get("daily") and asked.get("friends"):
        raise ValueError("A daily run is for one hero, so it takes no friends.")
    if asked.get("daily"):
        return daily(asked["daily"], edition)["setup"]
    name = one_of(edition.modes, asked["mode"], "mode")
    mode = edition.modes[name]
    level, pool = asked["level"], asked.get("pool", mode.whole_pool)
    loadout = _loadout(asked, edition, mode)
    valid: Setup = {
        "mode": name,
        "hero": loadout["hero"],
        "returning": loadout["returning"],
        "shooter": loadout["shooter"],
        "level": _whole(level, 1, len(mode.levels) + 1, "level") if mode.levels else 1,
        "pool": _whole(pool, 0, mode.whole_pool, "pool") if mode.trinkets else 0,
        "daily": "",
    }
    if "power" in loadout:
        valid["power"] = loadout["power"]
    if "friends" in asked:
        valid["friends"] = _friends(asked["friends"], edition, mode)
    return valid


def _loadout(choices: Plain, edition: Edition, mode: Mode) -> Loadout:
    asked = {**FIRST_LOADOUT, **choices}
    loadout: Loadout = {
        "hero": one_of(edition.heroes, asked["hero"], "hero"),
        "returning": one_of(edition.returnings, asked["returning"], "returning"),
        "shooter": one_of(edition.shooters, asked["shooter"], "shooter"),
    }
    if asked.get("power") not in (None, ""):
        power = edition.powers.checked(asked["power"])
        if mode.gifts:
            loadout["power"] = power
    return loadout


def _friends(asked: object, edition: Edition, mode: Mode) -> list[Loadout]:
    """Each is a loadout, or only a hero's name."""
    if not isinstance(asked, list | tuple) or len(asked) > MOST_FRIENDS:
        raise ValueError(f"The friends are a list of at most {MOST_FRIENDS} loadouts, not {asked!r:.40}.")
    friends = [friend if isinstance(friend, Mapping) else {"hero": friend} for friend in asked]
    for friend in friends:
        for choice in friend:
            one_of([*FIRST_LOADOUT, "power"], choice, "choice for a friend")
    return [_loadout(friend, edition, mode) for friend in friends]


def _whole(value: Any, least: int, most: int, what: str) -> int:
    if not is_whole(value, least, most):
        raise ValueError(f"A {what} is a whole number from {least} to {most}, not {value!r:.40}.")
    return int(value)


def loadouts_of(setup: Setup) -> list[Loadout]:
    """By seat."""
    return [setup, *setup.get("friends", [])]


def trinkets_of(setup: Setup, edition: Edition) -> dict[str, Perk]:
    """Those that may be dealt."""
    trinkets = edition.modes[setup["mode"]].trinkets
    pool = {name: it for place, (name, it) in enumerate(trinkets.items()) if setup["pool"] >> place & 1}
    return pool | edition.party.shared_trinkets if trinkets and setup.get("friends") else pool


def twists_of(setup: Setup, edition: Edition) -> list[Twist]:
    mode = edition.modes[setup["mode"]]
    if setup["daily"]:
        return [mode.daily_twists[daily(setup["daily"], edition)["twist"]]]
    return list(mode.levels[: setup["level"] - 1])


def combined(twists: list[Twist]) -> Twist:
    """The numbers of them all, multiplied together."""
    whole = Twist(name="combined")
    for twist in twists:
        numbers = {name: getattr(whole, name) * getattr(twist, name) for name in TWIST_NUMBERS}
        whole = replace(whole, favourite=twist.favourite or whole.favourite, **numbers)
    return whole
