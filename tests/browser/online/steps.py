"""Plays a room's match in real pages, whose clocks move with the server's."""

import pytest
from playwright.sync_api import expect

from playbench.bots.crazy_tanks.aiming import best_shot
from playbench.rules.crazy_tanks.editions import NEWEST
from playbench.rules.crazy_tanks.physics.ballistics import RATE
from playbench.rules.crazy_tanks.views.observation import Observation
from tests.browser.crazy_tanks.steps import PLAYERS_TURN, set_sliders
from tools.slow_line import DELAY

FRAME_MS = 250
MOST_FRAMES = 1200
PLAY_A_SECOND = f"""async () => {{
  const before = harness.frame?.ticks;
  await harness.step({1000 // FRAME_MS}, {FRAME_MS});
  return harness.frame?.ticks !== before;
}}"""


def holds(player, condition):
    check = f"({{ frame }} = harness, state = frame?.state) => Boolean(frame && ({condition}))"
    return player.page.evaluate(f"({check})()")


class Party:
    def __init__(self, server, *players):
        self.server, self.players = server, players

    def play(self, seconds):
        self.server.clock.advance(seconds)
        for player in self.players:
            player.play(seconds, FRAME_MS)

    def until(self, condition):
        """No more time passes than the room has been told of, so no timer runs out by a slow machine."""
        for _ in range(MOST_FRAMES):
            if found := condition():
                return found
            # All are set going before any is waited for, so that they play side by side.
            for player in self.players:
                player.page.evaluate(f"void (window.second = ({PLAY_A_SECOND})())")
            moved = [player.page.evaluate("second") for player in self.players]
            if any(moved):
                self.server.clock.advance(1)
            else:
                self.players[0].page.wait_for_timeout(1000 * DELAY[1])
        raise AssertionError("The match does not go on.")

    def next_on_turn(self):
        """The player whose turn comes next, or None once the match is over for all."""

        def found():
            if all(holds(player, "frame.outcome") for player in self.players):
                return [None]
            return [player for player in self.players if holds(player, PLAYERS_TURN)]

        return self.until(found)[0]


def aim(player, watcher):
    """Aims at the rival without fault, by a watcher's copy of the match. Returns the power to release at."""
    player.frames(2)
    watcher.until(lambda: watcher.horizon >= player.read("frame.ticks"))
    watcher.catch_up()
    play = watcher.game.play
    seen = Observation(play.view(player.state["seat"]), play.edition)
    shot = best_shot(seen, seen.rivals[0].position, seen.wind)
    values = {"bearing": round(shot.bearing) % 360, "elevation": round(shot.elevation)}
    if not player.page.locator("#bearing").is_visible():
        player.page.locator("#fold").tap()
    set_sliders(player, **values)
    return shot.power


def shoot(party, player, power, touch):
    ms = max(1, round(1000 * power / NEWEST.controls.charge_rate))
    party.server.clock.advance(ms / 1000 + 0.5)
    player.frames(2)
    player.touch(1, player.page.locator("#fire")) if touch else player.page.keyboard.down("Space")
    player.frames(ms // FRAME_MS, FRAME_MS)
    player.page.evaluate(f"harness.wait({ms % FRAME_MS})")
    player.lift(1) if touch else player.page.keyboard.up("Space")
    player.frames(2)
    released = player.state["charge"]
    assert released == pytest.approx(
        ms / 1000 * NEWEST.controls.charge_rate, abs=1.01 * NEWEST.controls.charge_rate / RATE
    ), released


def in_lobby(player):
    expect(player.page.locator("#invitation")).to_be_visible()
    player.frames(1)
