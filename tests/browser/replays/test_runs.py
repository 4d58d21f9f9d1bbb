"""Two long visits to ODD ARMS: a player's, and a challenged friend's."""

import gzip
import json
from math import cos, sin

from PIL import Image
from playwright.sync_api import expect

from playbench.replays import read_replay
from playbench.rules.odd_arms import DEFINITION
from tests.browser.odd_arms.steps import in_battle, open_menu, play_to_result, start_run
from tests.browser.odd_arms.test_screens import HUD
from tests.browser.replays.steps import (
    carry_on,
    close_viewer,
    download,
    drop,
    faults,
    resume,
    saved_and_verified,
    seek,
    shown,
    standing,
)

RECORD = "JSON.parse(localStorage['playbench:odd-arms'] ?? '{}').data"
# From other tabs, which are not offered a game that is locked.
IS_LOCKED = "navigator.locks.query().then(({ held }) => held.some(({ name }) => /:unfinished:/.test(name)))"


def test_a_run_is_carried_on_saved_watched_and_answered_by_a_friend(new_player, command, tmp_path):
    player = new_player(permissions=["clipboard-read", "clipboard-write"])
    page, fetched = player.page, []
    page.on("request", lambda request: fetched.append(request.url))
    open_menu(player).page.locator("[name=hero]").nth(1).check()
    start_run(player)
    for key in ("KeyD", "Space", "KeyW", "KeyA"):
        page.keyboard.down(key)
        player.play(0.5)
        page.keyboard.up(key)
    player.play_until("state.offer.length")
    before = standing(player)

    assert page.evaluate(IS_LOCKED)
    page.reload()
    expect(page.locator("#continue")).to_contain_text("Frog Fighter")
    assert not page.evaluate(IS_LOCKED)
    expect(page.locator("#continue")).to_contain_text(f"{before['state']['kills']} defeated")
    assert faults(player, "#continue, #menu nav, #menu header > *") == []
    while not page.locator("#question").count():
        page.locator("#next").press("Enter")
    page.locator("#question [value=keep]").press("Enter")
    carry_on(player)
    assert standing(player) == before
    expect(page.locator("#offer")).to_be_visible()
    assert page.evaluate(IS_LOCKED)

    resume(player)
    page.keyboard.press("Digit2")
    play_to_result(player)
    assert not [url for url in fetched if "/viewer-" in url or "/sharing-" in url]
    file = saved_and_verified(player, command, tmp_path)
    ending, record = player.read("frame.result"), page.evaluate(RECORD)

    page.locator("#watch-replay").click()
    shown(player, "#viewer [data-mark=upgrade] >> nth=0")
    assert [url for url in fetched if "/viewer-" in url]
    assert seek(player, "End") == ending["ticks"]
    assert 0 < seek(player, "PageUp") < ending["ticks"]
    assert seek(player, "Home") == 0
    for speed, ticks in (("0.25", 15), ("8", 480)):
        page.locator("#replay-speed").select_option(speed)
        start = player.read("frame.time")
        player.play(1)
        assert abs((player.read("frame.time") - start) * 60 - ticks) <= ticks / 5
    page.locator("#replay-toggle").press("Space")
    paused = standing(player)
    player.play(1)
    assert standing(player) == paused
    assert faults(player, "#viewer, #arsenal, #level, #countdown") == []
    close_viewer(player)
    assert page.evaluate(RECORD) == record

    with Image.open(download(player, "#share", tmp_path)) as picture:
        assert picture.size == (1200, 630)
    expect(page.locator("#sharing-status")).to_contain_text("Link copied")
    link = page.evaluate("navigator.clipboard.readText()")
    assert len(link.split("/odd-arms/")[1]) < 200
    assert faults(player, "#sharing > *") == []
    page.keyboard.press("Escape")
    page.locator("#result [value=menu]").press("Enter")
    open_a_bots_files(player, command, tmp_path / "bot")
    expect(page.locator("#replays li")).to_have_count(2)
    expect(page.locator("#continue")).to_have_count(0)
    assert faults(player, "#replays > *") == []
    page.close()

    friend = new_player(size=(390, 844), touch=True)
    answer_on_a_phone(friend, link, before["state"]["offer"], ending["figures"])
    answer = read_replay(saved_and_verified(friend, command, tmp_path / "friend"))
    assert any(row[2] == "move" and len(row) == 5 and row[3] % 1 for row in answer["commands"])
    assert (answer["seed"], answer["setup"]) == (3, read_replay(file)["setup"])
    friend.page.locator("#result [value=again]").press("Enter")
    in_battle(friend)
    expect(friend.page.locator("#target")).to_be_visible()
    assert friend.read("frame.ticks") < 10
    assert friend.page.evaluate(RECORD)["loadout"]["hero"] == "cat"


def answer_on_a_phone(friend, link, cards, figures):
    page = friend.page
    page.goto(f"{link}).")
    card = shown(friend, "#challenge-card")
    expect(card).to_contain_text("Frog Fighter")
    expect(card.locator("dd", has_text=str(figures["kills"])).first).to_be_visible()
    assert faults(friend, "#challenge-card > *") == []
    page.locator("#accept-challenge").tap()
    expect(card).to_have_count(0)
    in_battle(friend)
    assert "challenge" not in page.url
    expect(page.locator("#target")).to_contain_text(f"{figures['score']:,}")
    assert faults(friend, f"{HUD}, #target") == []
    x, y = friend.touch(0, page.locator("#stick"))
    for turn in range(8):
        friend.touch(0, (x + 31 * cos(turn), y + 31 * sin(turn)))
        friend.play(0.3)
    friend.lift(0)
    friend.play_until("state.offer.length")
    assert friend.state["offer"] == cards
    play_to_result(friend)
    reached = friend.read("frame.result.figures")
    won = [reached[name] for name in DEFINITION.ranked_by] > [figures[name] for name in DEFINITION.ranked_by]
    expect(page.locator("#challenge-verdict")).to_have_attribute("data-verdict", "won" if won else "lost")
    expect(friend.button("Send your answer")).to_be_visible()
    assert faults(friend, "h2, dl, #challenge-verdict > *, button") == []


def open_a_bots_files(player, command, folder):
    """One plays to its digest, and a bad one is told by its cause."""
    _, printed = command("simulate", "odd-arms", "--bot", "idle", "--record", folder, "--json")
    content = next(folder.glob("*.replay")).read_bytes()
    text = gzip.decompress(content)
    replay, page = json.loads(text), player.page

    drop(player, "#menu", "bot.replay", content)
    expect(page.locator("#viewer")).to_contain_text("A bot’s resultWho played is not verified")
    player.resize((320, 568))
    assert player.layout_faults("#viewer > *") == []
    page.locator("#replay-speed").select_option("8")
    player.play_until("frame.outcome")
    assert player.read("frame.result.digest") == json.loads(printed.splitlines()[0])["digest"]
    close_viewer(player)

    page.locator("#open-replays").click()
    shown(player, "#replays")
    for cause, bad in {
        "between seconds 0 and 10": json.dumps({**replay, "seed": 2}).encode(),
        "another game: Crazy Tanks": json.dumps({**replay, "game": "crazy-tanks"}).encode(),
        "too large": gzip.compress(b" " * 9_000_000),
    }.items():
        drop(player, "#replays", "sent.replay", bad)
        expect(page.locator("#refusal")).to_contain_text(cause)
        if cause == "too large":
            assert faults(player, "#refusal > *") == []
        page.keyboard.press("Escape")
        expect(page.locator("#refusal")).to_have_count(0)
    unzipped = {"name": "ATT0001.txt", "mimeType": "text/plain", "buffer": text}
    page.locator("#replays [type=file]").set_input_files(unzipped)
    shown(player, "#viewer")
    close_viewer(player)
    shown(player, "#replays")
