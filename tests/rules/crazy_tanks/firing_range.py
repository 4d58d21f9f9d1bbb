"""Small, plain battlefields on which a rule's result is known, and a player's hands to play them."""

from array import array
from dataclasses import replace
from itertools import accumulate, count

from playbench.bots.crazy_tanks import BOTS
from playbench.bots.crazy_tanks.aiming import solve
from playbench.rules.crazy_tanks import DEFINITION
from playbench.rules.crazy_tanks.actions.turn import degrees_in_tick
from playbench.rules.crazy_tanks.editions import FIRST
from playbench.rules.crazy_tanks.field.props import Prop
from playbench.rules.crazy_tanks.physics.terrain import COLUMNS, ROWS, WIDTH, Landscape, Terrain
from playbench.rules.crazy_tanks.physics.wind import STILL
from playbench.rules.crazy_tanks.setup import match_on
from playbench.rules.game import Command, drain
from playbench.rules.playthrough import Playthrough

PLACES = ((-60, 0), (60, 0), (0, 70))
FINE_AIM = 0.25
"""Degrees that an aim by held controls may be off by."""
AMMUNITION = list(FIRST.shells.values())
SAND = FIRST.sand
HIGH_EXPLOSIVE, CLUSTER, SEISMIC, RICOCHET, CATACLYSM, INCENDIARY = AMMUNITION


def opened(seed, *players, definition=DEFINITION, tuning=None, **setup):
    setup = {"tanks": [*FIRST.chassis, *FIRST.chassis][: len(players)], **setup}
    return Playthrough(definition, {"seed": seed, "setup": setup, "players": players, "tuning": tuning}, BOTS)


class Watched:
    """Reads like the match. Commands come from the seat on turn, and events are kept for the next frame."""

    def __init__(self, play):
        vars(self).update(play=play, encoder=DEFINITION.encoder(), events=[])

    def __getattr__(self, name):
        return getattr(self.play.game, name)

    def __setattr__(self, name, value):
        setattr(self.play.game, name, value)

    def step(self, commands):
        self.events.extend(
            self.play.step([command._replace(seat=self.turn.tank.seat) for command in commands])
        )

    def frame(self):
        return self.encoder.encode(self.play.game, drain(self.events))

    def digest(self):
        return self.play.digest()


def island(seed, *players, **setup):
    return Watched(opened(seed, *players, **setup))


def terrain_of(profile):
    """`profile` gives the height at each x."""
    return Terrain(array("f", [profile(column - WIDTH // 2) for column in range(COLUMNS)]) * ROWS)


def cargo_of(slot, cargo="repair"):
    return cargo if slot == "crate" else None


def plain(*players, profile=lambda _: 25, places=PLACES, props=(), seed=1, **setup):
    """A windless first turn on ground that is bare but for `props`, each a slot, x, z and cargo.

    Unless a tuning is given, a duel keeps its order of turns.
    """

    def start(setup, edition, rng):
        terrain = terrain_of(profile)
        land = Landscape("ridge", terrain, places[: len(setup["tanks"])])
        planted = [
            Prop(
                index,
                slot,
                terrain.point(x, z),
                1.0,
                edition.props[slot].base_radius,
                0.0,
                cargo_of(slot, *cargo),
            )
            for index, (slot, x, z, *cargo) in enumerate(props)
        ]
        return match_on(land, planted, setup, edition, rng)

    definition = replace(DEFINITION, start=start)
    setup = {"tuning": {"leader_opens.0": 0}, **setup}
    match = island(seed, *(players or ("human", "human")), definition=definition, **setup)
    match.wind = STILL
    match.frame()
    return match


def press(match, name, x=0.0, y=0.0):
    match.step([Command(name, x, y)])


def wait(match, ticks):
    for _ in range(ticks):
        match.step(())


def ticks_to_turn(degrees):
    """For which an aim control is held so as to stop just short."""
    turned = accumulate(degrees_in_tick(FIRST.controls, held) for held in count())
    return max(1, next(ticks for ticks, so_far in enumerate(turned) if so_far > degrees))


def release_at(match, power):
    press(match, "charge")
    wait(match, round(power / 18 * 120) - 1)
    press(match, "fire")


def play_turn(match):
    """Lets the turn run out, and returns the events since the last frame."""
    turn = match.turn
    while match.turn is turn and not match.outcome:
        match.step(())
    return match.frame().events


def shoot_at(match, point, kind=HIGH_EXPLOSIVE, elevation=45):
    """Fires in still air."""
    match.wind = STILL
    bearing, power = solve(match.turn.tank, point, elevation, STILL)
    match.step(
        [
            Command("ammo", FIRST.ammunition.index(kind)),
            Command("bearing", bearing),
            Command("elevation", elevation),
        ]
    )
    release_at(match, power)
    return play_turn(match)


def waste_turn(match):
    x, y, z = match.turn.tank.position
    return shoot_at(match, (x, y, z - 60))


def of_kind(events, kind):
    return [event for event in events if event["kind"] == kind]
