"""The course of a Night Shift: its setup, its bosses, the win, and overtime."""

import pytest

import playbench
from playbench.rules.game import Command
from playbench.rules.odd_arms.editions.first import FIRST, NIGHT
from playbench.rules.odd_arms.setup import validate_setup
from playbench.rules.rng import Rng
from playbench.simulation.runner import play_trial
from playbench.simulation.trial import Trial
from tests.rules.odd_arms.scenes import TICK, kill, move, night, of, play, scene, send, start, state, until


def fell_bosses(run):
    for boss in run.horde.bosses:
        run.horde.hurt(boss, 1e9, "nova", 0)
    return play(run, TICK)


def at_the_last_boss(**setup):
    run = night(timetable=True, **setup)
    run.hero.safe_for = 10**6
    for at in (NIGHT.timetable.first_boss_at, NIGHT.timetable.last_boss_at):
        fell_bosses(run)
        run.world.tick = int(at * 60) - 1
        until(run, "boss")
    return run


def won():
    run = at_the_last_boss()
    assert of("won", fell_bosses(run))
    return run


def test_only_the_last_boss_ends_the_night_and_it_turns_furious_at_three_minutes():
    run = at_the_last_boss()
    assert (run.phase, run.score.counts["by-nova"]) == ("playing", 1)
    run.world.tick = 179 * 60
    until(run, "furious")
    assert run.world.tick == 180 * 60
    play(run, 2)
    assert (run.outcome, state(run)["secondsLeft"], state(run)["bosses"][0]["furious"]) == (None, 0, True)


def test_the_top_level_needs_both_last_bosses_beaten():
    run = at_the_last_boss(level=5)
    first, second = run.horde.bosses
    assert first.type != second.type
    run.horde.hurt(first, 1e9, "nova", 0)
    assert not of("won", play(run, 1))
    assert of("won", fell_bosses(run))


def test_a_won_run_rests_until_it_is_finished():
    run = won()
    tick, score = run.world.tick, state(run)["summary"]["score"]
    assert run.resting
    assert play(run, 1, move(1, 0)) == []
    play(run, TICK, Command("finish"))
    assert (run.outcome, run.world.tick, state(run)["summary"]["score"]) == ("win", tick, score)


def test_a_program_that_never_answers_still_comes_to_an_end():
    run = won()
    play(run, 10)
    assert run.outcome == "win"


def test_overtime_grows_harder_ends_only_in_defeat_and_keeps_the_win():
    run = won()
    play(run, TICK, Command("overtime"))
    run.hero.safe_for = 10**6
    until(run, "boss", 40)
    assert not of("won", fell_bosses(run) + play(run, 1, Command("finish")))
    assert run.outcome is None
    run.hero.hp, run.hero.safe_for, run.perks.held["nine-lives"].ready_at = 14, 0, 10**9
    send(run, "red-chomper", run.hero.x, run.hero.z)
    play(run, TICK)
    assert run.outcome == "win"
    assert state(run)["summary"]["counts"]["overtime"] == 31


def test_no_night_outlasts_a_replay():
    run = at_the_last_boss()
    run.world.tick = FIRST.arena.last_second * 60 - 1
    play(run, TICK)
    assert run.outcome == "loss"


def test_seeds_differ_in_their_bosses_events_and_guests():
    runs = [start({"mode": "night"}, Rng(seed)) for seed in range(30)]
    assert len({tuple(run.schedule.bosses.order[:2]) for run in runs}) == 6
    assert len({run.schedule.events.order[0].name for run in runs}) == 4
    assert len({tuple(run.spawner.guests) for run in runs}) > 20


def test_each_level_keeps_the_twists_before_it():
    twists = [state(night(level=level))["twists"] for level in range(1, 6)]
    assert twists == [[twist.name for twist in NIGHT.levels[:count]] for count in range(5)]


def test_rush_hour_doubles_the_events():
    def events(level):
        run = night(level=level, timetable=True)
        run.hero.safe_for = 10**6
        return len(of("announce", play(run, 60)))

    assert events(2) >= 2 * events(1) > 0


def test_hot_foot_leaves_embers_and_sore_losers_explode():
    run = night(level=4)
    run.circles.next_at = 1
    until(run, "blast")
    kill(run, 12)
    play(run, TICK)
    assert [patch.type.name for patch in run.world.patches.lying] == ["embers"]
    assert [warning["source"] for warning in state(run)["warnings"]] == ["sore-losers"]


@pytest.mark.parametrize(
    ("field", "value"),
    [
        ("level", 0),
        ("level", 6),
        ("level", "2"),
        ("level", 1.5),
        ("pool", -1),
        ("pool", 1 << 18),
        ("mode", "day"),
    ],
)
def test_a_wrong_setup_is_named(field, value):
    with pytest.raises(ValueError, match=field):
        validate_setup({"mode": "night", field: value}, FIRST)


def test_classic_ignores_a_level_and_a_pool():
    assert validate_setup({"level": 4, "pool": 7}, FIRST) == validate_setup({}, FIRST)


def test_the_score_adds_up_and_a_streak_multiplies_kills():
    steady, broken = scene(), scene()
    kill(steady, 120)
    for _ in range(4):
        kill(broken, 30)
        broken.score.count_hit()
    assert state(broken)["score"] == 1200
    assert state(steady)["score"] == 40 * (10 + 20 + 30)
    summary = state(at_the_end := won())["summary"]
    assert sum(part["amount"] for part in summary["parts"]) == summary["score"] == state(at_the_end)["score"]


def test_damage_by_source_leaves_out_overkill():
    run = scene()
    kill(run, 3)
    assert run.horde.damage[0] == {"nova": 3}
    run.horde.hurt(send(run, "red-chomper", 9, 9), 500, "dash", 0)
    assert run.horde.damage[0]["dash"] == 39


def test_a_planner_evolves_and_wins_and_its_replay_is_true(tmp_path):
    result = play_trial("odd-arms", Trial(1, "skilled", {"mode": "night", "cards": "planned"}), tmp_path)
    assert result["outcome"] == "win"
    assert 12 <= len(result["cards"]) <= 16
    assert set(result["cards"]) & set(NIGHT.evolutions)
    assert playbench.verify(result["replay"])


@pytest.mark.parametrize("mode", FIRST.modes)
def test_running_laps_loses(mode):
    assert play_trial("odd-arms", Trial(1, "laps", {"mode": mode}))["outcome"] == "loss"


def test_clocking_out_ends_a_won_run_and_no_other():
    playing, resting, late = night(), won(), won()
    play(late, 2, Command("overtime"))
    for run in (playing, resting, late):
        play(run, TICK, Command("clock-out"))
    assert [run.outcome for run in (playing, resting, late)] == [None, "win", "win"]
    assert state(late)["summary"]["counts"]["overtime"] == 2
