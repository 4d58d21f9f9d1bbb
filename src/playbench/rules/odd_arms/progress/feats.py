"""The sticker book. Feats open trinkets and hats, and never make a hero stronger."""

from typing import NamedTuple


class Feat(NamedTuple):
    name: str
    counts: str
    """One of a summary's counts, or `evolutions-found`, `winners` or `daily-streak`."""
    need: int = 1
    opens: str = ""
    in_all: bool = False
    """Whether its count adds up over all runs. Otherwise it is the best run's."""


FEATS = (
    Feat("first-shift", "nights", opens="hat:nightcap"),
    Feat("day-job", "classic-wins", opens="hat:party"),
    Feat("night-owl", "level-won", opens="trinket:alarm-clock"),
    Feat("level-2", "level-won", 2),
    Feat("level-3", "level-won", 3, "hat:wizard"),
    Feat("level-4", "level-won", 4),
    Feat("level-5", "level-won", 5, "hat:crown"),
    Feat("giant-slayer", "bosses", opens="trinket:magnifier"),
    Feat("lid-shut", "jack-in-the-box"),
    Feat("extinction", "wind-up-dinosaur"),
    Feat("unplugged", "vacuum-cleaner"),
    Feat("it-evolved", "evolutions", opens="trinket:glue-stick"),
    Feat("double-feature", "evolutions", 2),
    Feat("full-house", "evolutions", 3),
    Feat("naturalist", "evolutions-found", 6, "hat:top"),
    Feat("completionist", "evolutions-found", 12),
    Feat("full-pockets", "trinkets", 4),
    Feat("tidy-up", "kills", 1300),
    Feat("spring-clean", "all-kills", 10000, in_all=True),
    Feat("on-a-roll", "streak", 300),
    Feat("untouchable", "unhurt-wins"),
    Feat("close-shave", "narrow-wins", opens="trinket:plaster"),
    Feat("bowling", "by-dash", 100, "trinket:roller-skate"),
    Feat("big-bang", "nova", 80),
    Feat("mind-the-gap", "by-desk", 50),
    Feat("prize-winner", "capsules", 8, "trinket:dice", in_all=True),
    Feat("doll-collector", "baby-doll", 300, in_all=True),
    Feat("early-night", "early-wins"),
    Feat("overtime", "overtime", 60),
    Feat("high-score", "score", 75000),
    Feat("ensemble", "winners", 10),
    Feat("daily", "daily-streak"),
    Feat("habit", "daily-streak", 3, "hat:propeller"),
)
