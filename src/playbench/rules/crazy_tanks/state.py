"""A match's declared state, for its digest. What it gives for a released edition never changes."""

from collections.abc import Iterator

from playbench.rules.crazy_tanks.actions.jump import Jump
from playbench.rules.crazy_tanks.actions.salvo import Salvo
from playbench.rules.crazy_tanks.actions.tumble import Tumble
from playbench.rules.crazy_tanks.actions.turn import Turn
from playbench.rules.crazy_tanks.field.battlefield import Battlefield
from playbench.rules.crazy_tanks.field.tank import Tank
from playbench.rules.crazy_tanks.modes.high_tide import HighTide
from playbench.rules.crazy_tanks.modes.match import Match
from playbench.rules.crazy_tanks.modes.trick_shot import TrickShot
from playbench.rules.crazy_tanks.volley.plan import Plan
from playbench.rules.digest import StatePart

NONE = -1
"""Stands for no seat, and for a stock with no limit."""


def state(match: Match) -> Iterator[StatePart]:
    yield from (match.rules, match.phase, match.outcome or "")
    yield match.round, _or_none(match.winner), match.wait, match.burnt, *match.wind
    yield match.weather
    yield from _field(match.field)
    yield _turn(match.turn)
    yield from _salvo(match.salvo)
    if match.turn.jump:
        yield from _jump(match.turn.jump)
    if match.volley:
        yield match.volley.revealed, match.actions, *sorted(tank.seat for tank in match.salvo.scored)
        yield [shell.gunner.seat for shell in match.salvo.shells]
        for plan in match.volley.plans.values():
            yield from _plan(plan)
    elif match.order.lots or any(len(team) > 1 for team in match.order.queue):
        yield [tank.seat for team in (*match.order.queue, match.order.played) for tank in team]
    if match.order.lots:
        yield from (match.order.lots, match.order.lost_before)
    if match.field.edition.gifts:
        for tank in match.field.tanks:
            yield len(tank.gifts), *(tank.wish or ())
    if isinstance(match, HighTide):
        yield match.rising, match.last_tide
        yield match.drops
    if isinstance(match, TrickShot):
        yield from (match.layout.name, match.failure or "", [match.bounced])


def _field(field: Battlefield) -> Iterator[StatePart]:
    terrain = field.terrain
    yield from (field.island, terrain.heights)
    yield terrain.sea, terrain.peak, _or_none(field.gunner), field.ended_by_shot
    yield field.scenery.planted, field.fires.lit
    for tank in field.tanks:
        yield from _tank(tank)
    for prop in field.scenery.props:
        yield from (prop.slot, prop.holds or "", (prop.id, *prop.position, prop.scale, prop.turn))
    for fire in field.fires.burning:
        yield fire.id, *fire.position, fire.owner, fire.actions


def _tank(tank: Tank) -> Iterator[StatePart]:
    yield from (tank.chassis.name, tank.fate or "")
    yield tank.seat, tank.team, *tank.position, *tank.normal, tank.heading
    yield tank.bearing, tank.elevation, tank.power, tank.ammo, tank.target
    yield tank.armour, tank.full_armour, tank.shield, tank.jumps
    yield [_or_none(left) for left in tank.stock]
    yield tank.mark or ()
    yield tank.dealt, tank.shots, tank.hits, tank.longest


def _turn(turn: Turn) -> StatePart:
    controls = (*turn.held_drive, *turn.held_turn, turn.turned_ticks, turn.charged_ticks)
    return turn.tank.seat, turn.movement, *controls, turn.charging, turn.released, turn.passed, turn.jumping


def _plan(plan: Plan) -> Iterator[StatePart]:
    yield from _tank(plan.turn.tank)
    yield from (_turn(plan.turn), plan.trail.poses)
    yield plan.reached, *(prop.id for _, prop in plan.taken)
    if plan.turn.jump:
        yield from _jump(plan.turn.jump)


def _salvo(salvo: Salvo) -> Iterator[StatePart]:
    yield salvo.ticks, salvo.launched, bool(salvo.scored), salvo.widest
    yield [tank.seat for tank in salvo.shielded]
    for shell in salvo.shells:
        yield shell.kind.name
        yield shell.id, shell.ticks, shell.bounces, shell.leads, *shell.position
        yield *shell.arc.start, *shell.arc.velocity
    for seat, tumble in salvo.tumbles.items():
        yield seat, *_tumble(tumble)


def _jump(jump: Jump) -> Iterator[StatePart]:
    yield jump.ticks, jump.rise, *jump.start, *jump.way
    yield _tumble(jump.fall)


def _tumble(tumble: Tumble) -> tuple[float, ...]:
    return tumble.slid, *(tumble.velocity or ())


def _or_none(number: int | None) -> int:
    return NONE if number is None else number
