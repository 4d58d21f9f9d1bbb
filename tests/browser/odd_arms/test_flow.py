import pytest
from playwright.sync_api import expect

from tests.browser.odd_arms.steps import (
    bot_run,
    in_battle,
    open_menu,
    play_to_result,
    start_run,
    watch_bot,
)

SHARE_SHEET = "navigator.canShare = () => true, navigator.share = async (it) => { window.shared = it }, 0"


def test_onboarding_shows_one_category_a_step_and_leads_to_a_run_that_pauses(new_player):
    player = new_player()
    page = player.page
    page.route("**/runtime/**", lambda _: None)
    page.goto("odd-arms/")
    radios, details = page.get_by_role("radio"), page.locator("#details")
    expect(page.get_by_role("heading", level=1)).to_have_text("LET'S MAKE SOME TROUBLE.")
    expect(page.get_by_role("link", name="Deniffer")).to_have_attribute("href", "https://x.com/lumina__team")
    expect(radios).to_have_count(10)
    expect(page.get_by_role("radio", name="Astro Cat")).to_be_checked()
    page.get_by_role("radio", name="Snail Knight").check()
    for words in ("Snail Knight", "Play style", "Weakness", "190"):
        expect(details).to_contain_text(words)

    player.button("Next").click()
    expect(radios).to_have_count(9)
    expect(page.get_by_role("radio", checked=True)).to_have_count(2)
    page.get_by_role("radio", name="Pizza Cutter").check()
    page.get_by_role("radio", name="Duck Rocket").check()
    tripo = page.get_by_role("link", name="Create my hero / weapon in Tripo")
    expect(tripo).to_have_attribute("href", "https://studio.tripo3d.ai/")
    expect(tripo).to_have_attribute("target", "_blank")
    player.button("Back").click()
    expect(page.get_by_role("radio", name="Snail Knight")).to_be_checked()

    page.unroute_all(behavior="ignoreErrors")
    start_run(open_menu(player))
    state = player.state
    assert state["hero"]["maxHp"] == 190
    assert [state["weapons"][slot]["id"] for slot in ("returning", "shooter")] == ["pizza", "duck"]
    expect(page.get_by_role("timer")).to_have_text("3:00")
    for interrupt in (lambda: page.keyboard.press("Escape"), player.button("Pause").click, player.blur):
        pause_and_resume(player, interrupt)


def test_dragging_turns_the_turntable(new_player):
    player = open_menu(new_player(size=(667, 375), painting="stills", reduced_motion="reduce"))
    player.play(1)
    box = player.page.locator("#turntable").bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    before = player.snapshot(box)
    player.page.mouse.move(x, y)
    player.page.mouse.down()
    assert before.differs_from(player.snapshot(box)) < 0.05
    player.page.mouse.move(x + 200, y, steps=4)
    assert before.differs_from(player.snapshot(box)) > 0.08


def test_a_bot_wins_as_in_cpython_through_a_switch_of_models_and_a_loss_leads_to_another_run(new_player):
    player = watch_bot(open_menu(new_player(), seed=3))
    player.button("Fast-forward").click()
    player.play_until("state.survived > 60")
    player.button("Simple3D").click()
    expect(player.page.locator("#hud .set-switch")).to_have_attribute("aria-busy", "false")
    result = play_to_result(player)

    expected = bot_run(3)
    assert player.read("frame.result.digest") == expected["digest"]
    expect(result.get_by_role("heading", level=2)).to_have_text("Beautifully weird. You made it.")
    expect(result.locator("dd")).to_have_text([str(expected["kills"]), str(expected["best_streak"]), "3:00"])
    expect(result.locator("#best")).to_be_hidden()  # A bot sets no personal best.
    expect(result).to_contain_text("A bot’s result")
    player.page.evaluate(SHARE_SHEET)
    player.button("More").click()
    player.page.locator("#share").click()
    player.page.wait_for_function("window.shared?.files[0].type === 'image/png'", polling=50)
    assert "A bot’s result" in player.page.evaluate("shared.text")
    player.page.keyboard.press("Escape")

    player.button("Change loadout").press("Enter")
    play_to_result(start_run(player))
    first = player.read("frame")
    expect(result.get_by_role("heading", level=2)).to_have_text("That was a glorious mess.")
    expect(result).to_contain_text("New personal best")

    player.button("Run it back").click()
    in_battle(player)
    assert player.state["hero"]["hp"] == 100
    assert player.state["survived"] < 1
    play_to_result(player)
    assert player.read("frame.result.digest") == first["result"]["digest"]
    expect(result).to_contain_text("Personal best:")

    player.button("Change loadout").click()
    expect(player.page.get_by_role("radio", name="Banana Blades")).to_be_checked()


def pause_and_resume(player, interrupt):
    """Time stops, and a key that is released meanwhile does not stick."""
    player.page.keyboard.down("KeyD")
    player.play(0.5)
    interrupt()
    expect(player.page.get_by_role("dialog", name="Paused")).to_be_visible()
    player.page.keyboard.up("KeyD")
    paused = player.state
    player.play(5)
    assert player.state == paused
    assert not player.read("animating")

    player.button("Resume").press("Enter")
    player.page.evaluate("harness.settle()")
    player.play(1)
    assert player.state["survived"] == pytest.approx(paused["survived"] + 0.9, abs=0.05)
    assert player.state["hero"]["x"] == pytest.approx(paused["hero"]["x"], abs=0.15)
