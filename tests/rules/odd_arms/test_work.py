"""A tuning that runs away is stopped, and no untuned run comes near the bound."""

import pytest

import playbench
from playbench.rules.odd_arms import DEFINITION
from playbench.rules.odd_arms.arena import work
from playbench.rules.odd_arms.editions.first import FIRST, NIGHT
from playbench.rules.odd_arms.run import AUDIT_TURNS
from playbench.rules.rng import Rng
from playbench.rules.tables import WorkLimitError, tuned
from playbench.tuning import tuning_of
from tests.rules.odd_arms.scenes import MONSTERS, play, send, start, state

SOON = {"night.timetable.first_boss_at": 0.1, "night.timetable.last_boss_at": 0.2}
TWISTS = range(len(NIGHT.levels))
RUNAWAYS = {
    "obstacles": {f"levels.{level}.clutter": 100 for level in TWISTS},
    "bosses": {**SOON, **{f"levels.{level}.last_bosses": 100 for level in TWISTS}},
    "shots": {"toaster.count": 300, "toaster.interval": 0, "toaster.speed": 0},
    "blades": {"banana.count": 200, "banana.interval": 0, "banana.range": 750},
    "goldens": {"night.timetable.first_golden_at": 0, "night.timetable.golden_every": 0},
    "events": {"night.timetable.first_event_at": 0, "night.timetable.event_every": 0},
    "crowd": {"most_alive": 18000, "night.spawning.surge_every": 0.02},
}


@pytest.mark.parametrize("name", RUNAWAYS)
def test_a_runaway_is_stopped_with_a_clear_message(name, monkeypatch):
    """The bounds are smaller here, only to be reached sooner."""
    monkeypatch.setattr(work, "RESERVE", work.RESERVE // 50)
    monkeypatch.setattr(work, "ALLOWANCE", work.ALLOWANCE // 5)
    tuning = {"body.safe_after_hit": 100, **RUNAWAYS[name]}
    with pytest.raises(WorkLimitError, match=r"too much for the rules to play: it makes too many"):
        playbench.start("odd-arms", 1, {"mode": "night", "level": 5}, tuning=tuning).step(seconds=20)


def test_one_twist_at_its_greatest_clutter_still_plays():
    game = playbench.start("odd-arms", 1, {"mode": "night", "level": 2}, tuning={"levels.0.clutter": 100})
    game.step(seconds=1)
    assert len(game.view()["obstacles"]) > 12


def test_a_blade_thrown_beyond_all_measure_does_not_hang():
    assert start({}, Rng(1)).horde.touching(0, 1e17, 1) == []


@pytest.mark.parametrize(
    ("friends", "seconds", "cards"), [([], 170, 14), (["penguin"] * 3, 170, 14), ([], 890, 50)]
)
def test_the_heaviest_untuned_build_lives_within_its_allowance(friends, seconds, cards):
    run = start({"mode": "night", "level": 5, "shooter": "bubble-gun", "friends": friends}, Rng(1))
    run.schedule.update = lambda _: None
    run.world.tick = seconds * 60
    for player in run.players:
        player.hero.safe_for = player.score.frenzy_ends = 10**6
        for card in ["plunger", "mirror", "yo-yo", "royal-flush", *["full-blast"] * cards]:
            player.cards.give(card)
    for place in range(180):
        run.horde.add(MONSTERS[place % 3], place % 14 - 7, place // 14 - 7, 0).hp = 1e9
    play(run, 2)
    run.world.work.earn(AUDIT_TURNS, run.world.tick)
    assert run.world.work.left == work.RESERVE


@pytest.mark.parametrize("path", ["streak_step", "jack-in-the-box.hp"])
def test_a_zero_breaks_no_view_or_frame(path):
    tuning = tuning_of(DEFINITION, [(path, 0)])
    run = start({"mode": "night"}, Rng(1), tuned(FIRST, tuning))
    send(run, "jack-in-the-box", 9, 9)
    assert len(DEFINITION.view(run, 0)["bosses"]) == len(state(run)["bosses"]) == 1
