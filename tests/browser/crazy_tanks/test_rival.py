"""A duel with a bot that was saved in the Lab."""

import json

from playwright.sync_api import expect

from tests.browser.crazy_tanks.steps import TURN_OR_END, fire, in_battle
from tests.browser.replays.steps import carry_on, resume, saved_and_verified

# It hangs in its second turn, and in the others it shells itself.
SOURCE = """from playbench import Command
class Bot:
    def decide(self, view):
        while view["round"] == 2: pass
        if view["phase"] == "aiming":
            return [Command("elevation", 85), Command("charge")]
        return [Command("fire")] if view["charge"] >= 3 else []
"""
SAVED = {"version": 1, "data": {"name": "<b>Ann", "game": "crazy-tanks", "source": SOURCE, "edited": 1}}


def until_own_turn(player):
    """The bot thinks in real time, so the frames that this takes cannot be counted."""
    done = f"({{ frame }} = harness, state = frame.state) => {TURN_OR_END}"
    step = f"() => ({done})() || void harness.step(1, 250)"
    player.page.wait_for_function(step, polling=5)


def test_a_saved_bot_plays_a_duel_that_outlasts_a_hang_and_a_reload(new_player, command, tmp_path):
    player = new_player(locale="en")
    page = player.page
    bot = json.dumps(json.dumps(SAVED))
    page.add_init_script(f"if (self === top) localStorage['playbench:lab:bot:1-2'] = {bot}")
    page.goto("crazy-tanks/?rival=1-2&seed=3")
    card = page.get_by_role("dialog", name="Play against a bot")
    expect(card).to_contain_text("<b>Ann")
    card.get_by_role("button", name="Start battle").click()
    until_own_turn(in_battle(player))
    assert player.state["tanks"][0]["shots"] == 1

    # With more armour, the player also opens the second round.
    for _ in range(2):
        fire(player, 60)
        until_own_turn(player)
    expect(page.locator(".notices")).to_have_text("<b>Ann took too long at line 4, and passes its turn.")
    fire(player, 60)
    page.reload()
    expect(page.locator("#continue")).to_contain_text("Round 3")
    carry_on(player)
    resume(player)
    until_own_turn(player)
    assert (player.state["round"], player.state["tanks"][0]["shots"]) == (4, 2)

    for _ in range(12):
        if player.read("frame.outcome"):
            break
        fire(player, 3)
        until_own_turn(player)
    player.play_until("document.querySelector('#result').open")
    expect(page.locator("#result tbody")).to_contain_text("<b>Ann (bot)")
    expect(page.locator("#record")).to_be_hidden()
    assert page.evaluate("localStorage['playbench:crazy-tanks']") is None
    saved_and_verified(player, command, tmp_path)
