"""Розбивач Дошок: wind up a hammer, break one board, buy upgrades. `bout.py` is the rule book."""

from typing import Any

from playbench.rules.board_breaker import board, hammer
from playbench.rules.board_breaker.bot import BotBout
from playbench.rules.board_breaker.bout import Bout
from playbench.rules.board_breaker.progress import Progress
from playbench.rules.board_breaker.tumble import FLOOR, HALF_HEIGHT, HALF_WIDTH, STAND
from playbench.rules.chance import Chance
from playbench.rules.game import Setup


def start(setup: Setup, chance: Chance) -> Bout | BotBout:
    """`setup` may hold saved `diamonds` and `levels`. With a `bot`, a fixed stretch plays itself."""
    bout = Bout(Progress(setup.get("diamonds", 0), setup.get("levels", {})), chance)
    return BotBout(bout, chance.fork()) if setup.get("bot") else bout


def catalogue() -> dict[str, Any]:
    """What the page needs to draw the scene and the HUD before the rules are running."""
    return {
        "opening": start({}, Chance.seeded(0)).frame().state,
        "chargeSeconds": hammer.CHARGE_TICKS / board.RATE,
        "arc": hammer.ARC,
        "board": {"width": 2 * HALF_WIDTH, "height": 2 * HALF_HEIGHT},
        "stand": STAND._asdict(),
        "floor": FLOOR,
    }
