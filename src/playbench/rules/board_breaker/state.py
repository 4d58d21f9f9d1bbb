"""A game's declared state, for its digest. What it gives for a released edition never changes."""

from collections.abc import Iterator

from playbench.rules.board_breaker.bout import Bout
from playbench.rules.digest import StatePart


def state(game: Bout) -> Iterator[StatePart]:
    board, body, swing = game.board, game.board.body, game.swing
    yield game.outcome or ""
    yield game.tick, game._last_tick, game._hit_stop, game.purse.diamonds
    for upgrade, level in game.purse.levels.items():
        yield from (upgrade, [level])
    yield _if_any(game._pressed_at)
    yield _if_any(game._next_power)
    yield (swing.power, swing.tick, swing.place, swing.landed) if swing else ()
    yield board.phase
    yield board.health, board.ticks_left, *board._hop
    yield body.x, body.y, body.angle, body.vx, body.vy, body.spin
    yield from (game._knocks, game._debris)


def _if_any(number: float | None) -> list[float]:
    return [] if number is None else [number]
