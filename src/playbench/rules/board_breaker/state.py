"""A game's declared state, for its digest. What it gives for a released edition never changes."""

from collections.abc import Iterator

from playbench.rules.board_breaker.game import BoardBreaker
from playbench.rules.digest import StatePart


def state(game: BoardBreaker) -> Iterator[StatePart]:
    board, body, swing = game.board, game.board.body, game.swing
    yield game.outcome or ""
    yield game.tick, game.last_tick, game.hit_stop, game.wallet.diamonds
    for upgrade, level in game.wallet.levels.items():
        yield from (upgrade, [level])
    yield _if_any(game.pressed_at)
    yield _if_any(game.next_power)
    yield (swing.power, swing.tick, swing.place, swing.landed) if swing else ()
    yield board.phase
    yield board.health, board.ticks_left, *board.hop
    yield body.x, body.y, body.angle, body.vx, body.vy, body.spin
    yield from (game.knocks, game.debris)


def _if_any(number: float | None) -> list[float]:
    return [] if number is None else [number]
