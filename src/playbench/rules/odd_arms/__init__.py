"""ODD ARMS: a toy hero with odd weapons holds out for three minutes. `run.py` is the rule book."""

from playbench.rules.game import GameDefinition, Plain
from playbench.rules.odd_arms.arena.clock import RATE
from playbench.rules.odd_arms.daily import daily, edition_on
from playbench.rules.odd_arms.editions import EDITIONS, NEWEST
from playbench.rules.odd_arms.progress import enter, standing
from playbench.rules.odd_arms.protocol.demo import Demo
from playbench.rules.odd_arms.protocol.progress import Daily
from playbench.rules.odd_arms.run import Run
from playbench.rules.odd_arms.setup import validate_setup
from playbench.rules.odd_arms.state import state
from playbench.rules.odd_arms.views.catalogue import catalogue
from playbench.rules.odd_arms.views.demo import demo
from playbench.rules.odd_arms.views.encoder import RunEncoder
from playbench.rules.odd_arms.views.view import figures, view

__all__ = ["DEFINITION", "catalogue"]


def _dated_edition(setup: Plain) -> str | None:
    return edition_on(setup["daily"]) if setup.get("daily") else None


def _daily(date: str) -> Daily:
    return daily(date, EDITIONS[edition_on(date)])


def _demo(loadout: Plain) -> Demo:
    return demo(loadout, NEWEST)


DEFINITION = GameDefinition(
    name="odd-arms",
    rate=RATE,
    longest=1200,
    editions=EDITIONS,
    dated_edition=_dated_edition,
    commands=("move", "dash", "nova", "pick", "reroll", "overtime", "finish", "clock-out"),
    held=("move",),
    validate_setup=validate_setup,
    start=Run,
    state=state,
    catalogue=catalogue,
    view=view,
    encoder=RunEncoder,
    figures=figures,
    ranked_by=("score", "survived", "kills"),
    marked=("upgrade", "surge", "nova", "boss", "evolve"),
    questions={"daily": _daily, "standing": standing, "enter": enter, "demo": _demo},
)
