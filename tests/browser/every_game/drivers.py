"""The little that differs between the games, for tests of what all of them owe their players."""

from typing import NamedTuple

import pytest
from playwright.sync_api import expect


class Driver(NamedTuple):
    name: str
    start: list[str]
    """What to click, from the first screen into play."""
    key: str
    """Held, it makes the game do something."""
    acting: str
    """JavaScript on the rules' `state`, true while the key has effect."""

    @property
    def has_menus(self):
        return bool(self.start)

    @property
    def address(self):
        return f"{self.name}/?seed=3"

    def open(self, player):
        player.page.goto(self.address)
        return self.loaded(player)

    def loaded(self, player):
        player.until_loaded()
        player.frames(2)
        return player

    def begin(self, player):
        for selector in self.start:
            player.click(selector)
        # After a reload, the game that was left waits to be continued.
        player.page.wait_for_function(
            "() => harness.frame || document.querySelector('#question')", polling=50
        )
        player.agree()
        return self.playing(player)

    def playing(self, player):
        player.page.wait_for_function("() => harness.frame", polling=50)
        if self.has_menus:
            expect(player.page.locator("#hud")).to_be_visible()
        player.play(1)
        return player

    def play(self, player):
        return self.begin(self.open(player))

    def resume(self, player):
        if self.has_menus:
            player.page.locator("#paused [value=resume]").click()
            player.page.evaluate("harness.settle()")

    def is_acting(self, player):
        player.frames(3, 50)
        return player.page.evaluate(f"(({{ state }}) => Boolean({self.acting}))(harness.frame)")

    def answers_a_key(self, player):
        player.page.keyboard.down(self.key)
        acting = self.is_acting(player)
        player.page.keyboard.up(self.key)
        return acting


ODD_ARMS = Driver("odd-arms", ["#next"] * 3, "KeyD", "state.hero.moving")
CRAZY_TANKS = Driver("crazy-tanks", ["#start"], "Space", "state.phase === 'charging'")
BOARD_BREAKER = Driver("board-breaker", [], "Space", "!document.querySelector('#charge').hidden")


def games(*drivers):
    return pytest.mark.parametrize("game", drivers, ids=lambda driver: driver.name)


every_game = games(ODD_ARMS, CRAZY_TANKS, BOARD_BREAKER)
both_3d_games = games(ODD_ARMS, CRAZY_TANKS)
