"""What a player may choose before a run."""

from dataclasses import replace
from typing import Any

from playbench.rules.game import Plain, one_of
from playbench.rules.odd_arms.daily import daily
from playbench.rules.odd_arms.edition import Edition
from playbench.rules.odd_arms.perks.perk import Twist
from playbench.rules.odd_arms.protocol.terms import Loadout, Setup
from playbench.rules.replay import is_whole

FIRST_LOADOUT: Loadout = {"hero": "cat", "returning": "banana", "shooter": "toaster"}
TWIST_NUMBERS = ("toughness", "bite", "pace", "hero_pace", "events", "goldens", "clutter", "last_bosses")


def validate_setup(setup: Plain, edition: Edition) -> Setup:
    """Classic has one level and no trinkets, whatever is asked for."""
    asked: dict[str, Any] = {"mode": "classic", "level": 1, **FIRST_LOADOUT, **setup}
    if asked.get("daily"):
        return daily(asked["daily"], edition)["setup"]
    name = one_of(edition.modes, asked["mode"], "mode")
    mode = edition.modes[name]
    level, pool = asked["level"], asked.get("pool", mode.whole_pool)
    return {
        "mode": name,
        "hero": one_of(edition.heroes, asked["hero"], "hero"),
        "returning": one_of(edition.returnings, asked["returning"], "returning"),
        "shooter": one_of(edition.shooters, asked["shooter"], "shooter"),
        "level": _whole(level, 1, len(mode.levels) + 1, "level") if mode.levels else 1,
        "pool": _whole(pool, 0, mode.whole_pool, "pool") if mode.trinkets else 0,
        "daily": "",
    }


def _whole(value: Any, least: int, most: int, what: str) -> int:
    if not is_whole(value, least, most):
        raise ValueError(f"A {what} is a whole number from {least} to {most}, not {value!r:.40}.")
    return int(value)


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
