"""Plays ODD ARMS in a room with real pages, whose clocks move with the server's."""

from playwright.sync_api import expect

from playbench.rules.odd_arms import DEFINITION
from tests.browser.odd_arms.steps import open_menu
from tests.rooms.pages import Page

STEP = 0.75
"""Seconds. A server takes a longer leap of its clock for a stall."""
MOST_STEPS = 600


class Watcher(Page):
    definition = DEFINITION


def create_room(player, nickname):
    """Returns its link."""
    open_menu(player).click("#together-open")
    player.page.locator("#play-online").click()
    player.page.locator("#nickname").fill(nickname)
    player.page.locator("#join-dialog .primary").click()
    return player.page.locator("#invitation input").input_value()


def join_room(player, nickname):
    """From a room's invitation."""
    player.page.locator("#nickname").fill(nickname)
    player.page.locator("#join-dialog .primary").click()
    expect(player.page.locator("#crew")).to_contain_text(nickname)


class Run:
    def __init__(self, server, code, *players):
        self.server, self.players = server, list(players)
        self.watcher = Watcher(server, code)
        self.batch = {}
        """The latest."""

    def begin(self):
        for player in self.players:
            expect(player.page.locator("#hud")).to_be_visible()
        self.watcher.until(lambda: self.watcher.turn)

    def step(self):
        """No page falls further behind than its line makes it, however slow the machine."""
        reached, watcher = self.watcher.horizon, self.watcher
        self.server.clock.advance(STEP)
        if watcher.turn:
            self.batch = news if (news := watcher.next("batch", "room"))["kind"] == "batch" else self.batch
        for player in self.players:
            player.play(STEP, 250)
            behind = f"harness.frame.ticks < {reached - STEP * DEFINITION.rate} && !harness.frame.outcome"
            while player.page.evaluate(behind):
                player.page.wait_for_timeout(20)
                player.frames(1, 50)

    def until(self, condition):
        for _ in range(MOST_STEPS):
            if condition():
                return
            self.step()
        raise AssertionError("The run does not go on.")
