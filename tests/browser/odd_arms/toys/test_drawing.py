"""A drawn toy, from the first stroke to the battle, the shelf and a backup."""

import re

import numpy as np
from PIL import Image
from playwright.sync_api import expect

from tests import exports
from tests.browser.every_game.hosting import strict_host
from tests.browser.odd_arms.steps import in_battle, open_menu, play_to_result
from tests.browser.odd_arms.toys.drawing import Artist, arc, file, line, saved, snowman
from tests.browser.odd_arms.toys.importing import Importer, corners
from tests.workshop.glb_files import validator_findings

NAME = "<b>Ґудзик</b> & Co"
NOTE_TEXTS = """for (const { prototype } of [CanvasRenderingContext2D, OffscreenCanvasRenderingContext2D]) {
  const { fillText } = prototype;
  prototype.fillText = function (text, ...place) {
    document.documentElement.dataset.painted += text;
    fillText.call(this, text, ...place);
  };
}"""


def colour_at(view, x, y):
    """Of a place on the pad."""
    return "#" + bytes(view.pixels[2 * y, 2 * x].tolist()).hex()


def test_by_touch_alone_under_a_strict_policy_a_toy_is_drawn_played_with_and_backed_up(new_player, site):
    with strict_host(site) as host:
        player = new_player(base_url=host.address, size=(390, 844), touch=True)
        page, artist = open_menu(player).page, Artist(player, touch=True)
        assert [path for path in host.asked if "draw" in path or "toy-dialogs" in path] == []
        artist.open().press("Blue").draw(arc(256, 256, 170, degrees=(0, 335), steps=12))
        assert artist.toy().colour == "blue"
        artist.sketch("touch", [(480, 480)], width=30).sketch("pen", [(20, 20), (40, 20)])
        artist.sketch("touch", [(20, 440), (20, 480), (60, 480)], width=30)
        palms = artist.paper()
        assert [colour_at(palms, *place)[-2:] for place in ((480, 480), (30, 20), (20, 480))] == [
            "00",
            "ff",
            "00",
        ]
        player.read("wait(6000)")
        unfinished = artist.press("Eyes, mouths and hats").draw([(256, 220)]).settled().paper()

        open_menu(player)
        page.evaluate(f"() => {{ {NOTE_TEXTS} }}")
        artist.open().press("Surprise me")
        artist.use(page.locator("#question [value=keep]"))
        assert artist.paper() == unfinished
        artist.finish(NAME)
        for _ in range(3):
            artist.use(page.locator("#next"))
        result = play_to_result(in_battle(player))
        expect(result.locator(".toy-name")).to_have_text(NAME)
        artist.press("More", "Share")
        expect(page.locator("html")).to_have_attribute("data-painted", re.compile(re.escape(NAME)))

        open_menu(player)
        artist.open().press("Starting outlines", "Star")
        star = artist.settled().paper()
        artist.press("Close, and keep the drawing for later")
        artist.use(page.locator("[data-label=settings]:visible"))
        with page.expect_download() as backup:
            artist.use(page.locator("[data-say='backup.make']"))

    other = open_menu(new_player())
    other.page.locator("[data-label=settings]:visible").click()
    with other.page.expect_file_chooser() as chooser:
        other.page.locator("[data-say='backup.restore']").press("Enter")
    chooser.value.set_files(backup.value.path())
    with other.page.expect_navigation():
        other.page.locator("#question [value=discard]").click()
    other.button("My toys").click()
    expect(other.page.locator("#import")).to_contain_text(f"{NAME} is in the game")
    assert Artist(other).press("Done").open().paper() == star


def test_the_pads_tools_and_pictures_and_the_shelf(new_player, tmp_path):
    player = open_menu(new_player())
    page, artist, shelf = player.page, Artist(player).open(), Importer(player)
    artist.press("Mirror", "Blue").draw(line((250, 60), (60, 60), (60, 440), (250, 440))).press("Mirror")
    assert colour_at(artist.paper(), 400, 250) == "#6f9bffff"
    artist.press("Fill", "Red").draw([(256, 250)]).press("Eraser", "Thick pen", "Eraser").draw([(256, 250)])
    holed = artist.paper()
    assert (colour_at(holed, 400, 250), colour_at(holed, 256, 250)) == ("#f4472fff", "#00000000")
    toy = artist.toy().drawn
    assert not toy[tuple(corners(toy).sum(axis=0) // 2)]
    assert artist.press("Undo").paper() != holed
    assert artist.press("Redo").paper() == holed

    photo = snowman()
    refused = {
        "is empty": b"",
        "not a picture": b"Dear diary",
        "No figure": saved(snowman(figure=False), "webp"),
        "damaged": saved(photo, "png")[:200],
        "81 megapixels, and the limit is 64": exports.vast_picture(9000),
        "cannot open HEIC": b"\0\0\0\x18ftypheic\0\0\0\0mif1heic",
    }
    for words, content in refused.items():
        assert words in artist.give(file(content))
    assert artist.paper() == holed
    sideways = Image.Exif()
    sideways[0x0112] = 6
    assert artist.give(file(saved(photo.rotate(90, expand=True), "jpeg", exif=sideways))) == ""
    player.agree()
    lifted = artist.paper()
    widths = lifted.drawn.sum(axis=1)
    assert widths[700] > 1.3 * widths[250] > 0

    # The corner is dragged in, the belly is clicked away, and the keys move the aim to the head.
    veil = artist.press("Fix the cut-out").cut_out().dialog.locator(".veil")
    box = veil.bounding_box()
    page.get_by_label("Top left corner").drag_to(veil, target_position={"x": 30, "y": 30})
    veil.click(position={"x": box["width"] / 2, "y": 0.6 * box["height"]})
    for key in ("Shift+ArrowUp",) * 3 + ("Enter",):
        page.keyboard.press(key)
    hollow = artist.cut_out().press("Done").settled().paper()
    assert [colour_at(hollow, 256, y)[-2:] for y in (120, 350)] == ["00", "00"]
    assert artist.press("Undo").paper() == lifted
    artist.press("Fill", "Green").draw([(256, 350)]).finish("Snow")

    player.button("My toys").click()
    expect(shelf.dialog).to_contain_text("Snow is in the game")
    shelf.paint(True)
    assert shelf.view().where("green").sum() > 1000
    with page.expect_download() as download:
        shelf.press("Download GLB")
    path = tmp_path / download.value.suggested_filename
    download.value.save_as(path)
    assert (path.name, validator_findings([path])) == ("Snow.glb", {})

    drawn, names = shelf.view(), shelf.dialog.locator(".toy-cards button")
    shelf.press("Copy")
    expect(names).to_have_text(["Snow 2", "Snow"])
    shelf.press("Draw on it")
    expect(artist.dialog).to_be_visible()
    artist.press("Yellow").draw([(256, 350)]).finish("Sun")
    expect(names).to_have_text(["Sun", "Snow"])
    assert shelf.view().where("green").sum() < 100
    shelf.press("Remove")
    player.agree()
    expect(names).to_have_text(["Snow"])
    assert shelf.give(path) == ""
    assert np.mean(abs(shelf.view().pixels - drawn.pixels)) < 2
    shelf.paint(False)
    assert player.axe_faults() == []
