"""Short ways to play Розбивач Дошок by a player's commands."""

from playbench.rules.board_breaker import DEFINITION
from playbench.rules.board_breaker.edition import FIRST
from playbench.rules.game import Command
from playbench.rules.rng import Rng

FULL = 53


def new_game(diamonds=0, rng=None, **levels):
    setup = DEFINITION.validate_setup({"diamonds": diamonds, "levels": levels}, FIRST)
    return DEFINITION.start(setup, FIRST, rng or Rng(1))


def play(game, ticks, *commands):
    """Gives the commands in the first tick, and returns the events of them all."""
    given = [Command(*command) if isinstance(command, tuple) else Command(command) for command in commands]
    return [event for tick in range(ticks) for event in game.step(() if tick else given)]


def swing(game, hold=FULL, then=130):
    return play(game, hold, "press") + play(game, then, "release")


def play_until(game, kind, *commands):
    """Returns the first event of a kind, and the ticks that it took."""
    for ticks in range(1, 500):
        if found := of_kind(kind, play(game, 1, *(commands if ticks == 1 else ()))):
            return found[0], ticks
    raise AssertionError(f"No {kind} came")


def of_kind(kind, events):
    return [event for event in events if event["kind"] == kind]
