"""The Lab's trusted side plays a bot's answers to the very game that the bot saw."""

import ast
import json
from array import array
from functools import cache

import pytest

from playbench import Command
from playbench.games import bots_of, definition_of
from playbench.paths import PACKAGE, checkout
from playbench.replays import rerun_file
from playbench.rules.playthrough import Playthrough
from playbench.stage.bot_game import BotGame
from playbench.stage.bridge import StageBridge
from playbench.stage.judging import Judging
from playbench.stage.outline import MOST_PARTS, outline
from playbench.user_bots.players import ObjectPlayer
from playbench.worker import playhead

CONFIGS = {
    "odd-arms": {"seed": 3, "players": ["python"], "seats": [0]},
    "crazy-tanks": {
        "seed": 3,
        "setup": {"tanks": ["jade", "ember"]},
        "players": ["easy", "python"],
        "seats": [1],
    },
}
SECONDS = 20
each_game = pytest.mark.parametrize("game", CONFIGS)


class Witness:
    """Plays as the sandbox would, and remembers what it saw."""

    def __init__(self, game):
        self.play = Playthrough(definition_of(game), CONFIGS[game], bots_of(game))
        self.answers, self.views = [], {}
        (seat,) = self.play.config["seats"]
        self.play.give_seat(seat, ObjectPlayer(self, self.play, seat))
        while self.play.seconds < SECONDS:
            self.play.step()

    def decide(self, view):
        if "hero" in view:
            commands = [Command("move", 1 - view["hero"]["z"], view["hero"]["x"])]
        else:
            commands = [Command("charge" if view["phase"] == "aiming" else "fire")]
        self.answers.append((self.play.tick, [command[:3] for command in commands]))
        self.views[self.play.tick] = outline(view)
        return commands


witness_of = cache(Witness)


def staged(game, answers, until):
    bridge = StageBridge(definition_of(game), bots_of(game))
    bridge.stage(CONFIGS[game])
    return bridge, led(bridge, answers, until)


def led(bridge, answers, until):
    bridge.feed(answers, until)
    while (lead := bridge.lead(0.002))["more"]:
        pass
    return lead["reached"]


def judged(game, answers, until=None, config=None):
    bridge = StageBridge(definition_of(game), bots_of(game))
    bridge.open_judging(7, config or CONFIGS[game], answers, until, "")
    while not (judgement := bridge.judge(7, 0)):
        pass
    return judgement


@each_game
def test_answers_that_come_bit_by_bit_give_the_same_game_and_a_replay_that_verifies(game, tmp_path):
    witness = witness_of(game)
    bridge, _ = staged(game, [], 0)
    for tick, commands in witness.answers:
        assert led(bridge, [(tick, commands)], tick)["ticks"] == tick
    assert led(bridge, [], witness.play.tick) == judged(game, witness.answers, witness.play.tick)
    (file := tmp_path / "bot.replay").write_bytes(bridge.replay())
    rerun = rerun_file(file)
    rerun.verify()
    assert rerun.play.replay() == witness.play.replay()


@each_game
def test_the_view_is_what_the_bot_saw_at_the_decision_on_screen(game):
    witness = witness_of(game)
    bridge, _ = staged(game, witness.answers, witness.play.tick)
    asked = list(witness.views)

    def check(frame):
        tick = max(tick for tick in asked if tick <= frame["ticks"])
        assert bridge.view() == {"tick": tick, "view": witness.views[tick]}

    for ticks in (asked[-1], asked[-1] + 1, asked[1] - 1, asked[1], witness.play.tick - 1, asked[0]):
        check(bridge.seek(ticks))
    for step in range(1, 40):
        check(bridge.watch(step * 0.07))


def test_the_call_that_failed_shows_its_view_though_it_was_never_played():
    witness = witness_of("odd-arms")
    tick = witness.answers[30][0]
    bridge, reached = staged("odd-arms", [*witness.answers[:30], (tick, [])], tick)
    assert reached["ticks"] == bridge.seek(10_000)["ticks"] == tick
    assert bridge.view() == {"tick": tick, "view": witness.views[tick]}


def test_the_picture_does_not_rush_after_waiting_for_a_slow_bot():
    witness = witness_of("odd-arms")
    rate = witness.play.definition.rate
    bridge, _ = staged("odd-arms", witness.answers, rate)
    assert bridge.watch(5)["ticks"] == rate
    led(bridge, [], witness.play.tick)
    assert bridge.watch(6)["ticks"] == 2 * rate


def test_a_rivals_turn_is_hurried_and_the_bots_own_is_not():
    witness = witness_of("crazy-tanks")
    bridge, _ = staged("crazy-tanks", witness.answers, witness.play.tick)
    rate, first = witness.play.definition.rate, witness.answers[0][0]
    assert bridge.watch(first / rate / 2)["ticks"] >= first
    bridge.seek(first)
    assert bridge.watch(2)["ticks"] == first + 2 * rate


def test_a_long_run_keeps_few_copies_and_still_seeks_truly(monkeypatch):
    witness = witness_of("odd-arms")
    states = [staged("odd-arms", witness.answers, witness.play.tick)[0].seek(900)["state"]]
    monkeypatch.setattr(playhead, "MOST_COPIES", 3)
    bridge, _ = staged("odd-arms", witness.answers, witness.play.tick)
    assert [bridge.seek(900)["state"]] == states
    assert len(bridge._playhead._copies) <= 3


@each_game
def test_commands_at_ticks_when_the_bot_is_not_asked_are_ignored(game):
    witness = witness_of(game)
    name = "move" if game == "odd-arms" else "pass"
    extra = [(tick, [(name, 1, 1)]) for tick in range(witness.play.tick) if tick not in witness.views]
    bridge, _ = staged(game, [*witness.answers, *extra], witness.play.tick)
    assert bridge.replay() == staged(game, witness.answers, witness.play.tick)[0].replay()


@pytest.mark.parametrize("command", [("win", 0, 0), ("move", float("nan"), 0), ("move", 1e9, 0)])
def test_a_game_ends_unfinished_at_a_senseless_answer(command):
    answers = witness_of("odd-arms").answers[:9]
    tick = answers[5][0]
    answers[5] = (tick, [command])
    judgement = judged("odd-arms", answers)
    assert (judgement["ticks"], judgement["outcome"]) == (tick, None)


def test_built_in_players_need_no_answers():
    config = {"seed": 1, "players": ["idle"]}
    play = Playthrough(definition_of("odd-arms"), config, bots_of("odd-arms"))
    while not play.outcome:
        play.step()
    judgement = judged("odd-arms", [], config=config)
    assert (judgement["outcome"], judgement["figures"]) == (play.outcome, play.figures())
    assert judgement["rank"] == [0, *(play.figures()[name] for name in ("score", "survived", "kills"))]


def test_a_goal_may_end_a_game_early_and_gives_the_verdict():
    class Goal:
        def watch(self, play, _events):
            return play.seconds >= 2

        def verdict(self, play):
            return {"reached": play.seconds}

    game = BotGame(definition_of("odd-arms"), CONFIGS["odd-arms"], {})
    game.feed(witness_of("odd-arms").answers)
    assert Judging(game, Goal()).finish()["verdict"] == {"reached": 2}


def test_a_view_is_spelt_as_python_spells_it_and_cut_short():
    view = {"on": True, "gone": None, "name": "<b>й", "at": (1.0, 2 / 3), "heights": array("f", [0.5] * 999)}
    parts = {part["key"]: part for part in outline(view)["parts"]}
    texts = [part["text"] for part in parts.values()]
    assert texts[:4] == ["True", "None", '"<b>й"', "(1.0, 0.667)"]
    heights = parts['"heights"']
    assert (heights["size"], len(heights["parts"])) == (999, MOST_PARTS)
    assert heights["text"].endswith("0.5, …]")


def test_it_imports_only_what_a_games_worker_has():
    listed = json.loads((checkout() / "tools/rules-stdlib.json").read_text("utf-8"))
    # Two are built in, and the listed modules bring the third.
    known = [*listed, "math", "time", "functools"]
    shipped = ("stage", "worker", "rules", "bots", "simulation.shares", "user_bots.limits")
    files = [
        *(PACKAGE / "stage").rglob("*.py"),
        PACKAGE / "simulation/shares.py",
        PACKAGE / "user_bots/limits.py",
    ]
    for file in files:
        for node in ast.walk(ast.parse(file.read_text("utf-8"))):
            assert not isinstance(node, ast.Import), file
            if isinstance(node, ast.ImportFrom):
                assert node.module in known or node.module.removeprefix("playbench.").startswith(shipped), (
                    file
                )
