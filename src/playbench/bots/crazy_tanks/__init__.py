"""The computer's players, which see a player's view and work a player's controls."""

from collections.abc import Mapping

from playbench.bots.crazy_tanks.levels import LEVELS, Level
from playbench.bots.crazy_tanks.pilot import Pilot
from playbench.bots.crazy_tanks.scripted import DIGGING, Scripted
from playbench.rules.game import PlayerMaker


def _at(level: Level) -> PlayerMaker:
    return lambda edition, rng: Pilot(level, edition, rng)


BOTS: Mapping[str, PlayerMaker] = {
    **{name: _at(level) for name, level in LEVELS.items()},
    "digger": lambda edition, rng: Scripted(DIGGING, edition, rng),
}
