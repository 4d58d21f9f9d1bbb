import gzip
import json
import re
from functools import partial
from pathlib import Path

import pytest

from playbench.replays import read_replay
from playbench.simulation.planning import plan
from playbench.simulation.shares import share
from playbench.simulation.trial import simulation_of

IDLE = ("odd-arms", "--bot", "idle")
SHORT = ("odd-arms", "--set", "arena.duration=3")


@pytest.fixture
def simulate(command):
    return partial(command, "simulate")


@pytest.fixture
def results(simulate):
    def run(*arguments):
        status, printed = simulate(*arguments, "--json")
        assert status == 0
        return [json.loads(line) for line in printed.splitlines()]

    return run


def test_json_is_one_object_a_run_in_the_order_of_the_seeds(results):
    played = results(*IDLE, "--seed", "5", "--runs", "3")
    assert [(result["game"], result["seed"], result["bot"], result["outcome"]) for result in played] == [
        ("odd-arms", seed, "idle", "loss") for seed in (5, 6, 7)
    ]
    assert all(0 < result["seconds"] < 180 for result in played)
    assert len({result["digest"] for result in played}) == 3


def test_a_run_is_the_same_alone_as_in_a_batch(results):
    assert results(*IDLE, "--seed", "2") == results(*IDLE, "--runs", "2")[1:]


def test_set_fixes_a_choice_and_the_seed_settles_the_rest(results):
    played = results(*IDLE, "--runs", "2", "--set", "hero=penguin", "--set", "orbit=plunger")
    assert [(result["hero"], result["orbit"], result["shooter"]) for result in played] == [
        ("penguin", "plunger", "toaster"),
        ("penguin", "plunger", "teapot"),
    ]


def test_one_run_prints_its_facts(simulate, results):
    status, printed = simulate(*IDLE)
    assert status == 0
    assert re.search(rf"digest\W+{results(*IDLE)[0]['digest']}", printed)


def test_many_runs_print_a_table_of_what_was_played(simulate):
    status, printed = simulate(*IDLE, "--runs", "2", "--set", "hero=penguin")
    assert status == 0
    assert re.search(r"penguin\W+2\W+0%", printed)
    assert re.search(r"teapot\W+1\W+0%", printed)
    assert "snail" not in printed


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (["chess"], "There is no game called 'chess': choose one of odd-arms, crazy-tanks, board-breaker."),
        (
            ["odd-arms", "--bot", "ace"],
            "odd-arms has no bot called 'ace': choose one of idle, ",
        ),
        (
            ["odd-arms", "--set", "hat=red"],
            "odd-arms has no setting called 'hat': choose one of hero, orbit, ",
        ),
        (["odd-arms", "--set", "hero=dog"], "odd-arms has no hero called 'dog': choose one of cat, frog, "),
        (["odd-arms", "--set", "hero"], "odd-arms has no hero called '': choose one of cat, frog, "),
        (["odd-arms", "--set", "orbit=duck"], "odd-arms has no orbit called 'duck': choose one of sardine, "),
    ],
)
def test_an_unknown_name_gets_one_line_with_the_known_ones(simulate, arguments, complaint):
    message, printed = simulate(*arguments)
    assert message.startswith(complaint)
    assert "\n" not in message
    assert printed == ""


@pytest.mark.parametrize(
    "arguments",
    [("--runs", "0"), ("--runs", "1000001"), ("--runs", "many"), ("--seed", "-1"), ("--seed", "1.5")],
)
def test_a_bad_number_is_refused_before_any_play(simulate, arguments):
    assert simulate("odd-arms", *arguments) == (2, "")


def test_a_tuned_run_differs_and_its_replay_says_so(results, command, tmp_path):
    [plain], [tuned] = (
        results(*IDLE),
        results(*IDLE, "--set", "toaster.damage=2", "--record", tmp_path / "new"),
    )
    assert tuned["kills"] > plain["kills"]
    status, printed = command("replay", tuned["replay"], "--verify", "--json")
    finding = json.loads(printed)
    assert (status, finding["verified"], finding["tuned"]) == (0, True, True)
    assert all(finding[name] == tuned[name] for name in ("game", "seed", "outcome", "seconds", "digest"))


@pytest.mark.parametrize(
    ("setting", "complaint"),
    [
        ("toster.damage=2", r"no number called 'toster.damage': near it are \S*toaster.damage"),
        ("toaster.oomph=2", r"near it are .*toaster.count"),
        ("damage=2", r"'damage' could be any of .*\.damage"),
        ("toaster.damage=lots", "takes a number"),
        ("toaster.damage=nan", "must be from 0 to"),
        ("toaster.count=1.5", "whole number"),
    ],
)
def test_a_wrong_number_is_refused_with_the_near_ones(simulate, setting, complaint):
    assert re.search(complaint, simulate(*IDLE, "--set", setting)[0])


def test_verifying_judges_each_file_and_fails_if_any_is_false(results, command, tmp_path):
    good = Path(results(*IDLE, "--record", tmp_path)[0]["replay"])
    replay = json.loads(gzip.decompress(good.read_bytes()))
    (tmp_path / "boast").write_text(json.dumps({**replay, "result": {**replay["result"], "outcome": "win"}}))
    (tmp_path / "half").write_bytes(good.read_bytes()[:-20])
    files = [tmp_path / name for name in ("boast", "half", "missing", good.name)]
    status, printed = command("replay", *files, "--verify")
    assert status == 1
    for line, words in zip(
        printed.splitlines(), ["altered", "cut short", "Cannot read", "loss"], strict=True
    ):
        assert words in line
    assert printed.count("not verified") == 3


def test_a_share_comes_with_wilsons_interval():
    assert [share(*counts) for counts in [(81, 263), (0, 20), (0, 0)]] == ["31% (26-37)", "0% (0-16)", "-"]


def test_each_rival_fills_the_next_seat_until_none_is_left(simulate):
    trial = plan("crazy-tanks", "hard", ["rival=easy", "rival=normal"])._replace(seed=1)
    assert simulation_of("crazy-tanks").seating(trial).config["players"] == ["easy", "hard", "normal"]
    words = ["--set", "rival=easy", "--set", "rival=normal", "--set", "mode=duel"]
    assert simulate("crazy-tanks", *words) == ("A duel has no seat for the rival 'normal'.", "")


@pytest.mark.parametrize(
    "settings", [("hero=cat", "hero=frog"), ("toaster.damage=2", "shooters.toaster.damage=3")]
)
def test_a_second_value_never_replaces_the_first(simulate, settings):
    assert "is set twice" in simulate(*IDLE, "--set", settings[0], "--set", settings[1])[0]


def test_a_bot_tries_a_trick_shot(results, simulate):
    (result,) = results("crazy-tanks", "--bot", "digger", "--set", "trick=first-shot")
    assert (result["trick"], result["outcome"], result["stars"]) == ("first-shot", "win", 3)
    assert (
        "digger at first-shot" in simulate("crazy-tanks", "--bot", "digger", "--set", "trick=first-shot")[1]
    )
    assert "played alone" in simulate("crazy-tanks", "--set", "trick=first-shot", "--set", "rival=hard")[0]


def test_heroes_puts_the_bot_in_every_seat_and_friend_fills_the_others(results, tmp_path):
    def seated(*settings):
        (result,) = results(
            *SHORT, "--bot", "laps", "--record", str(tmp_path), *(f"--set={it}" for it in settings)
        )
        assert result["revives"] == 0
        return result["heroes"], read_replay(result["replay"])["players"]

    assert seated() == (1, ["laps"])
    assert seated("heroes=3") == (3, ["laps"] * 3)
    assert seated("friend=buddy") == (2, ["laps", "buddy"])
    assert seated("heroes=4", "friend=buddy", "friend=idle") == (4, ["laps", "buddy", "idle", "idle"])


@pytest.mark.parametrize(
    ("settings", "complaint"),
    [
        (["heroes=5"], "choose one of 1, 2, 3, 4"),
        (["friend=bob"], "no friend called 'bob'"),
        (["heroes=1", "friend=idle"], "no seat for the friend 'idle'"),
    ],
)
def test_a_party_that_cannot_be_is_refused(simulate, settings, complaint):
    status, printed = simulate(*SHORT, *(f"--set={it}" for it in settings))
    assert (complaint in status, printed) == (True, "")


def test_a_power_is_tried_at_night_and_a_wrong_one_lists_the_parts(results, simulate):
    (result,) = results(*IDLE, "--set", "mode=night", "--set", "power=hurt:ice")
    assert result["power"] == "hurt:ice"
    assert "add --set mode=night" in simulate(*IDLE, "--set", "power=hurt:ice")[0]
    complaint, _ = simulate(*IDLE, "--set", "mode=night", "--set", "power=hurt:nuke")
    assert "one of dash, run, " in complaint
    assert "then a colon, then one of ice, fire, " in complaint
