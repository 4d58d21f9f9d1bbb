import json
from collections.abc import Callable

from selenium.webdriver import Keys
from selenium.webdriver.support.select import Select

from playbench.paths import checkout
from playbench.rules.crazy_tanks.editions import NEWEST
from tools.engines.replay import compare_with_cpython, verify_saved
from tools.engines.tours.steps import (
    AT_RESULT,
    CLOSE_DIALOG,
    STANDING,
    carry_on,
    in_battle,
    watch_to_the_end,
)
from tools.engines.visitor import Visitor

GAME = "crazy-tanks"
OWN_TURN = "(({ phase, tanks, seat }) => phase === 'aiming' && tanks[seat].own)(harness.frame.state)"
SOLUTIONS = checkout() / "tests/rules/crazy_tanks/trick_solutions.json"


def match(visitor: Visitor) -> str:
    visitor.open(GAME)
    visitor.inspect("menu")
    visitor.click("#menu .help")
    visitor.inspect("help")
    visitor.click(CLOSE_DIALOG, "#start")
    in_battle(visitor)
    visitor.play_until(OWN_TURN)
    visitor.hold("w", 1)
    visitor.hold(Keys.ARROW_UP, 0.25)
    visitor.play(2)
    visitor.inspect("battle")
    _fire_to_the_end(visitor, visitor.play_until)
    visitor.inspect("result")
    return f"{compare_with_cpython(visitor, GAME)}; {verify_saved(visitor)}"


def tide(visitor: Visitor) -> str:
    visitor.open(GAME)
    visitor.click("#choose-island")
    visitor.inspect("islands")
    visitor.click("[data-island=canyon]", "#choose-tide", "#play-together")
    visitor.click("#party [data-tanks='2']", "#start-party")
    in_battle(visitor)
    while visitor.read("harness.frame.state.sea <= 0"):
        _fire(visitor, visitor.play_until)
    visitor.inspect("battle")
    visitor.click("#hud [data-label=pause]")
    standing = visitor.read(STANDING)
    visitor.reload()
    visitor.find("#continue")
    visitor.inspect("continue")
    carry_on(visitor, standing)
    _fire_to_the_end(visitor, visitor.play_until)
    verified = verify_saved(visitor)
    watch_to_the_end(visitor, "viewer")
    return verified


def tricks(visitor: Visitor) -> str:
    solution = json.loads(SOLUTIONS.read_text("utf-8"))["first-shot"]
    visitor.open(GAME)
    visitor.click("#choose-trick")
    in_battle(visitor)
    visitor.play_until(OWN_TURN)
    visitor.inspect("play")
    for angle in ("bearing", "elevation"):
        visitor.fill(f"#{angle}", solution[angle])
    visitor.hold(Keys.SPACE, solution["power"] / NEWEST.controls.charge_rate)
    visitor.play_until(AT_RESULT)
    visitor.expect(visitor.read("harness.frame.state.trick.stars") == 3, "The solution missed.")
    visitor.inspect("result")
    verified = verify_saved(visitor)
    visitor.click("#trick-result [value=menu]", "#choose-trick")
    visitor.find("#tricks")
    visitor.inspect("list")
    return verified


def online(visitor: Visitor) -> str:
    """Against the room's AI, with a reload on the way."""

    def play_until(condition: str) -> None:
        """The room's clock keeps up with the page's."""

        def reached() -> bool:
            visitor.site.pass_time(1)
            visitor.play(1)
            return bool(visitor.read(condition))

        visitor.persist(reached, condition)

    visitor.open(GAME)
    visitor.click("#play-together", "#play-online")
    visitor.find("#nickname").send_keys("Ann")
    visitor.inspect("door")
    visitor.click("#join-dialog .primary")
    visitor.find("#invitation")
    Select(visitor.find(".slot:nth-child(2) [data-label='online.addAi']")).select_by_value("hard")
    visitor.click("[data-say='online.timer.0']")
    visitor.inspect("lobby")
    visitor.click("#start-room:enabled")
    in_battle(visitor)
    play_until(OWN_TURN)
    visitor.click("#hud [data-label=pause]")
    visitor.inspect("paused")
    visitor.click("#paused [data-label='online.face.laugh']")
    _fire(visitor, play_until)
    visitor.inspect("match")
    visitor.reload()
    in_battle(visitor)
    play_until(f"{OWN_TURN} || {AT_RESULT}")
    _fire_to_the_end(visitor, play_until)
    visitor.inspect("result")
    return verify_saved(visitor)


def _fire(visitor: Visitor, play_until: Callable[[str], None]) -> None:
    """At full power, and on to the next turn that is the page's."""
    shots = "harness.frame.state.tanks.reduce((sum, { own, shots }) => sum + (own ? shots : 0), 0)"
    before = visitor.read(shots)
    visitor.site.pass_time(5)
    visitor.hold(Keys.SPACE, 3)
    visitor.play(1)
    visitor.expect(visitor.read(shots) > before, "Space did not fire.")
    visitor.hold("f", 0.25)
    play_until(f"{OWN_TURN} || {AT_RESULT}")


def _fire_to_the_end(visitor: Visitor, play_until: Callable[[str], None]) -> None:
    while not visitor.read(AT_RESULT):
        _fire(visitor, play_until)
