"""A player's own power: a trigger and an effect, with numbers from one budget."""

import pytest

import playbench
from playbench.rules.game import Command
from playbench.rules.odd_arms.editions import NEWEST
from playbench.rules.odd_arms.setup import validate_setup
from playbench.rules.odd_arms.views.demo import demo
from tests.rules.odd_arms.scenes import DASH, night, of, play, post, state

POWERS = NEWEST.powers


def events_of(frames):
    return [event for frame in frames for event in frame["events"]]


@pytest.mark.parametrize("power", POWERS.names)
def test_every_pair_goes_off_shows_itself_and_does_something(power):
    frames, effect = demo({"power": power}, NEWEST)["frames"], power.partition(":")[2]
    cue = next(place for place, frame in enumerate(frames) if of("perk", frame["events"]))
    events = events_of(frames[cue:])
    assert f"power-{effect}" in [event["name"] for event in of("effect", events)]
    if effect == "charge":
        assert frames[cue]["state"]["energy"] >= frames[cue - 1]["state"]["energy"] + 12
    elif effect == "heal":
        assert of("heal", events)
    else:
        assert len(of("hit", events)) >= 3


@pytest.mark.parametrize("trigger", POWERS.triggers)
def test_the_demo_works_for_the_slowest_and_the_quickest_and_any_weapon(trigger):
    for hero, returning in zip(
        ("snail", "shroom", "axolotl", "cat", "robot"), NEWEST.returnings, strict=True
    ):
        frames = demo({"hero": hero, "returning": returning, "power": f"{trigger}:fire"}, NEWEST)["frames"]
        assert of("perk", events_of(frames[:50]))


def test_a_power_takes_the_place_of_the_gift_and_the_credit():
    run = night("frog", power="dash:ice")
    enemy = post(run, 3, 5)
    play(run, 0.5, DASH)
    assert (list(run.horde.damage[0]), enemy.has("frozen"), state(run)["gift"]["id"]) == (
        ["power"],
        True,
        "power",
    )


def test_a_rarer_trigger_hits_harder_from_the_same_budget():
    def worth(trigger):
        (blast,) = POWERS.power(f"{trigger}:fire").does
        return blast.damage * blast.radius * blast.radius

    assert worth("crowd") > worth("dash") > worth("run")
    a_second = [worth(name) / it.usual_wait for name, it in POWERS.triggers.items()]
    assert max(a_second) == pytest.approx(min(a_second))


def test_any_hero_of_a_party_may_have_one_and_the_replay_carries_it(tmp_path):
    game = playbench.start(
        "odd-arms", setup={"mode": "night", "friends": [{"hero": "frog", "power": "dash:fire"}]}
    )
    events = game.step([Command("dash"), Command("dash", seat=1)], 1)
    assert of("perk", events) == [{"kind": "perk", "id": "power", "seat": 1}]
    game.save(tmp_path / "power.replay")
    assert playbench.load(tmp_path / "power.replay").digest() == game.digest()


@pytest.mark.parametrize("setup", [{"mode": "classic"}, {"mode": "night", "daily": "2031-03-01"}])
def test_classic_and_the_daily_run_have_none(setup):
    assert "power" not in validate_setup({**setup, "power": "dash:ice"}, NEWEST)


@pytest.mark.parametrize(
    ("power", "message"),
    [
        ("sneeze:ice", "no trigger called 'sneeze': choose one of dash, "),
        ("dash:nuke", "no effect called 'nuke': choose one of ice, "),
        ("dash:ice:9", "TRIGGER:EFFECT"),
        ({"trigger": "dash", "effect": "ice", "damage": 999}, "TRIGGER:EFFECT"),
    ],
)
def test_a_setup_can_only_name_one(power, message):
    with pytest.raises(ValueError, match=message):
        validate_setup({"mode": "night", "power": power}, NEWEST)
