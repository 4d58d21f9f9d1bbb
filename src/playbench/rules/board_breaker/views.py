"""Readings of a bout, for a bot and for the page."""

from collections.abc import Sequence

from playbench.rules.board_breaker.bout import Bout
from playbench.rules.board_breaker.hammer import STRIKING_TICKS, SWING_TICKS, Swing
from playbench.rules.board_breaker.protocol import Event, State, SwingState, View
from playbench.rules.game import Snapshot

LOW_HEALTH = 0.35


def view(bout: Bout, _seat: int) -> View:
    purse = bout.purse
    return {
        **purse.progress(),
        "prices": {upgrade: purse.price(upgrade) for upgrade in purse.levels},
        "charge": bout.charge,
        "swinging": bout.swing is not None,
        "standing": bout.board.phase == "standing",
        "health": bout.board.health / bout.full_health,
    }


def figures(bout: Bout, _seat: int) -> dict[str, float]:
    return {
        "diamonds": bout.purse.diamonds,
        **{str(name): level for name, level in bout.purse.levels.items()},
    }


class BoutEncoder:
    def encode(self, game: Bout, events: Sequence[Event]) -> Snapshot:
        return Snapshot(state_of(game), {}, events)


def state_of(bout: Bout) -> State:
    board, purse = bout.board, bout.purse
    health = board.health / bout.full_health
    return {
        "progress": purse.progress(),
        "offers": {
            name: {
                "price": purse.price(name),
                "affordable": purse.affords(name),
                "now": purse.effect(name),
                "next": ware.at(purse.levels[name] + 1),
            }
            for name, ware in bout.edition.upgrades.items()
        },
        "board": {
            "x": board.body.x,
            "y": board.body.y,
            "angle": board.body.angle,
            "phase": board.phase,
            "health": health,
            "low": health < LOW_HEALTH,
        },
        "swing": _swing(bout.swing) if bout.swing else None,
    }


def _swing(swing: Swing) -> SwingState:
    out = STRIKING_TICKS[-1]
    return {
        "power": swing.power,
        "place": swing.place,
        "back": max(0.0, (swing.tick - out) / (SWING_TICKS - out)),
    }
