"""What a player sees of a match, and how a seat did in it."""

from playbench.rules.crazy_tanks.field.tank import Tank
from playbench.rules.crazy_tanks.geometry import Vector
from playbench.rules.crazy_tanks.modes.match import Match
from playbench.rules.crazy_tanks.physics.terrain import COLUMNS, ROWS
from playbench.rules.crazy_tanks.protocol.view import Place, SeenTank, View
from playbench.rules.crazy_tanks.views.viewpoint import viewpoint
from playbench.rules.tables import values_of


def view(match: Match, seat: int) -> View:
    field, turn, phase, ready = viewpoint(match, [seat])
    wind, terrain = match.wind, field.terrain
    return {
        "seat": seat,
        "turn": turn.tank.seat,
        "turns": match.turns,
        "played": match.played,
        "round": match.round,
        "phase": phase,
        "movement": turn.movement,
        "charge": turn.charge,
        "island": field.island,
        "rules": match.rules,
        "sea": terrain.sea,
        "next_sea": match.next_sea,
        "wind": {"x": wind.x, "z": wind.z, "speed": wind.speed},
        "ammunition": [shell.name for shell in field.edition.ammunition[: len(field.tanks[seat].stock)]],
        "tanks": [_seen(tank, tank.seat in ready) for tank in field.tanks],
        "fires": [
            {**_place(fire.position), "radius": field.edition.fire.radius, "actions": fire.actions}
            for fire in field.fires.burning
        ],
        "crates": [
            {**_place(crate.position), "holds": crate.holds or "repair"}
            for crate in field.scenery.of("crate")
        ],
        "rocks": [{"x": x, "y": y, "z": z, "radius": radius} for x, y, z, radius in field.scenery.rocks],
        "ground": {"columns": COLUMNS, "rows": ROWS, "heights": terrain.heights[:], "peak": terrain.peak},
        "ballistics": values_of(field.edition.ballistics),
    }


def figures(match: Match, seat: int) -> dict[str, float]:
    tank = match.field.tanks[seat]
    return {
        "won": int(seat in match.winners),
        "stars": match.trick["stars"] if match.trick and match.outcome else 0,
        "armour": tank.armour,
        "dealt": tank.dealt,
        "shots": tank.shots,
        "hits": tank.hits,
        "accuracy": tank.accuracy,
        "longest": round(tank.longest),
        "rounds": match.round,
    }


def _place(point: Vector) -> Place:
    return {"x": point[0], "y": point[1], "z": point[2]}


def _seen(tank: Tank, ready: bool) -> SeenTank:
    return {
        "seat": tank.seat,
        "team": tank.team,
        "colour": tank.colour,
        "model": tank.chassis.name,
        "chassis": {"joint": tank.chassis.joint, "barrel": tank.chassis.barrel},
        "alive": tank.alive,
        "armour": tank.armour,
        **_place(tank.position),
        "normal": tank.normal,
        "bearing": tank.bearing,
        "elevation": tank.elevation,
        "ammo": tank.ammo,
        "stock": tank.stock[:],
        "target": tank.target,
        "mark": _place(tank.mark) if tank.mark else None,
        "shield": tank.shield,
        "jumps": tank.jumps,
        "dealt": tank.dealt,
        "ready": ready,
    }
