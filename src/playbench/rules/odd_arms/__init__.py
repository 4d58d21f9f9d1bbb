"""ODD ARMS: a toy hero with odd weapons holds out for three minutes. `run.py` is the rule book."""

from playbench.rules.game import GameDefinition
from playbench.rules.odd_arms.arena.clock import RATE
from playbench.rules.odd_arms.daily import daily
from playbench.rules.odd_arms.editions import EDITIONS, NEWEST
from playbench.rules.odd_arms.progress import enter, standing
from playbench.rules.odd_arms.run import Run
from playbench.rules.odd_arms.setup import validate_setup
from playbench.rules.odd_arms.state import state
from playbench.rules.odd_arms.views.catalogue import catalogue
from playbench.rules.odd_arms.views.encoder import RunEncoder
from playbench.rules.odd_arms.views.view import figures, view

__all__ = ["DEFINITION", "catalogue"]

DEFINITION = GameDefinition(
    name="odd-arms",
    rate=RATE,
    longest=1200,
    editions=EDITIONS,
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
    questions={"daily": lambda date: daily(date, NEWEST), "standing": standing, "enter": enter},
)
