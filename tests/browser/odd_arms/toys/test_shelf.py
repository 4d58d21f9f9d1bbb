"""The pad's and the shelf's screens, and a toy's return on the next visit. None needs Python."""

from playwright.sync_api import expect

from tests.browser.odd_arms.toys.drawing import Artist, file, saved, snowman
from tests.browser.odd_arms.toys.importing import Importer
from tests.browser.player import SCREENS
from tests.exports import plain, textured

PAD = "#draw > :is(button, .starts, .stand, .edits, .paper, .kit, .tray, .naming), #draw .cutout > *"
# Done stays in place over the rest, which scrolls, as a long name does in its field.
SHELF = "#import :is(h2, .portrait, .source > *, .report, .toy-cards, .actions button)"
SMALL = (568, 320)


def test_keys_or_a_gamepad_make_a_toy_every_screen_fits_and_the_cat_does_not_stand_in_for_it(new_player):
    player = new_player(touch=True, size=SMALL)
    # The rules' worker itself is held, since it would give up on a held runtime by the real clock.
    player.context.route("**/worker-*.js", lambda _: None)
    page, artist, shelf, faults = player.page, Artist(player), Importer(player), {}
    page.goto("odd-arms/")

    def by_keys(*selectors):
        for selector in selectors:
            expect(page.locator(f"{selector}:visible")).to_be_visible()
            while not page.evaluate("selector => document.activeElement.matches(selector)", selector):
                page.keyboard.press("Tab")
            page.keyboard.press("Enter")

    def check(state, panels, *languages):
        for language in languages:
            page.locator("#menu select.language").select_option(language, force=True)
            expect(page.locator("html")).to_have_attribute("lang", language)
            page.evaluate("document.fonts.ready")
            for size in reversed(SCREENS):
                # No frame is drawn, since only the layout matters.
                page.set_viewport_size({"width": size[0], "height": size[1]})
                faults[state, language, size] = player.layout_faults(panels)
        faults[state] = player.axe_faults()

    by_keys("[data-opens=pad]")
    by_keys(*(f"[data-label='{label}']" for label in ("draw.outlines", "outline.ghost", "draw.stamp")))
    bare = artist.paper()
    by_keys("[data-label='stamp.fierce']")
    assert artist.paper() != bare

    artist.give(file(saved(snowman(), "png")))
    player.agree()
    check("drawing", PAD, "en", "ja")
    by_keys(".fix")
    artist.cut_out()
    check("cut-out", PAD, "ja", "en")
    page.keyboard.press("Escape")
    by_keys(".finish")
    expect(artist.dialog.get_by_role("textbox")).to_be_visible()
    check("naming", PAD, "ja", "en")
    by_keys(".naming [data-say=back]", "[data-label='draw.clear']")

    player.resize(SMALL)
    player.plug_in_pad()
    for selector in ("[data-say='draw.surprise']", ".finish", "[data-say='draw.wear']"):
        expect(page.locator(selector)).to_be_visible()
        player.pad_to(selector)
        player.pad_press("A")
    expect(artist.dialog).to_be_hidden()
    expect(page.locator("[data-opens=pad]:visible")).to_be_focused()

    by_keys(".draw-card [data-opens=shelf]")
    expect(shelf.dialog).to_be_visible()
    assert shelf.give(plain(), "W" * 40) == ""
    assert "outside file" in shelf.give(textured("textures/" * 20), "a long name " * 9)
    check("imported, and then refused", SHELF, "en", "ja")
    expect(shelf.dialog).to_contain_text("外部のファイル")
    shelf.dialog.locator(".toy-cards button").last.click()
    check("drawn, and not worn", SHELF, "en")
    assert {state: found for state, found in faults.items() if found} == {}

    player.resize(SMALL)
    meanwhile, afterwards = triangles_while_a_toy_is_awaited_and_once_it_has_failed(player)
    assert afterwards > meanwhile + 1000


def triangles_while_a_toy_is_awaited_and_once_it_has_failed(player):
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
    return meanwhile, triangles()
