"""The ten lessons, in order. After a change, run `python -m tools.protocol` and tests/lessons."""

from functools import partial

from playbench.stage.lessons import measures
from playbench.stage.lessons.lesson import Lesson

UNARMED = {"shooters.toaster.damage": 0, "returnings.banana.damage": 0}
SIX_CHASERS = {**UNARMED, "horde.most_alive": 6}
NO_MAGNET = {"crystals.magnet_radius": 0.7}
NO_WIND = {"strongest_wind": 0}
FIXED_ORDER = {"leader_opens.0": 0}
DUEL = {"tanks": ["jade", "ember"]}

_hero = partial(Lesson, game="odd-arms")
_tank = partial(Lesson, game="crazy-tanks", setup=DUEL)
_one_shot = partial(
    _tank, measure=measures.FirstMiss, marks=(6, 3, 1), seconds=30, players=("python", "easy")
)

# Each lesson's seeds are ones on which its idea is needed, and is enough.
COURSE = (
    _hero("first-steps", measure=measures.StepsRight, marks=(7, 14, 20), seconds=3),
    _hero("there-and-back", measure=measures.Touches, marks=(4, 7, 9), seconds=15),
    _hero("crystal-hunt", measure=measures.Crystals, marks=(14, 20, 26), seconds=20, tuning=NO_MAGNET),
    _hero(
        "tag",
        measure=measures.SecondsUnhurt,
        marks=(10, 18, 25),
        seconds=25,
        seeds=(4, 6, 9),
        tuning=SIX_CHASERS,
    ),
    _hero(
        "bowling",
        measure=measures.KillsUntilMiss,
        marks=(8, 13, 17),
        seconds=15,
        seeds=(1, 4, 5),
        tuning=UNARMED,
    ),
    _hero(
        "treasure-run",
        measure=measures.CrystalsUnhurt,
        marks=(50, 80, 100),
        seconds=45,
        seeds=(5, 6, 7),
        tuning=NO_MAGNET,
    ),
    _one_shot("first-shot", marks=(15, 7, 2), setup={**DUEL, "island": "atoll"}, tuning=NO_WIND),
    _one_shot("find-the-range", seeds=(1, 5, 10), tuning=NO_WIND),
    _one_shot("crosswind", seeds=(2, 6, 9)),
    _tank(
        "beat-normal",
        measure=measures.ArmourAtWin,
        marks=(1, 25, 50),
        seconds=600,
        seeds=(8, 9, 24),
        players=("normal", "python"),
        tuning=FIXED_ORDER,
    ),
)
