"""Parties on an empty mat."""

from dataclasses import replace
from math import inf

from playbench.rules.odd_arms.editions.first import FIRST
from playbench.rules.odd_arms.players.growth import SOLO
from tests.rules.odd_arms.scenes import TICK, night, play

UNGROWN = replace(FIRST, party=replace(FIRST.party, growth=dict.fromkeys(FIRST.modes, (SOLO,) * 3)))
"""Its parties meet the numbers that one hero does."""


def party(*places, **scene):
    """A cat and then frogs, at these places along x."""
    run = night(friends=["frog"] * (len(places) - 1), edition=UNGROWN, **scene)
    for player, x in zip(run.players, places, strict=True):
        player.hero.x, player.circles.next_at = float(x), inf
        if not scene.get("armed"):
            player.weapons.returning.update = player.weapons.shooter.update = lambda *_: None
    return run, *run.players


def apart(**scene):
    return party(-10, 10, **scene)


def fell(run, player):
    player.hero.hp = 0
    return play(run, TICK)
