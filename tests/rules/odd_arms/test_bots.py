from collections import Counter
from functools import cache

import pytest

from playbench.rules.chance import Chance
from playbench.rules.odd_arms import start
from playbench.rules.playback import Playback
from playbench.simulation.odd_arms import CHOICES, loadout_of, play
from playbench.simulation.trial import Trial
from tests.rules.odd_arms.scenes import DASH, FIRST_LOADOUT, gaps, move

TEN_SEEDS = range(10)
DIGEST = "ea45f94690a727f2"


def watched(bot="casual", **more):
    return start({**FIRST_LOADOUT, "bot": bot, **more}, Chance.seeded(1))


@cache
def casual_commands():
    """All that the casual bot does in the pinned run, stamped as the page stamps a player's commands."""
    game, stamped = watched(), []
    while game.outcome is None:
        commands = game.decide()
        stamped += [((game.run.tick + 0.5) / 60, *command) for command in commands]
        game.run.step(commands)
    return stamped


def test_the_simulator_plays_the_pinned_run():
    result = play(Trial(1, "casual", FIRST_LOADOUT))
    assert (result["outcome"], result["digest"]) == ("win", DIGEST)
    assert result["first_upgrade"] < 25
    assert result["last_minute_peak"] >= 80
    assert 7 <= result["upgrades"] <= 10


@pytest.mark.parametrize("hertz", [30, 60, 144])
def test_a_player_who_repeats_the_bots_commands_gets_its_run_at_any_frame_rate(hertz):
    chance = Chance.seeded(1)
    playback = Playback(start(FIRST_LOADOUT, chance))
    chance.fork()  # the draw that seeded the bot
    waiting = casual_commands()[::-1]
    for frame in range(1, 181 * hertz):
        now, sent = frame / hertz, []
        while waiting and waiting[-1][0] <= now:
            sent.append(waiting.pop())
        shown = playback.advance(now, sent)
        if shown["outcome"]:
            break
    assert shown["digest"] == DIGEST


def test_casual_decides_four_times_a_second_at_most():
    moments = [at for at, name, *_ in casual_commands() if name == "move"]
    assert min(gaps(moments)) == pytest.approx(0.25)


def test_a_watched_bot_ignores_the_viewer():
    alone, pestered = watched(), watched()
    for _ in range(120):
        alone.step(())
        pestered.step([move(1, 0), DASH])
    assert pestered.frame() == alone.frame()


@pytest.mark.parametrize("orbit", CHOICES["orbit"])
def test_a_bot_picks_the_orbit_that_it_is_told(orbit):
    game = watched("skilled", orbit=orbit)
    game.run.levels.gain(20)
    for _ in range(60):
        game.step(())
    assert game.frame().state["weapons"]["orbit"]["id"] == orbit


@pytest.mark.parametrize("seed", TEN_SEEDS)
@pytest.mark.parametrize(("bot", "outcome"), [("idle", "loss"), ("skilled", "win")])
def test_idle_loses_and_skilled_wins_with_every_hero_and_weapon(bot, outcome, seed):
    assert play(Trial(seed, bot, {}))["outcome"] == outcome


def test_ten_seeds_use_every_hero_and_weapon():
    for choice, names in CHOICES.items():
        assert {loadout_of(seed)[choice] for seed in TEN_SEEDS} == set(names)


@pytest.mark.parametrize("first", [1, 37, 1_000_003])
def test_seeds_walk_the_loadouts_evenly(first):
    loadouts = [tuple(loadout_of(seed).values()) for seed in range(first, first + 600)]
    assert len(set(loadouts)) == 600
    assert len({weapons[1:] for weapons in loadouts[:60]}) == 60
    assert set(Counter(hero for hero, *_ in loadouts[:60]).values()) <= {5, 6, 7}
