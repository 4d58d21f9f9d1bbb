"""The shelf's own screen, and a toy's return on the next visit. Neither needs Python, so it never comes."""

import pytest
from playwright.sync_api import expect

from tests.browser.odd_arms.drawing import Artist
from tests.browser.odd_arms.importing import Importer
from tests.browser.odd_arms.test_screens import faults_on_every_screen
from tests.browser.player import SCREENS
from tests.exports import plain

# Done stays in place over the rest, which scrolls, as a long name does in its field.
SHELF = "#import :is(h2, .portrait, .source > *, .report, .toy-cards, .actions button)"


@pytest.fixture
def player(new_player):
    """With a drawn toy on the cat."""
    player = new_player(touch=True)
    player.context.route("**/runtime/**", lambda _: None)
    player.page.goto("odd-arms/")
    Artist(player).open().press("Surprise me").finish("W" * 40)
    return player


def test_the_shelf_fits_every_screen_with_a_drawn_toy_an_imported_one_and_a_refusal(player):
    page, shelf, faults = player.page, Importer(player), {}

    def check(state, language):
        page.locator("#menu select.language").select_option(language, force=True)
        expect(page.locator("html")).to_have_attribute("lang", language)
        page.evaluate("document.fonts.ready")
        faults[state] = faults_on_every_screen(player, SHELF, SCREENS) or player.axe_faults()

    player.click("#menu [data-opens=shelf]:visible")
    expect(shelf.dialog).to_be_visible()
    check("drawn", "en")
    assert shelf.give(plain()) == ""
    check("imported", "ja")
    assert shelf.give(b"Dear diary")
    check("refused", "en")
    assert {state: found for state, found in faults.items() if found} == {}


def test_the_cat_does_not_stand_in_while_a_toy_is_rebuilt_but_does_if_that_fails(player):
    page, held = player.page, []

    def triangles():
        # While Python is awaited, the menu rests for a second between the frames that it draws.
        player.frames(3, 1100)
        player.play_until("harness.drawn.triangles", ms=1100)
        return player.read("drawn.triangles")

    page.route("**/toy-dialogs-*.js", lambda route: held.append(route))
    page.route("**/prop-*.glb", lambda _: None)
    # The props are asked for once the cat has come.
    with page.expect_request("**/prop-*.glb"), page.expect_request("**/toy-dialogs-*.js"):
        page.reload()
    meanwhile = triangles()
    player.forgive("toy-dialogs")
    held.pop().abort()
    expect(page.locator(".notices p")).to_be_attached()
    assert triangles() > meanwhile + 1000
