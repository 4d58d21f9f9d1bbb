"""What a page draws."""

from array import array
from collections.abc import Sequence

from playbench.rules.crazy_tanks.actions.jump import landing_of
from playbench.rules.crazy_tanks.field.battlefield import Battlefield
from playbench.rules.crazy_tanks.field.tank import Tank
from playbench.rules.crazy_tanks.geometry import Vector
from playbench.rules.crazy_tanks.modes.match import Match
from playbench.rules.crazy_tanks.protocol.events import Event, PropState
from playbench.rules.crazy_tanks.protocol.state import State, TankState
from playbench.rules.crazy_tanks.views.awards import awards
from playbench.rules.crazy_tanks.views.preview import preview
from playbench.rules.crazy_tanks.views.viewpoint import Viewpoint, viewpoint
from playbench.rules.game import Snapshot


class MatchEncoder:
    """Remembers which ground, which preview and which private turn the page has already."""

    def __init__(self, seats: Sequence[int] = ()) -> None:
        """The page is shown the secrets of those seats. A watcher has none."""
        self._seats = seats
        self._changes_told = 0
        self._previewed: object = None
        self._private: tuple[int, int] | None = None
        """The volley and the seat of the private turn on screen."""
        self._private_told = 0
        self._taken: list[PropState] = []

    def encode(self, match: Match, events: Sequence[Event]) -> Snapshot:
        seen = viewpoint(match, self._seats)
        terrain, tank = match.field.terrain, seen.turn.tank
        first = not self._changes_told
        told = self._with_private(match, seen, events) if match.volley else list(events)
        if first:
            told = _first_events(seen.field, tank.seat, match.round)
        arrays: dict[str, array[float]] = {}
        if first and len(terrain.changes) > 1:
            arrays["untouched"] = match.field.original.heights[:]
        if self._changes_told < len(terrain.changes):
            patch, arrays["heights"] = terrain.patch_since(self._changes_told)
            self._changes_told = len(terrain.changes)
            told.insert(0, {"kind": "ground", **patch})
        shot = (match.played, tank.seat, tank.arc(tank.power), tank.jumps)
        if first or (seen.phase in ("aiming", "charging", "windup") and shot != self._previewed):
            self._previewed = shot
            leap = landing_of(seen.turn.field, tank) if tank.jumps else None
            summary, arrays["arc"] = preview(tank.seat, shot[2], terrain, leap)
            told.append(summary)
        return Snapshot(_state(match, seen, self._seats), arrays, told)

    def _with_private(self, match: Match, seen: Viewpoint, public: Sequence[Event]) -> list[Event]:
        """Undoes the private turn that the page has left, and tells what is new in the one that it shows."""
        seat, told = seen.turn.tank.seat, list(public)
        private = None if seen.field is match.field else (match.played, seat)
        if private != self._private:
            if self._taken:
                told.insert(0, {"kind": "regrown", "props": self._taken})
            if private and not seen.turn.over:
                told.append({"kind": "turn", "seat": seat, "round": match.round})
            self._private, self._private_told, self._taken = private, 0, []
        if private and match.volley:
            told += seen.field.events[self._private_told :]
            self._private_told = len(seen.field.events)
            self._taken = [prop.state() for _, prop in match.volley.plans[seat].taken]
        return told


def _first_events(field: Battlefield, seat: int, round_number: int) -> list[Event]:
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
        {"kind": "turn", "seat": seat, "round": round_number},
    ]


def _state(match: Match, seen: Viewpoint, seats: Sequence[int]) -> State:
    field, turn, phase, ready = seen
    wind = match.wind
    wishes = [tank.wish if tank.seat in seats else None for tank in match.field.tanks]
    return {
        "island": field.island,
        "rules": match.rules,
        "turns": match.turns,
        "sea": field.terrain.sea,
        "nextSea": match.next_sea,
        "tide": match.tide,
        "day": match.day,
        "trick": match.trick,
        "phase": phase,
        "round": match.round,
        "seat": turn.tank.seat,
        "movement": turn.movement,
        "charge": turn.charge,
        "winner": match.winner,
        "winners": match.winners,
        "awards": awards(field.tanks[: match.seats]) if match.outcome else [],
        "wind": {"x": wind.x, "z": wind.z, "speed": wind.speed, "strength": wind.strength},
        "tanks": [_tank(tank, tank.seat in ready, wishes[tank.seat]) for tank in field.tanks],
        "shells": [
            {
                "id": shell.id,
                "seat": shell.gunner.seat,
                "ammo": shell.kind.name,
                "position": shell.position,
                "velocity": shell.velocity,
            }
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


def _tank(tank: Tank, ready: bool, wish: Vector | None) -> TankState:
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
        "ready": ready,
        "gifts": len(tank.gifts),
        "wish": wish,
    }
