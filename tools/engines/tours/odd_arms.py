import json

from selenium.webdriver import Keys

from tools.engines.replay import compare_with_cpython, verify_saved
from tools.engines.tours.steps import (
    AT_RESULT,
    CLOSE_DIALOG,
    CLOSE_SHEET,
    STANDING,
    carry_on,
    in_battle,
    watch_to_the_end,
)
from tools.engines.visitor import Visitor
from tools.winning_night import timed_commands, winning_night

GAME = "odd-arms"
FIRST_LOADOUT = {"hero": "cat", "returning": "banana", "shooter": "toaster"}


def bot(visitor: Visitor) -> str:
    visitor.open(GAME)
    visitor.inspect("menu")
    visitor.click("#menu .tools [data-label=settings]")
    visitor.inspect("settings")
    visitor.click(CLOSE_DIALOG, "#next")
    visitor.inspect("loadout")
    visitor.click("#next", "#watch")
    in_battle(visitor)
    visitor.click("#hurry")
    visitor.play_until(AT_RESULT)
    return f"{compare_with_cpython(visitor, GAME)}; {verify_saved(visitor)}"


def replays(visitor: Visitor) -> str:
    """A run goes through a backup into an empty browser, and is then watched, shared and answered."""
    visitor.open(GAME)
    visitor.click("#next", "#next", "#next")
    in_battle(visitor)
    visitor.hold("d", 1)
    visitor.expect(visitor.read("harness.frame.state.hero.x") > 0, "D did not steer the hero.")
    visitor.play_until("harness.frame.state.offer.length")
    visitor.inspect("battle")
    visitor.click("#pause", "#paused [value=menu]")
    visitor.inspect("question")
    visitor.click("#question [value=keep]", "#paused [data-label=settings]")
    standing, backup = visitor.read(STANDING), visitor.download("[data-say='backup.make']")

    visitor.open(GAME)
    visitor.click("#menu [data-label=settings]")
    visitor.choose_file(".backup [type=file]", backup)
    visitor.find("#question")
    visitor.reload("document.querySelector('#question [value=discard]').click()")
    visitor.find("#continue")
    visitor.inspect("continue")
    carry_on(visitor, standing)
    visitor.hold("2", 0.25)
    visitor.play_until(AT_RESULT)
    visitor.inspect("result")
    first, file = verify_saved(visitor), visitor.download("#save-replay")
    watch_to_the_end(visitor, "viewer")

    picture = visitor.download("#share")
    visitor.expect(picture.read_bytes().startswith(b"\x89PNG"), "Share gave no picture.")
    visitor.inspect("sharing")
    code = visitor.read("document.querySelector('#challenge-code').value")
    visitor.click(CLOSE_SHEET, "#result [value=menu]", "#open-replays")
    visitor.find("#replays li")
    visitor.inspect("list")
    visitor.choose_file("#replays [type=file]", file)
    visitor.find("#viewer")
    visitor.hold(Keys.ESCAPE, 0.25)
    visitor.fill("#code-field", code)
    visitor.click("[data-say='replays.useCode']")
    visitor.find("#challenge-card")
    visitor.inspect("challenge")
    visitor.click("#accept-challenge")
    in_battle(visitor)
    visitor.play_until(AT_RESULT)
    visitor.find("#challenge-verdict")
    visitor.inspect("answer")
    return f"{first}; the answer's {verify_saved(visitor)}"


def daily(visitor: Visitor) -> str:
    _choose_night(visitor)
    visitor.inspect("panel")
    visitor.click("#open-daily")
    visitor.find("#daily")
    visitor.inspect("sheet")
    visitor.click("#play-daily")
    in_battle(visitor)
    visitor.play_until(AT_RESULT)
    verified = verify_saved(visitor)
    visitor.click("#awards button")
    visitor.find("#book li")
    visitor.inspect("book")
    return verified


def night(visitor: Visitor) -> str:
    """A bot's winning commands stand in for the player's, up to the question about overtime."""
    won = winning_night(FIRST_LOADOUT)
    seed, commands = won.config["seed"], timed_commands(won)
    _choose_night(visitor, seed)
    visitor.read(f"void (witness.handed = {json.dumps(commands)})")
    visitor.click("#next")
    in_battle(visitor)
    visitor.play_until("harness.frame.state.bosses.length && harness.frame.state.offer.length")
    visitor.read("harness.frozen = true")
    visitor.inspect("cards")
    visitor.read("harness.frozen = false")
    visitor.play_until("document.querySelector('#won[open]')")
    visitor.inspect("won")
    visitor.click("#won [value=overtime]")
    visitor.play_until("harness.frame.state.phase === 'overtime'")
    visitor.inspect("overtime")
    visitor.play_until(AT_RESULT)
    visitor.inspect("result")
    return verify_saved(visitor)


def _choose_night(visitor: Visitor, seed: int = 3) -> None:
    visitor.open(GAME, seed)
    visitor.click("#next", "#next", "#modes [data-mode=night]")
    visitor.find("#night-panel")
    visitor.await_loading()
