"""Inventing a power, and playing with it."""

from playwright.sync_api import expect

from tests.browser.odd_arms.steps import open_menu, start_run
from tests.browser.odd_arms.toys.drawing import Artist
from tests.browser.player import SCREENS

PANELS = "#power :is(header > *, .demo, .sentence, label, footer > *)"
NAME = "<b>Frosty</b> {when}"


def inventing(player):
    """Draws a toy, and goes on from naming it to its power."""
    artist = Artist(open_menu(player))
    artist.open()
    artist.use(artist.dialog.locator("[data-say='draw.surprise']"))
    artist.press("Done", "Invent a power")
    dialog = player.page.locator("#power")
    expect(dialog).to_be_visible()
    return dialog


def test_a_power_is_invented_from_tiles_kept_with_its_toy_and_played_at_night(new_player):
    player = new_player()
    page, dialog = player.page, inventing(player)
    dialog.get_by_role("radio", name="Clock").click()
    dialog.get_by_role("radio", name="Fire").click()
    expect(dialog.locator(".sentence")).to_have_text("When the clock ringsfire goes boom")
    faults = {"axe": player.axe_faults()}
    for width, height in SCREENS:
        page.set_viewport_size({"width": width, "height": height})
        faults[width, height] = player.layout_faults(PANELS)
    assert {where: found for where, found in faults.items() if found} == {}
    player.resize((800, 450))
    dialog.get_by_role("textbox").fill(NAME)
    dialog.get_by_role("button", name="Keep it").click()
    expect(page.locator("#details .gift")).to_contain_text(NAME)

    start_run(open_menu(player))
    player.play_until("state.gift.charge < 1")
    assert player.state["gift"]["id"] == "power"
    expect(page.locator("#pockets li").first).to_have_attribute("title", NAME)
    expect(page.locator("#news")).to_contain_text(f"{NAME}When the clock rings fire goes boom")
