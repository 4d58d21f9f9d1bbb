"""Short ways to play Розбивач Дошок by a player's commands."""

from playbench.rules.board_breaker import start
from playbench.rules.chance import Chance
from playbench.rules.game import Command

FULL = 53


def new_bout(diamonds=0, chance=None, **levels):
    return start({"diamonds": diamonds, "levels": levels}, chance or Chance.seeded(1))


def play(bout, ticks, *commands):
    """Gives the commands in the first tick, and returns the events of them all."""
    for tick in range(ticks):
        bout.step(() if tick else [Command(*c) if isinstance(c, tuple) else Command(c) for c in commands])
    return bout.frame().events


def swing(bout, hold=FULL, then=130):
    return play(bout, hold, "press") + play(bout, then, "release")


def play_until(bout, kind, *commands):
    """Returns the first event of a kind, and the ticks that it took."""
    for ticks in range(1, 500):
        if found := of_kind(kind, play(bout, 1, *(commands if ticks == 1 else ()))):
            return found[0], ticks
    raise AssertionError(f"No {kind} came")


def of_kind(kind, events):
    return [event for event in events if event["kind"] == kind]
