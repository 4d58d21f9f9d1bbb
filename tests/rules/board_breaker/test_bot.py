import pytest
from rich.console import Console

import playbench
from playbench.simulation.board_breaker import report
from playbench.simulation.runner import play_trial
from playbench.simulation.trial import Trial


def bot_run(seed):
    return play_trial("board-breaker", Trial(seed, "steady", {}))


def test_the_bot_swings_and_buys_for_a_fixed_stretch():
    result = bot_run(1)
    assert (result["outcome"], result["seconds"]) == ("finished", 120)
    assert result["swings"] >= result["hits"] > result["boards"] > 20
    levels = {5: result["strength"], 8: result["accuracy"], 12: result["toughness"]}
    assert min(levels.values()) > 1
    spent = sum(base * sum(range(level)) for base, level in levels.items())
    assert result["earned"] - spent == result["diamonds"]


def test_a_seed_fixes_the_run():
    assert bot_run(1) == bot_run(1)
    assert bot_run(1)["digest"] != bot_run(2)["digest"]


def test_the_report_gives_one_run_its_digest_and_many_their_median(capsys):
    result = bot_run(1)
    Console().print(*report([result]))
    assert result["digest"] in capsys.readouterr().out
    Console().print(*report([{**result, "boards": boards} for boards in (1, 7777, 9999)]))
    assert "7777" in capsys.readouterr().out


@pytest.mark.parametrize(
    "zeros",
    [["charge_ticks"], ["power_per_diamond"], ["upgrades.toughness.base", "upgrades.toughness.step"]],
    ids=lambda zeros: zeros[0],
)
def test_a_divisor_that_is_tuned_to_zero_still_plays(zeros):
    game = playbench.start("board-breaker", players=["steady"], tuning=dict.fromkeys(zeros, 0))
    assert "swing" in [event["kind"] for event in game.step(seconds=5)]
    assert 0 <= game.view()["health"] <= 1
