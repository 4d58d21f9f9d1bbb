"""Readings of a game and of an edition, for a bot and for the page."""

from collections.abc import Sequence

from playbench.rules.board_breaker.edition import NEWEST, RATE, Edition
from playbench.rules.board_breaker.game import BoardBreaker
from playbench.rules.board_breaker.hammer import ARC_STEPS, face_at
from playbench.rules.board_breaker.protocol import Catalogue, Event, State, View
from playbench.rules.board_breaker.setup import validate_setup
from playbench.rules.board_breaker.wallet import MOST
from playbench.rules.game import Snapshot
from playbench.rules.rng import Rng

LOW_HEALTH = 0.35


def view(game: BoardBreaker, _seat: int) -> View:
    wallet = game.wallet
    return {
        **wallet.progress(),
        "prices": {upgrade: wallet.price(upgrade) for upgrade in wallet.levels},
        "charge": game.charge,
        "swinging": game.swing is not None,
        "standing": game.board.phase == "standing",
        "health": game.health_share,
    }


def figures(game: BoardBreaker, _seat: int) -> dict[str, float]:
    return {
        "diamonds": game.wallet.diamonds,
        **{str(name): level for name, level in game.wallet.levels.items()},
    }


class GameEncoder:
    def encode(self, game: BoardBreaker, events: Sequence[Event]) -> Snapshot:
        return Snapshot(state_of(game), {}, events)


def state_of(game: BoardBreaker) -> State:
    board, wallet, swing, health = game.board, game.wallet, game.swing, game.health_share
    return {
        "progress": wallet.progress(),
        "offers": {
            name: {
                "price": wallet.price(name),
                "affordable": wallet.affords(name),
                "now": wallet.effect(name),
                "next": upgrade.at(wallet.levels[name] + 1),
            }
            for name, upgrade in game.edition.upgrades.items()
        },
        "board": {
            "x": board.body.x,
            "y": board.body.y,
            "angle": board.body.angle,
            "phase": board.phase,
            "health": health,
            "low": health < LOW_HEALTH,
        },
        "swing": {"power": swing.power, "place": swing.place, "back": swing.back} if swing else None,
    }


def catalogue(edition: Edition = NEWEST) -> Catalogue:
    """What the page needs to draw the scene and the HUD."""
    physics = edition.physics
    left, right, top = physics.stand
    arc = (face_at(edition.hammer, place) for place in range(ARC_STEPS + 1))
    return {
        "opening": state_of(BoardBreaker(validate_setup({}, edition), edition, Rng(0))),
        "most": MOST,
        "chargeSeconds": edition.charge_ticks / RATE,
        # The page only draws it, and every digit is downloaded.
        "arc": [(round(x, 2), round(y, 2)) for x, y in arc],
        "board": {"width": 2 * physics.half_width, "height": 2 * physics.half_height},
        "stand": {"left": left, "right": right, "top": top},
        "floor": physics.floor,
    }
