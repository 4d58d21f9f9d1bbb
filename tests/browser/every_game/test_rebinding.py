"""The controls and assists, which all three games share."""

from playwright.sync_api import expect

from tests.browser.crazy_tanks.steps import open_menu, sent, start_match
from tests.browser.crazy_tanks.test_screens import faults_everywhere


def test_a_key_that_is_rebound_fires_by_two_presses_after_a_reload(new_player):
    player = open_menu(new_player())
    page = player.page
    page.locator("#menu [data-label=settings]").click()
    player.click("#open-controls")
    page.get_by_label("Charge by two presses").check()
    page.locator("[data-action=fire]").press("Enter")
    page.keyboard.press("KeyX")
    assert faults_everywhere(player, "#controls :is(h2, label, .devices button, .actions button)") == []

    start_match(open_menu(player))
    expect(page.locator("#hint")).to_contain_text("Press Fire, and again")
    for key in ("Space", "KeyX", "KeyX"):
        page.keyboard.press(key)
        player.frames(2)
    assert sent(player) == ["charge", "fire"]
