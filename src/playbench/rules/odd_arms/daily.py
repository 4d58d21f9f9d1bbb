"""The daily run. Its UTC date alone gives the edition, the seed, the loadout and the twist."""

from playbench.rules.odd_arms.edition import Edition
from playbench.rules.odd_arms.protocol.progress import Daily
from playbench.rules.rng import Rng

MODE = "night"
EDITION_FROM = {"0000-01-01": "first"}
"""The day on which each edition takes over. Add only days to come, so that a past date stays one game."""
DAYS_BEFORE = (0, 31, 59, 90, 120, 151, 181, 212, 243, 273, 304, 334, 365)


def day_of(date: object) -> int:
    """Counts the days from the year 1. Raises ValueError for anything but a date such as 2031-01-31."""
    parts = date.split("-") if isinstance(date, str) and date.isascii() else []
    if [len(part) for part in parts] == [4, 2, 2] and "".join(parts).isdigit():
        year, month, day = map(int, parts)
        leap = year % 4 == 0 and (year % 100 != 0 or year % 400 == 0)
        extra = leap and month == 2
        if 1 <= month <= 12 and 1 <= day <= DAYS_BEFORE[month] - DAYS_BEFORE[month - 1] + extra:
            past = year - 1
            leap_days = past // 4 - past // 100 + past // 400 + (leap and month > 2)
            return past * 365 + leap_days + DAYS_BEFORE[month - 1] + day
    raise ValueError(f"A daily run's date is written like 2031-01-31, not {date!r:.40}.")


def edition_on(date: object) -> str:
    day = day_of(date)
    return [name for first, name in EDITION_FROM.items() if day_of(first) <= day][-1]


def seed_of(date: str) -> int:
    return int(date.replace("-", ""))


def daily(date: str, edition: Edition) -> Daily:
    """Heroes and twists take turns, so that no two days in a row are alike. Every trinket is open."""
    day, mode = day_of(date), edition.modes[MODE]
    rng, heroes, twists = Rng(seed_of(date), "daily"), list(edition.heroes), list(mode.daily_twists)
    return {
        "date": date,
        "edition": edition_on(date),
        "seed": seed_of(date),
        "twist": twists[day % len(twists)],
        "setup": {
            "mode": MODE,
            "hero": heroes[day % len(heroes)],
            "returning": rng.pick(list(edition.returnings)),
            "shooter": rng.pick(list(edition.shooters)),
            "level": 1,
            "pool": mode.whole_pool,
            "daily": date,
        },
    }
