from collections import Counter

import pytest

from playbench.bots.odd_arms.masher import Masher
from playbench.bots.odd_arms.patrol import Patrol, lap
from playbench.rules.odd_arms import DEFINITION
from playbench.rules.playthrough import Playthrough
from playbench.simulation.odd_arms import LOADOUTS, loadout_of
from playbench.simulation.runner import play_trial
from playbench.simulation.trial import Trial

TEN_SEEDS = range(10)
BLIND = {"masher": lambda _, rng: Masher(rng), "laps": lambda *_: Patrol(lap(14), dashes=True)}


def play(trial):
    return play_trial("odd-arms", trial)


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize(("bot", "outcome"), [("idle", "loss"), ("skilled", "win")])
def test_idle_loses_and_skilled_wins(bot, outcome, seed):
    assert play(Trial(seed, bot, {}))["outcome"] == outcome


@pytest.mark.parametrize(("bot", "seed"), [("masher", 1), ("masher", 2), ("laps", 1), ("laps", 3)])
def test_dashing_blind_loses_classic(bot, seed):
    game = Playthrough(DEFINITION, {"seed": seed, "setup": loadout_of(seed), "players": [bot]}, BLIND)
    dashes = 0
    while not game.outcome:
        dashes += sum(event["kind"] == "dash" for event in game.step())
    assert game.outcome == "loss"
    assert dashes > 0.9 * game.seconds / game.game.players[0].hero.stats.dash_cooldown


def test_ten_seeds_use_every_hero_and_weapon():
    for choice, names in LOADOUTS.items():
        assert {loadout_of(seed)[choice] for seed in TEN_SEEDS} == set(names)


@pytest.mark.parametrize("first", [1, 37, 1_000_003])
def test_seeds_walk_the_loadouts_evenly(first):
    loadouts = [tuple(loadout_of(seed).values()) for seed in range(first, first + 600)]
    assert len(set(loadouts)) == 600
    assert len({weapons[1:] for weapons in loadouts[:60]}) == 60
    assert set(Counter(hero for hero, *_ in loadouts[:60]).values()) <= {5, 6, 7}
