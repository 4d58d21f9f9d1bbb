"""One match of Crazy Tanks, played across a reload and two devices."""

import json

from playwright.sync_api import expect

from playbench.bots.crazy_tanks import BOTS
from playbench.replays import read_replay
from playbench.rules.crazy_tanks import DEFINITION
from playbench.rules.playthrough import Playthrough
from playbench.rules.replay import script_of
from tests.browser.crazy_tanks.steps import fire, open_menu, set_sliders, skip_to_turn, start_match
from tests.browser.odd_arms.steps import play_to_result
from tests.browser.player import FAILED_REQUEST
from tests.browser.replays.steps import (
    SIZES,
    carry_on,
    close_viewer,
    download,
    faults,
    resume,
    saved_and_verified,
    seek,
    shown,
    standing,
    with_unfinished,
)


def never_interrupted(replay):
    """The digest of the same match with the AI playing live, as it would have with no reload."""
    play, script = Playthrough(DEFINITION, replay, BOTS), script_of(DEFINITION, replay["commands"])
    while play.tick < replay["result"]["ticks"] and not play.outcome:
        play.step(script.get(play.tick, ()))
    return play.digest()


def start_button_moves(player):
    """The sizes at which it would slip from under a finger as loading ends."""
    moves = """() => {
      const [start, loading] = ["#start", "#loading"].map((part) => document.querySelector(part));
      const top = (gone) => ((loading.hidden = gone), start.getBoundingClientRect().y);
      return top(true) !== top(false);
    }"""
    return [size for size in SIZES if player.resize(size) or player.page.evaluate(moves)]


def test_a_match_survives_a_reload_in_flight_and_a_backup_and_then_verifies(new_player, command, tmp_path):
    player = start_match(open_menu(new_player()), battle=2, level="hard")
    page = player.page
    fire(player, 40)
    skip_to_turn(player)
    fire(player, 60)
    player.play_until("state.phase === 'flight'", ms=50)
    player.play(0.5)
    in_flight = standing(player)
    page.reload()
    expect(page.locator("#continue")).to_contain_text("Round 2")
    assert faults(player, "#continue, #choices, #menu header > *") == []
    carry_on(player)
    assert standing(player) == in_flight

    page.locator("#paused [data-label=settings]").click()
    backup = download(player, "[data-say='backup.make']", tmp_path)
    page.close()

    player = new_player(size=(1000, 600))
    page = player.page
    page.goto("crazy-tanks/")
    page.locator("#menu [data-label=settings]").click()
    page.locator(".backup [type=file]").set_input_files(backup)
    shown(player, "#question")
    assert faults(player, "#question > *") == []
    page.locator("#question [value=discard]").press("Enter")
    carry_on(player)
    assert standing(player) == in_flight
    resume(player)
    skip_to_turn(player)
    while not player.read("frame.outcome"):
        set_sliders(player, elevation=80)
        fire(player, 0)
        skip_to_turn(player)
    play_to_result(player)
    replay = read_replay(saved_and_verified(player, command, tmp_path))
    assert never_interrupted(replay) == replay["result"]["digest"]
    assert faults(player, "#result > *") == []
    page.locator("#challenge").press("Enter")
    shown(player, "#sharing")
    assert faults(player, "#sharing > *") == []
    code = page.locator("#challenge-code").input_value()
    page.keyboard.press("Escape")

    page.locator("#watch-replay").click()
    shots = shown(player, "#viewer").locator(".track [data-mark=shot]")
    expect(shots).to_have_count(sum(row[2] == "fire" for row in replay["commands"]))
    assert 0 < seek(player, "PageDown") < seek(player, "End")
    assert seek(player, "Home") == 0
    page.keyboard.press("KeyV")
    player.frames(1)
    expect(page.locator("#views [data-label='view.tank']")).to_have_attribute("aria-pressed", "true")
    assert faults(player, "#viewer, #armour, #wind, #views") == []
    close_viewer(player)

    # The menu knows nothing of a match that came out of a backup.
    page.locator("#result [value=again]").press("Enter")
    shown(player, "#hud")
    assert [tank["player"] for tank in player.state["tanks"]] == ["human", "hard"]
    assert json.loads(page.evaluate("localStorage['playbench:crazy-tanks']"))["data"]["matches"] == {
        "hard": {"won": 0, "played": 1}
    }
    page.keyboard.press("Escape")
    page.locator("#paused [data-label=settings]").click()
    backup = download(player, "[data-say='backup.make']", tmp_path / "later")
    page.close()

    player = with_unfinished(new_player(), Playthrough(DEFINITION, {"seed": 1, "players": ["human"] * 3}))
    page = player.page
    page.route("**/runtime/**", lambda _: None)
    page.goto("crazy-tanks/")
    page.locator("#menu [data-label=settings]").click()
    page.locator(".backup [type=file]").set_input_files(backup)
    with page.expect_navigation():
        page.locator("#question [value=discard]").press("Enter")
    expect(page.locator("#continue")).to_contain_text("Jade · Round 1")
    assert start_button_moves(player) == []
    page.locator("#more-unfinished").click()
    expect(page.locator("#unfinished .who")).to_have_text(["Jade", "Pass & play"])
    assert faults(player, "#unfinished > *") == []
    page.keyboard.press("Escape")
    page.route("**/tricks-*", lambda route: route.abort())
    player.forgive(FAILED_REQUEST)
    page.locator("#choose-trick").press("Enter")
    expect(page.get_by_role("alertdialog", name="Trick shots")).to_contain_text("not on this device yet")
    player.button("Go back").click()
    page.locator("#open-replays").press("Enter")
    expect(page.locator("#replays li").first).to_contain_text("Lost")
    assert faults(player, "#replays > *") == []
    page.locator("#code-field").fill(code)
    page.keyboard.press("Enter")
    shown(player, "#challenge-card")
    assert faults(player, "#challenge-card > *") == []
