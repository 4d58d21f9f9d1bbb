"""A pupil's visit to the Lab on a strict host's sub-path, and the next one, offline."""

import json

from playwright.sync_api import expect

from tests.browser.every_game.hosting import RECOMMENDED, strict_host, until_kept
from tests.browser.player import FAILED_REQUEST
from tests.browser.site.steps import until_text

FLOOD = """class Bot:
    def decide(self, view):
        print("<b>line</b>\\n" * 400, end="")
        return view["enemys"] if view["seconds"] >= 0.5 else []
"""
LOOP = "class Bot:\n    def decide(self, view):\n        while True:\n            pass\n"


def test_offline_a_bot_runs_fails_stops_and_plays_the_same_from_its_file(new_player, site, tmp_path, command):
    with strict_host(site.parent, RECOMMENDED) as host:
        home = f"{host.address}{site.name}/"
        player = new_player(base_url=home, size=(1280, 720), service_workers="allow")
        page = player.page
        page.goto("lab/")
        for address in ("lab/", "odd-arms/"):
            until_kept(page, home + address)
    # Chromium tries to style what is typed over a coloured selection, which the editor redraws anyway.
    player.forgive(FAILED_REQUEST, "Applying inline style")
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.reload()
    editor = page.get_by_role("textbox", name="Your bot")

    with page.expect_download() as download:
        player.button("Download").click()
    file = tmp_path / download.value.suggested_filename
    download.value.save_as(file)
    editor.fill(FLOOD)
    player.button("Run").click()
    until_text(page, "#mistake", "KeyError: 'enemys'")
    expect(page.locator("#mistake")).to_contain_text("Line 40.5 s into the game")
    expect(page.locator(".cm-mistake")).to_contain_text("enemys")
    expect(page.locator("#console pre div")).to_have_text(["<b>line</b>"] * 300)
    assert player.axe_faults() == []

    editor.fill(LOOP)
    page.keyboard.press("Control+Enter")
    player.button("Stop").click()
    expect(player.button("Stop")).to_be_disabled()
    expect(page.locator("#mistake, #console pre")).to_have_text(["", ""])

    page.locator("#bot-file").set_input_files(file)
    expect(editor).to_contain_text("RADIUS")
    player.button("Run").click()
    loadout = [f"--set={choice}" for choice in ("hero=cat", "returning=banana", "shooter=toaster")]
    _, printed = command("simulate", "odd-arms", "--bot", file, "--json", *loadout)
    result = json.loads(printed)
    while not page.locator("#ending").is_visible():
        page.get_by_label("Timeline").press("End")
    expect(page.locator("#ending dd").last).to_have_text(str(result["score"]))
