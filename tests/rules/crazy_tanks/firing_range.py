"""Small, plain battlefields on which a rule's result is known, and a player's hands to play them."""

from array import array

from playbench.rules.chance import Chance
from playbench.rules.crazy_tanks import start
from playbench.rules.crazy_tanks.ai.gunnery import solve
from playbench.rules.crazy_tanks.ammunition import AMMUNITION
from playbench.rules.crazy_tanks.battlefield import Battlefield
from playbench.rules.crazy_tanks.chassis import CHASSIS
from playbench.rules.crazy_tanks.match import Match
from playbench.rules.crazy_tanks.props import Prop
from playbench.rules.crazy_tanks.seats import seat_tanks
from playbench.rules.crazy_tanks.terrain import COLUMNS, ROWS, WIDTH, Terrain
from playbench.rules.crazy_tanks.wind import STILL
from playbench.rules.game import Command

PLACES = ((-60, 0), (60, 0), (0, 70))


def setup(*players):
    return {
        "seats": [{"tank": tank, "player": player} for tank, player in zip(CHASSIS, players, strict=False)]
    }


def island(seed, *players):
    return start(setup(*players), Chance.seeded(seed))


def terrain_of(profile):
    """`profile` gives the height at each x."""
    return Terrain(array("f", [profile(column - WIDTH // 2) for column in range(COLUMNS)]) * ROWS)


def plain(*players, profile=lambda _: 25, places=PLACES, props=(), seed=1):
    """A windless first turn on ground that is bare but for `props`, each a slot, an x and a z."""
    terrain = terrain_of(profile)
    tanks = seat_tanks(setup(*(players or ("human", "human"))))
    starts = [terrain.point(*place) for place in places[: len(tanks)]]
    props = [Prop(index, slot, terrain.point(x, z), 1.0, 0.0) for index, (slot, x, z) in enumerate(props)]
    match = Match(Battlefield(terrain, tanks, starts, props), Chance.seeded(seed))
    match.wind = STILL
    match.frame()
    return match


def press(match, name, x=0.0, y=0.0):
    match.step([Command(name, x, y)])


def wait(match, ticks):
    for _ in range(ticks):
        match.step(())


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


def shoot_at(match, point, burst=AMMUNITION[0], elevation=45):
    """Fires in still air."""
    match.wind = STILL
    bearing, power = solve(match.turn.tank, point, elevation, STILL)
    match.step(
        [
            Command("ammo", AMMUNITION.index(burst)),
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
