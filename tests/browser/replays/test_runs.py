"""Two long visits to ODD ARMS: a player's, and a challenged friend's."""

import gzip
import json
import textwrap
from math import cos, sin

from PIL import Image
from playwright.sync_api import expect

from playbench.replays import read_replay
from playbench.rules.odd_arms import DEFINITION
from tests.browser.odd_arms.steps import in_battle, open_menu, play_to_result, start_run, watch_bot
from tests.browser.odd_arms.test_screens import HUD
from tests.browser.replays.steps import (
    carry_on,
    close_viewer,
    download,
    drop,
    faults,
    resume,
    saved_and_verified,
    second_tab,
    seek,
    shown,
    standing,
)

RECORD = "JSON.parse(localStorage['playbench:odd-arms'] ?? '{}').data"
# Twenty-five of a person's, of which the oldest is the best, and all far worse than a bot's.
KEEP_OLDER_GAMES = """({ result, ...opening }) => new Promise((resolve) => {
  indexedDB.open("playbench:odd-arms:replays").onsuccess = ({ target }) => {
    const writing = target.result.transaction("records", "readwrite");
    for (let at = 0; at < 25; at++) {
      const figures = { score: 1, survived: 1, kills: 25 - at };
      const game = { opening: { ...opening, players: ["human"] }, result: { ...result, figures } };
      writing.objectStore("records").put({ version: 1, at, file: new Uint8Array(), ...game }, `old-${at}`);
    }
    writing.oncomplete = () => resolve();
  };
})"""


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

    tab = second_tab(player, "odd-arms/")
    expect(tab.locator("#continue")).to_have_count(0)
    page.reload()
    expect(tab.locator("#continue")).to_contain_text("Frog Fighter")
    expect(page.locator("#continue")).to_contain_text(f"{before['state']['kills']} defeated")
    assert faults(player, "#continue, #menu nav, #menu header > *") == []
    while not page.locator("#question").count():
        page.locator("#next").press("Enter")
    page.locator("#question [value=keep]").press("Enter")
    carry_on(player)
    assert standing(player) == before
    expect(page.locator("#offer")).to_be_visible()
    expect(tab.locator("#continue")).to_have_count(0)
    tab.close()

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
    page.reload()
    page.locator("#open-replays").click()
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
    assert "Challenge · Frog Fighter" in waiting_after_a_reload(friend)
    assert friend.page.evaluate(RECORD)["loadout"]["hero"] == "cat"


def answer_on_a_phone(friend, link, cards, figures):
    page = friend.page
    page.goto(link)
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


def waiting_after_a_reload(player):
    """What Continue says of the game in progress."""
    player.page.route("**/runtime/**", lambda _: None)
    player.page.reload()
    return shown(player, "#continue").inner_text()


def test_a_bots_file_plays_to_its_digest_and_a_bad_one_is_told_by_its_cause(new_player, command, tmp_path):
    _, printed = command("simulate", "odd-arms", "--bot", "idle", "--record", tmp_path, "--json")
    content = next(tmp_path.glob("*.replay")).read_bytes()
    text = gzip.decompress(content)
    replay = json.loads(text)
    player = open_menu(new_player())
    page = player.page

    drop(player, "#menu", "bot.replay", content)
    expect(page.locator("#viewer")).to_contain_text("A bot’s result")
    page.locator("#replay-speed").select_option("8")
    player.play_until("frame.outcome")
    assert player.read("frame.result.digest") == json.loads(printed.splitlines()[0])["digest"]
    close_viewer(player)

    page.locator("#open-replays").click()
    shown(player, "#replays")
    for cause, bad in {
        "cut short": content[:-30],
        "altered": json.dumps({**replay, "seed": 2}).encode(),
        "another game: Crazy Tanks": json.dumps({**replay, "game": "crazy-tanks"}).encode(),
        "newer release": json.dumps({**replay, "version": 3}).encode(),
        "too large": gzip.compress(b" " * 9_000_000),
        "not a Playbench replay": b"<b>hello</b>",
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
    expect(shown(player, "#replays").locator("li")).to_have_count(0)
    page.keyboard.press("Escape")

    page.evaluate(KEEP_OLDER_GAMES, {name: replay[name] for name in replay if name != "commands"})
    watch_bot(player).page.locator("#hurry").click()
    expect(play_to_result(player)).to_contain_text("A bot’s result")
    page.evaluate(
        "navigator.canShare = () => true, navigator.share = async (it) => { window.shared = it }, 0"
    )
    page.locator("#share").click()
    page.wait_for_function("window.shared?.files[0].type === 'image/png'", polling=50)
    assert "A bot’s result" in page.evaluate("shared.text")
    code = page.locator("#challenge-code").input_value()
    page.keyboard.press("Escape")
    page.locator("#result [value=menu]").click()
    page.locator("#open-replays").click()
    latest, bests = (page.locator("#replays ul").nth(index).locator("li") for index in (0, 1))
    expect(latest).to_have_count(20)
    expect(latest.first).to_contain_text("A bot’s result")
    expect(bests).to_have_count(1)
    expect(bests).to_contain_text("Enemies defeated 25")
    assert (page.evaluate(RECORD) or {"best": {"kills": 0}})["best"]["kills"] == 0

    wrong = code[:20] + ("7" if code[20] != "7" else "8") + code[21:]
    for cause, message in {"cut short": code[:-3], "mistake": wrong, "no challenge code": "hello"}.items():
        page.locator("#code-field").fill(message)
        page.keyboard.press("Enter")
        expect(page.locator("#code-fault")).to_contain_text(cause)
    wrapped = "-\u200b\n> ".join(textwrap.wrap(code, 7))
    page.locator("#code-field").fill(f"My PB1 run, beat it: “{wrapped}” See you")
    page.keyboard.press("Enter")
    expect(page.locator("#challenge-card")).to_contain_text("A bot’s result to beat")
