"""Plays volleys on plain ground. A turn is a list of commands, each with the ticks until the next."""

from math import hypot

from playbench.bots.crazy_tanks.aiming import solve
from playbench.rules.crazy_tanks.physics.wind import STILL
from playbench.rules.game import Command
from tests.rules.crazy_tanks.firing_range import AMMUNITION, plain

PASS = [(Command("pass"), 0)]


def volley_on(places, **setup):
    return plain(*["human"] * len(places), places=places, turns="volley", **setup).play


def drive(x, z, metres):
    size = hypot(x, z)
    return [(Command("drive", x / size, z / size), round(metres / 9 * 120)), (Command("drive"), 1)]


def shot(tank, point, shell=0, elevation=45):
    """From where the tank stands now, in still air."""
    bearing, power = solve(tank, point, elevation, STILL)
    ammo = shell if isinstance(shell, int) else AMMUNITION.index(shell)
    aim = [Command("ammo", ammo), Command("bearing", bearing), Command("elevation", elevation)]
    return [*((each, 0) for each in aim), (Command("charge"), round(power / 18 * 120)), (Command("fire"), 0)]


def play_volley(play, turns):
    """Plays those seats' turns at once. If all are ready then, it plays on to the next round."""
    script, last, played = {}, 0, play.game.played
    for seat, turn in turns.items():
        tick = 0
        for command, ticks in turn:
            script.setdefault(tick, []).append(command._replace(seat=seat))
            tick += ticks
        last = max(last, tick)
    events = [event for tick in range(last + 1) for event in play.step(script.get(tick, ()))]
    people = [seat for seat in range(play.game.seats) if seat not in play.players]
    while play.game.played == played and not play.outcome and not any(map(play.game.awaits, people)):
        events += play.step()
    return events
