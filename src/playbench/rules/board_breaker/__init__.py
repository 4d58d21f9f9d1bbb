"""Розбивач Дошок: wind up a hammer, break one board, buy upgrades. `game.py` is the rule book."""

from playbench.rules.board_breaker.edition import EDITIONS, RATE
from playbench.rules.board_breaker.game import BoardBreaker
from playbench.rules.board_breaker.setup import validate_setup
from playbench.rules.board_breaker.state import state
from playbench.rules.board_breaker.views import GameEncoder, catalogue, figures, view
from playbench.rules.game import GameDefinition

__all__ = ["DEFINITION", "catalogue"]

DEFINITION = GameDefinition(
    name="board-breaker",
    rate=RATE,
    longest=3600,
    editions=EDITIONS,
    commands=("press", "release", "cancel", "buy"),
    validate_setup=validate_setup,
    start=BoardBreaker,
    state=state,
    catalogue=catalogue,
    view=view,
    encoder=GameEncoder,
    figures=figures,
)
