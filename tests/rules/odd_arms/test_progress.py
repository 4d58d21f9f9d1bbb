"""The daily run and the sticker book."""

import json
from datetime import date, timedelta

import pytest

from playbench.rules.digest import digest
from playbench.rules.odd_arms import DEFINITION
from playbench.rules.odd_arms.daily import daily, day_of
from playbench.rules.odd_arms.editions.first import FIRST, NIGHT
from playbench.rules.odd_arms.progress import enter, fresh, standing
from playbench.rules.odd_arms.progress.feats import FEATS
from playbench.rules.rng import Rng
from playbench.worker.bridge import Bridge
from tests.rules.odd_arms.scenes import night, play, start, state, summary
from tests.rules.odd_arms.test_night import won

TODAY = "2031-03-01"


def ended(**changes):
    return {**summary(night()), **changes}


def test_days_are_counted_as_the_calendar_does():
    days = [date(1999, 12, 1) + timedelta(step) for step in range(0, 40000, 13)]
    assert [day_of(day.isoformat()) for day in days] == [day.toordinal() for day in days]


@pytest.mark.parametrize(
    "text", ["2031-02-29", "2031-13-01", "2031-1-1", "２０３１-01-01", "today", 20310101, "2031-+1-01"]
)
def test_a_wrong_date_is_refused(text):
    with pytest.raises(ValueError, match="2031-01-31"):
        start({"daily": text}, Rng(1))


def test_the_date_alone_decides_a_daily_run():
    told = daily(TODAY, FIRST)
    one, other = (
        start(told["setup"], Rng(told["seed"])),
        start({"daily": TODAY, "level": 5, "pool": 0}, Rng(9)),
    )
    assert play(one, 3) == play(other, 3)
    assert digest(DEFINITION.state(one)) == digest(DEFINITION.state(other))
    assert state(one)["twists"] == [told["twist"]]


def test_every_daily_twist_comes_in_a_week_and_plays():
    runs = [start({"daily": f"2031-03-0{day}"}, Rng(1)) for day in range(1, 8)]
    assert {run.twists[0].name for run in runs} == set(NIGHT.daily_twists)
    for run in runs:
        play(run, 12)
        assert run.score.kills


def test_a_newcomer_can_evolve_every_weapon_and_has_six_trinkets_to_open():
    first = standing(fresh(), TODAY)
    assert set(first["trinkets"]) == {evolution.partner for evolution in NIGHT.evolutions.values()}
    assert (first["levels"], first["pool"], first["hats"]) == (1, 0xFFF, [])
    whole = standing({**fresh(), "records": {feat.counts: 10**6 for feat in FEATS}}, TODAY)
    assert (whole["levels"], whole["pool"], len(whole["hats"])) == (5, NIGHT.whole_pool, 6)


def test_every_feat_asks_for_something_that_is_counted():
    counted = {*summary(won())["counts"], *FIRST.enemies, "capsules", "by-dash", "by-desk"}
    assert len(FEATS) >= 30
    assert {feat.counts for feat in FEATS} - counted == {"evolutions-found", "winners", "daily-streak"}


def test_a_win_opens_the_next_level_and_its_feats_once():
    progress, win = fresh(), summary(won())
    first = enter(progress, win, TODAY)
    assert progress == fresh()
    assert first["level"] == 2
    assert {"first-shift", "night-owl", "giant-slayer", "untouchable", "early-night"} <= set(first["feats"])
    assert {"trinket:alarm-clock", "hat:nightcap"} <= set(first["opened"])
    again = enter(first["progress"], win, TODAY)
    assert (again["level"], again["feats"], again["progress"]["winners"]) == (None, [], ["cat"])


def test_a_challenge_at_a_closed_level_skips_none():
    assert enter(fresh(), ended(level=5, counts={"level-won": 5}), TODAY)["level"] == 2


def test_some_counts_add_up_and_others_keep_their_best():
    progress = fresh()
    for _ in range(2):
        progress = enter(progress, ended(counts={"capsules": 3, "by-dash": 60}, cards=["pinata"]), TODAY)[
            "progress"
        ]
    assert (progress["records"]["capsules"], progress["records"]["by-dash"]) == (6, 60)
    assert progress["evolutions"] == ["pinata"]


@pytest.mark.parametrize(
    ("runs", "today", "streak"),
    [
        (["02-27", "02-28", "03-01"], "03-01", 3),
        (["02-28", "02-28"], "02-28", 1),
        (["02-26", "02-27", "03-01"], "03-01", 1),
        (["02-27", "02-28"], "03-01", 2),
        (["02-27", "02-28"], "03-02", 0),
        (["02-27", "02-28 03-01", "03-01"], "03-01", 3),
        (["02-28", "03-01", "02-28 03-01"], "03-01", 2),
        (["02-20 03-01", "03-05 03-01"], "03-01", 0),
    ],
)
def test_a_streak_counts_days_in_a_row(runs, today, streak):
    """Each run is its date, and then the day on which it ended if that is another."""
    progress = fresh()
    for run in runs:
        progress = enter(progress, ended(daily=f"2031-{run[:5]}"), f"2031-{run[-5:]}")["progress"]
    assert standing(progress, f"2031-{today}")["streak"] == streak


def test_a_page_asks_through_its_worker():
    bridge = Bridge(DEFINITION, {})
    assert bridge.ask("daily", json.dumps({"date": TODAY}))["seed"] == 20310301
    asked = {"progress": fresh(), "summary": ended(daily=TODAY), "today": TODAY}
    assert bridge.ask("enter", json.dumps(asked))["standing"]["dailyDone"]


@pytest.mark.parametrize("level", [1, 5])
def test_a_run_that_is_entered_at_its_win_and_after_overtime_counts_once(level):
    def after(kills):
        counts = {"nights": 1, "level-won": level, "kills": kills, "all-kills": kills}
        return ended(won=True, level=level, counts=counts)

    at_win = enter(fresh(), after(900), TODAY)
    at_end = enter(at_win["progress"], after(1400), TODAY, after(900)["counts"])
    assert (at_win["level"], at_end["level"]) == (2, None)
    assert at_end["progress"] == enter(fresh(), after(1400), TODAY)["progress"]
