"""Toys that visit by a link, a file, a replay and a challenge."""

import gzip
import json
import re
from io import BytesIO

import numpy as np
from PIL import Image
from playwright.sync_api import expect

from tests.browser.odd_arms.steps import in_battle, play_to_result
from tests.browser.odd_arms.toys.drawing import Artist, file, line, saved, snowman
from tests.browser.odd_arms.toys.importing import Importer
from tests.browser.odd_arms.toys.travel import Wire, decoded, is_magenta, toy_in, toy_text
from tests.browser.player import SCREENS
from tests.browser.replays.steps import download, show_more, shown
from tests.exports import plain

NAME = "<img src=x>Blob"


def test_a_friends_toy_is_played_at_once_and_goes_on_only_with_consent(new_player, command, tmp_path):
    player = new_player(painting="stills")
    page, wire = player.page, Wire(player)
    page.goto(f"odd-arms/?seed=3#toy={toy_text(NAME, power={'id': 'dash:ice', 'name': 'Frosty'})}).")
    expect(shown(player, "#toy-arrival")).to_contain_text(f"{NAME}Frosty")
    for size in (*SCREENS[:3], (800, 450)):
        player.resize(size)
        assert player.layout_faults("#toy-arrival :is(.stand, .about > *, .icon-button)") == []
    assert player.axe_faults() == []
    player.button("Play with it").dblclick()
    in_battle(player)
    assert "#" not in page.url
    page.evaluate("harness.painting = 'never'")
    expect(play_to_result(player).locator(".toy-name")).to_have_text(NAME)

    show_more(player)
    saves = {}
    for answer in ("#without-drawing", "#with-drawing"):
        player.click("#save-replay")
        replay = download(player, answer, tmp_path)
        saves[answer] = json.loads(gzip.decompress(replay.read_bytes()))
    assert "drawings" not in saves["#without-drawing"]
    assert toy_in(saves["#with-drawing"]["drawings"][0])["name"] == NAME
    assert saves["#with-drawing"]["setup"]["power"] == "dash:ice"
    assert command("replay", replay, "--verify")[0] == 0

    player.click("#challenge")
    link = page.locator("#challenge-link")
    assert "#" not in link.input_value()
    page.get_by_label("Add my drawing to the link").check()
    challenge = link.input_value()
    assert len(page.locator("#challenge-code").input_value()) < 150

    page.goto(challenge)
    shown(player, "#challenge-card")
    while not is_magenta(player, "#challenge-card .emblem"):
        page.wait_for_timeout(50)
    page.keyboard.press("Escape")
    expect(page.locator("#turntable .toy-name")).to_be_hidden()
    expect(page.locator(".draw-card [data-opens=shelf]")).to_be_hidden()
    player.click("#open-replays")
    page.locator("#replays input[type=file]").set_input_files(replay)
    shown(player, "#viewer")
    assert page.locator("#turntable .toy-name").text_content() == NAME
    assert wire.uploads == []


def test_only_a_photos_cut_out_is_sent_and_a_toy_that_is_kept_replaces_nothing(new_player, tmp_path):
    player = new_player()
    player.context.route("**/worker-*.js", lambda _: None)
    page, artist, shelf, wire = player.page, Artist(player), Importer(player), Wire(player)
    page.goto("odd-arms/")
    exif = Image.Exif()
    exif[0x010E] = "taken at home"
    artist.open().give(file(saved(snowman(), "jpeg", exif=exif)))
    artist.press("Eraser").draw(line((256, 300), (256, 400)))
    artist.finish("Snowy")
    player.click(".draw-card [data-opens=shelf]")
    shelf.press("Send this toy")
    sent = download(player, "#save-toy", tmp_path)
    png = decoded(json.loads(gzip.decompress(sent.read_bytes()))["picture"])
    picture = Image.open(BytesIO(png))
    alpha = np.asarray(picture.convert("RGBA").resize((512, 512)))[..., 3]
    assert (sent.name, picture.info, b"home" in png) == ("Snowy.toy", {}, False)
    assert [alpha[y, x] > 0 for x, y in [(5, 5), (60, 256), (200, 350), (256, 350)]] == [0, 0, 1, 0]
    page.keyboard.press("Escape")

    for content, reason in [
        (sent.read_bytes()[:900], "cut short"),
        (gzip.compress(bytes(50_000_000)), "1 MB"),
    ]:
        shelf.choose(content, "friend.toy")
        expect(page.locator("#refusal")).to_contain_text(reason)
        page.keyboard.press("Escape")
    for said in ("on your shelf now", "on your shelf already"):
        shelf.choose(decoded(toy_text("Snowy")), "renamed by a chat app")
        player.read("wait(500)")
        player.button("Keep it").dblclick()
        expect(page.locator("#toy-arrival")).to_contain_text(said)
        page.keyboard.press("Escape")
    cards = shelf.dialog.locator(".toy-cards button")
    assert [card.get_attribute("aria-current") for card in cards.all()] == ["false", "true"]
    cards.first.click()
    shelf.press("Send this toy")
    link = page.locator("#send-toy input").input_value()
    assert toy_in(re.fullmatch(r".*/odd-arms/#toy=(.*)", link)[1])["name"] == "Snowy"
    page.keyboard.press("Escape")
    assert shelf.give(plain()) == ""
    expect(player.button("Send this toy")).to_be_hidden()
    assert wire.uploads == []
