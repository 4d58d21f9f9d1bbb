"""A class's standings under `playbench replay DIR`, through to a game in 3D."""

import re
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from playbench.replays import read_replay
from tests.browser.replays.steps import seek, shown


@pytest.mark.usefixtures("site")
def test_a_row_of_the_standings_leads_to_its_replay(new_player, command, tmp_path):
    bot, out = tmp_path / "Оля #1 &amp;.py", tmp_path / "7 Б"
    bot.write_text("class Bot:\n    def decide(self, view):\n        return []\n")
    short = ("--runs", 1, "--set", "hero=cat", "--set", "cat.hp=1")
    assert command("tournament", "odd-arms", bot, *short, "--out", out)[0] == 0
    [file] = (out / "replays").iterdir()
    words = [sys.executable, "-m", "playbench", "replay", out, "--no-open", "--port", "0"]
    with subprocess.Popen(words, stdout=subprocess.PIPE, encoding="utf-8") as server:
        try:
            player = new_player(size=(390, 844))
            player.page.goto(re.search(r"http://\S+", next(server.stdout))[0])
            player.page.get_by_role("link", name=bot.name).click()
            expect(player.page.get_by_role("heading")).to_have_text(bot.name)
            player.page.get_by_role("link", name="Replay").click()
            shown(player, "#viewer")
            assert seek(player, "End") == read_replay(file)["result"]["ticks"]
            player.page.go_back()
            player.page.get_by_role("link", name="All bots").click()
            expect(player.page.get_by_role("heading")).to_have_text("Tournament: odd-arms")
            player.context.close()
        finally:
            server.terminate()
