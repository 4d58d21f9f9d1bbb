"""The ways into ODD ARMS that its tests share."""

from playwright.sync_api import expect

from playbench.simulation.runner import play_trial
from playbench.simulation.trial import Trial

FIRST_LOADOUT = {"hero": "cat", "returning": "banana", "shooter": "toaster"}


def open_menu(player, seed=3):
    player.page.goto(f"odd-arms/?seed={seed}")
    player.until_loaded()
    expect(player.page.locator("#menu")).to_be_visible()
    player.frames(2)
    return player


def in_battle(player):
    expect(player.page.get_by_role("timer")).to_be_visible()
    player.frames(2)
    return player


def start_run(player):
    """From any step of the menu, in any language."""
    expect(player.page.locator("#menu")).to_be_visible()
    while player.page.locator("#menu").get_attribute("data-step") != "ready":
        player.click("#next")
    player.click("#next")
    return in_battle(player)


def watch_bot(player):
    player.page.locator("#watch").click()
    return in_battle(player)


def play_to_result(player):
    player.play_until("document.querySelector('#result').open")
    return player.page.locator("#result")


def bot_run(seed):
    """What "Watch a bot" should show, from CPython."""
    return play_trial("odd-arms", Trial(seed, "skilled", FIRST_LOADOUT))
