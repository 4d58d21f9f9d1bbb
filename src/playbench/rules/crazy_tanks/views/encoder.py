"""What a page draws."""

from array import array
from collections.abc import Sequence

from playbench.rules.crazy_tanks.actions.jump import landing_of
from playbench.rules.crazy_tanks.field.tank import Tank
from playbench.rules.crazy_tanks.modes.match import Match
from playbench.rules.crazy_tanks.protocol.events import Event
from playbench.rules.crazy_tanks.protocol.state import State, TankState
from playbench.rules.crazy_tanks.views.preview import preview
from playbench.rules.game import Snapshot


class MatchEncoder:
    """Remembers which ground and which preview the page has already."""

    def __init__(self) -> None:
        self._changes_told = 0
        self._previewed: object = None

    def encode(self, match: Match, events: Sequence[Event]) -> Snapshot:
        terrain, tank = match.field.terrain, match.turn.tank
        first = not self._changes_told
        told = _first_events(match) if first else list(events)
        arrays: dict[str, array[float]] = {}
        if first and len(terrain.changes) > 1:
            arrays["untouched"] = match.field.original.heights[:]
        if self._changes_told < len(terrain.changes):
            patch, arrays["heights"] = terrain.patch_since(self._changes_told)
            self._changes_told = len(terrain.changes)
            told.insert(0, {"kind": "ground", **patch})
        shot = (match.round, tank.seat, tank.arc(tank.power), tank.jumps)
        if first or (match.phase in ("aiming", "charging", "windup") and shot != self._previewed):
            self._previewed = shot
            leap = landing_of(match.field, tank) if tank.jumps else None
            summary, arrays["arc"] = preview(tank.seat, shot[2], terrain, leap)
            told.append(summary)
        return Snapshot(state_of(match), arrays, told)


def _first_events(match: Match) -> list[Event]:
    field = match.field
    return [
        {
            "kind": "scenery",
            "props": [prop.state() for prop in field.scenery.props],
            "scorches": [
                {"ammo": ammo, "position": position, "reach": reach, "radius": radius}
                for ammo, position, reach, radius in field.scorches
            ],
            "vent": field.vent and field.original.point(*field.vent),
        },
        {"kind": "turn", "seat": match.turn.tank.seat, "round": match.round},
    ]


def state_of(match: Match) -> State:
    field, wind = match.field, match.wind
    return {
        "island": field.island,
        "rules": match.rules,
        "sea": field.terrain.sea,
        "nextSea": match.next_sea,
        "tide": match.tide,
        "day": match.day,
        "trick": match.trick,
        "phase": match.phase,
        "round": match.round,
        "seat": match.turn.tank.seat,
        "movement": match.turn.movement,
        "charge": match.turn.charge,
        "winner": match.winner,
        "wind": {"x": wind.x, "z": wind.z, "speed": wind.speed, "strength": wind.strength},
        "tanks": [_tank(tank) for tank in field.tanks],
        "shells": [
            {"id": shell.id, "ammo": shell.kind.name, "position": shell.position, "velocity": shell.velocity}
            for shell in match.salvo.shells
        ],
        "fires": [
            {
                "id": fire.id,
                "position": fire.position,
                "radius": field.edition.fire.radius,
                "actions": fire.actions,
            }
            for fire in field.fires.burning
        ],
    }


def _tank(tank: Tank) -> TankState:
    return {
        "tank": tank.chassis.name,
        "colour": tank.colour,
        "team": tank.team,
        "armour": tank.armour,
        "fullArmour": tank.full_armour,
        "shield": tank.shield,
        "jumps": tank.jumps,
        "fate": tank.fate,
        "position": tank.position,
        "normal": tank.normal,
        "heading": tank.heading,
        "bearing": tank.bearing,
        "elevation": tank.elevation,
        "joint": tank.joint,
        "aim": tank.aim,
        "muzzle": tank.muzzle,
        "power": tank.power,
        "ammo": tank.ammo,
        "stock": tank.stock[:],
        "target": tank.target,
        "mark": tank.mark,
        "dealt": tank.dealt,
        "shots": tank.shots,
        "hits": tank.hits,
        "longest": tank.longest,
    }
