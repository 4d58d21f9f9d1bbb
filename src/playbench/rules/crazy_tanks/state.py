"""A match's declared state, for its digest. What it gives for a released edition never changes."""

from collections.abc import Iterator

from playbench.rules.crazy_tanks.battlefield import Battlefield
from playbench.rules.crazy_tanks.high_tide import HighTide
from playbench.rules.crazy_tanks.jump import Jump
from playbench.rules.crazy_tanks.match import Match
from playbench.rules.crazy_tanks.salvo import Salvo
from playbench.rules.crazy_tanks.tank import Tank
from playbench.rules.crazy_tanks.tricks.attempt import Attempt
from playbench.rules.crazy_tanks.tumble import Tumble
from playbench.rules.crazy_tanks.turn import Turn
from playbench.rules.digest import StatePart

NONE = -1
"""Stands for no seat, and for a stock with no limit."""


def state(match: Match) -> Iterator[StatePart]:
    yield from (match.rules, match.phase, match.outcome or "")
    yield match.round, _or_none(match.winner), match._wait, match._burnt, *match.wind
    yield match._weather
    yield from _field(match.field)
    yield _turn(match.turn)
    yield from _salvo(match.salvo)
    if match._jump:
        yield from _jump(match._jump)
    if isinstance(match, HighTide):
        yield match._rising, match._last_tide
        yield match._drops
    if isinstance(match, Attempt):
        yield from (match._trick.name, match._failure or "", [match._bounced])


def _field(field: Battlefield) -> Iterator[StatePart]:
    terrain = field.terrain
    yield from (field.island, terrain.heights, field.untouched.heights)
    yield terrain.sea, terrain.peak, _or_none(field.gunner), field.ended_by_shot
    yield field.scenery._planted, field.fires._lit
    for tank in field.tanks:
        yield from _tank(tank)
    for prop in field.scenery.props:
        yield from (prop.slot, prop.holds or "", (prop.id, *prop.position, prop.scale, prop.turn))
    for fire in field.fires.burning:
        yield fire.id, *fire.position, fire.owner, fire.actions


def _tank(tank: Tank) -> Iterator[StatePart]:
    yield from (tank.model, tank.fate or "")
    yield tank.seat, tank.team, *tank.position, *tank.normal, tank.heading
    yield tank.bearing, tank.elevation, tank.power, tank.ammo, tank.target
    yield tank.armour, tank.full_armour, tank.shield, tank.jumps
    yield [_or_none(left) for left in tank.stock]
    yield tank.mark or ()
    yield tank.dealt, tank.shots, tank.hits, tank.longest


def _turn(turn: Turn) -> StatePart:
    controls = (*turn._drive, *turn._turn, turn._turned, turn._charged)
    return turn.tank.seat, turn.movement, *controls, turn.charging, turn.released, turn.passed, turn.jumping


def _salvo(salvo: Salvo) -> Iterator[StatePart]:
    yield salvo._ticks, salvo._launched, salvo._hit, salvo.widest
    yield [tank.seat for tank in salvo._shielded]
    for shell in salvo.shells:
        yield shell.burst.name
        yield shell.id, shell.ticks, shell.bounces, shell.leads, *shell.position
        yield *shell.arc.start, *shell.arc.velocity
    for seat, tumble in salvo.tumbles.items():
        yield seat, *_tumble(tumble)


def _jump(jump: Jump) -> Iterator[StatePart]:
    yield jump._ticks, jump._rise, *jump._start, *jump._way
    yield _tumble(jump._landing)


def _tumble(tumble: Tumble) -> tuple[float, ...]:
    return tumble._slid, *(tumble.velocity or ())


def _or_none(number: int | None) -> int:
    return NONE if number is None else number
