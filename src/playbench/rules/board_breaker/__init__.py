"""Розбивач Дошок: wind up a hammer, break one board, buy upgrades. `bout.py` is the rule book."""

from playbench.rules.board_breaker.bout import Bout
from playbench.rules.board_breaker.edition import EDITIONS, NEWEST, RATE, Edition
from playbench.rules.board_breaker.hammer import ARC
from playbench.rules.board_breaker.progress import MOST
from playbench.rules.board_breaker.protocol import Catalogue
from playbench.rules.board_breaker.setup import validate_setup
from playbench.rules.board_breaker.state import state
from playbench.rules.board_breaker.tumble import FLOOR, HALF_HEIGHT, HALF_WIDTH, STAND
from playbench.rules.board_breaker.views import BoutEncoder, figures, state_of, view
from playbench.rules.game import GameDefinition
from playbench.rules.rng import Rng


def catalogue(edition: Edition = NEWEST) -> Catalogue:
    """What the page needs to draw the scene and the HUD before the rules are running."""
    return {
        "opening": state_of(Bout(validate_setup({}, edition), edition, Rng(0))),
        "most": MOST,
        "chargeSeconds": edition.charge_ticks / RATE,
        "arc": ARC,
        "board": {"width": 2 * HALF_WIDTH, "height": 2 * HALF_HEIGHT},
        "stand": {"left": STAND.left, "right": STAND.right, "top": STAND.top},
        "floor": FLOOR,
    }


DEFINITION = GameDefinition(
    name="board-breaker",
    rate=RATE,
    longest=3600,
    editions=EDITIONS,
    commands=("press", "release", "cancel", "buy"),
    validate_setup=validate_setup,
    start=Bout,
    state=state,
    catalogue=catalogue,
    view=view,
    encoder=BoutEncoder,
    figures=figures,
)
