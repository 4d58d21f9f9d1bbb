"""All that passes between the page and the rules of Crazy Tanks.

Axes and units
    Metres, seconds and degrees; 120 ticks a second. Y is up, the sea is at y = 0, and the origin is the
    field's middle. A point is [x, y, z]. A bearing is a compass one: 0 is -Z, 90 is +X, so its direction is
    (sin b, 0, -cos b). A seat is an index into the setup's seats. Numbers for menus are in `catalogue.py`.

Setup
    {"seats": [{"tank": "jade", "player": "human"}, {"tank": "ember", "player": "normal"}, ...]}
    Two or three seats. `player` is "human" or an AI level. Seat 0 starts. Anything else raises ValueError.

Commands, as (name, x, y). Only a human on turn is obeyed.
    While "aiming":
        drive      x, y: a held world direction (x, z), cut to length 1; 0, 0 stops
        turn       x, y: held rates from -1 to 1, for bearing (+ is clockwise) and elevation; 0, 0 stops.
                   They start slowly and speed up, so a tap is a fine adjustment.
        bearing, elevation, power      x: the new value; `power` is the reference power
        ammo       x: an index into the catalogue's `ammunition`; ignored when none is left
        target     x: a living rival's seat, to face
        charge     starts the actual power at 0, and lets go of `drive` and `turn`
    While "charging":
        fire       the power comes from the ticks since `charge`
        cancel     back to "aiming"
    A human who does nothing changes nothing, so the clock may overshoot into their turn.

State, in every frame
    phase      "aiming" <-> "charging" -> "windup" -> "flight" -> "aftermath" -> the next turn, or "over"
    round      from 1
    seat       whose turn it is
    movement   metres left this turn
    charge     the actual power: 0 while aiming, rising while charging, then as fired until the turn ends
    winner     a seat, or None. The outcome is "win" if that seat is human, "loss" if not, or "draw".
               AI tanks play on after the last human's is destroyed.
    wind       {x, z, speed: m/s, where it pushes to; strength: an index into the catalogue's `windStrengths`}
    tanks      by seat: {tank, player, armour, fate: None | "wrecked" | "drowned",
                 position: the middle of the hull's underside, normal: its up, heading: its bearing,
                 bearing, elevation, joint: the barrel's pivot, aim: the barrel's unit vector, muzzle,
                 power: reference, ammo: index, stock: by index with None for unlimited,
                 target: the rival last faced, mark: where its last shell first fell or None}
               Destroyed tanks stay as wrecks, and still fall.
    shells     [{id: unique within the turn, ammo: an ammunition's id or "bomblet", position, velocity}];
               the camera follows the first
    fires      [{id, position, radius, actions: how many more turn ends it burns for}]

Arrays, each only in a frame that has its event
    heights    float32, with "ground": the rectangle's heights, row after row
    arc        float32, with "preview": x, y, z of each point, from the muzzle to the landing

Events, by `kind`
    ground     {column, row, columns, rows}: at most one a frame. The first frame's is the whole field. The
               sample in column c and row r lies at x = c - width / 2, z = r - depth / 2. The border never
               changes, and beyond it the bed lies level at the catalogue's `seabed`.
    scenery    {props: [{id, slot: "rock" | "palm" | "cactus" | "crate", position, scale, turn}]}, once;
               `turn` is in degrees about Y
    prop       {id, slot, change, position, bearing}: "dropped" (it now rests at `position`), "fallen" (a palm
               topples towards `bearing`), "destroyed" or "collected". After all but "dropped" it is gone.
    preview    {seat, landing, normal: the surface's up, water: bool, seconds, top: the arc's highest point}:
               the reference shot of the seat on turn, AI included. At most one a frame, when it changes.
    turn       {seat, round}
    release    {seat, power}: the wind-up begins
    launch     {seat, ammo, position, direction}
    split      {position}: the cluster shell is replaced by bomblets
    bounce     {position, normal}; a small "blast" with ammo "bounce" comes with it
    blast      {ammo: an id, "bomblet" or "bounce", position, surface: "ground" | "water" | "rock" | "tank",
                reach: metres that it hurts within, radius and depth: of the crater dug, 0 if none}
    damage     {seat, amount: armour really lost, cause: "blast" | "fire", direct: bool, by: a seat, position}
    repair     {seat, amount, position}: a crate was collected
    thud       {seat, position, speed, water: bool}: a thrown tank lands, or hits the sea
    destroyed  {seat, fate, position}
    ignite     {id, position}
    fire-out   {id, position, doused: bool}
    over       {winner}
"""

from array import array
from typing import TYPE_CHECKING, Any

from playbench.rules.crazy_tanks.fire import FIRE_RADIUS
from playbench.rules.crazy_tanks.preview import preview
from playbench.rules.crazy_tanks.tank import Tank
from playbench.rules.game import Frame

if TYPE_CHECKING:
    from playbench.rules.crazy_tanks.match import Match


class Reporter:
    """Makes a match's frames, and remembers which preview the view already has."""

    def __init__(self) -> None:
        self._previewed: object = None

    def frame(self, match: "Match") -> Frame:
        field, tank = match.field, match.turn.tank
        events = field.events[:]
        field.events.clear()
        arrays: dict[str, array[Any]] = {}
        if patch := field.terrain.take_patch():
            rectangle, arrays["heights"] = patch
            events.insert(0, {"kind": "ground", **rectangle})
        shot = (match.round, tank.seat, tank.arc(tank.power))
        if match.phase in ("aiming", "charging", "windup") and shot != self._previewed:
            self._previewed = shot
            summary, arrays["arc"] = preview(shot[2], field.terrain)
            events.append({"kind": "preview", "seat": tank.seat, **summary})
        return Frame(_state(match), arrays, events)


def _state(match: "Match") -> dict[str, Any]:
    field, wind = match.field, match.wind
    return {
        "phase": match.phase,
        "round": match.round,
        "seat": match.turn.tank.seat,
        "movement": match.turn.movement,
        "charge": match.turn.charge,
        "winner": match.winner,
        "wind": {**wind._asdict(), "strength": wind.strength},
        "tanks": [_tank(tank) for tank in field.tanks],
        "shells": [
            {"id": shell.id, "ammo": shell.burst.id, "position": shell.position, "velocity": shell.velocity}
            for shell in match.salvo.shells
        ],
        "fires": [
            {"id": fire.id, "position": fire.position, "radius": FIRE_RADIUS, "actions": fire.actions}
            for fire in field.fires.burning
        ],
    }


def _tank(tank: Tank) -> dict[str, Any]:
    return {
        "tank": tank.model,
        "player": tank.player,
        "armour": tank.armour,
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
    }
