"""A won night for a page to play again, in the browser tests and the other engines' tours."""

from typing import Any

from playbench.bots.odd_arms import bots_for
from playbench.errors import PlaybenchError
from playbench.rules.odd_arms import DEFINITION, progress
from playbench.rules.playthrough import Playthrough


def winning_night(loadout: dict[str, str]) -> Playthrough[Any]:
    """The first seed on which a bot wins with an evolution, with a new player's trinkets, up to the win."""
    setup = {**loadout, "mode": "night", "pool": progress.standing(progress.fresh(), "")["pool"]}
    for seed in range(1, 20):
        config = {"seed": seed, "setup": setup, "players": ["skilled"]}
        play = Playthrough(DEFINITION, config, bots_for(cards="planned"))
        while not (play.outcome or play.game.resting):
            play.step()
        if play.game.resting and any(
            weapon.evolution for weapon in play.game.players[0].weapons.by_slot.values()
        ):
            return play
    raise PlaybenchError("The bot never wins.")


def timed_commands(play: Playthrough[Any]) -> list[list[object]]:
    """As a page sends them, each in the middle of its tick."""
    return [[(tick + 0.5) / DEFINITION.rate, *command] for tick, command in play.record]
