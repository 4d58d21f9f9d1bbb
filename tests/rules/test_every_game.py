"""What the design promises of every game, whatever its player does."""

import json
from copy import deepcopy
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from playbench.games import GAMES, bots_of, definition_of
from playbench.rules.game import Command
from playbench.rules.playthrough import Playthrough
from playbench.rules.replay_file import pack, unpack
from playbench.rules.rerun import BROKEN_BY_TUNING, Rerun
from playbench.rules.tables import FURTHEST_TUNING, numbers

OPENINGS = {
    "classic": ("odd-arms", {}),
    "night": ("odd-arms", {"setup": {"mode": "night", "level": 5, "hero": "snail"}}),
    "daily": ("odd-arms", {"setup": {"daily": "2031-01-31"}}),
    "tanks": ("crazy-tanks", {"players": ["human", "hard", "human"]}),
    "high tide": (
        "crazy-tanks",
        {"setup": {"rules": "high-tide", "tanks": ["bolt", "jade"]}, "tuning": {"tide.levels.1": 4.0}},
    ),
    "trick shot": ("crazy-tanks", {"setup": {"trick": "leap"}}),
    "hammer": ("board-breaker", {"setup": {"diamonds": 30}}),
}
SECONDS = 40
SEEDS = st.integers(0, 10**15)
each_config = pytest.mark.parametrize("name", OPENINGS)
a_few = settings(max_examples=4)


def opened(name, seed, **more):
    game, config = OPENINGS[name]
    return Playthrough(definition_of(game), {**config, "seed": seed, **more}, bots_of(game))


def mash(play, seed, seconds):
    """Yields each tick's events, while any command comes from any seat with any values."""
    hand, rate = Random(seed), play.definition.rate

    def value():
        return hand.choice([0, 1, 2, hand.randint(-1, 9), hand.uniform(-1, 1), hand.uniform(-1e6, 1e6)])

    for _ in range(int(seconds * rate)):
        count = hand.randint(1, 4) if hand.random() < 5 / rate else 0
        names = hand.choices(play.definition.commands, k=count)
        yield play.step([Command(name, value(), value(), hand.randrange(play.game.seats)) for name in names])


def mashed(play, seed, seconds=SECONDS):
    for _ in mash(play, seed, seconds):
        pass
    return play


def spoil(value):
    """Empties all that can be changed in a view."""
    for part in (
        value.values() if isinstance(value, dict) else value if isinstance(value, list | tuple) else ()
    ):
        spoil(part)
    if isinstance(value, dict):
        value.clear()
    elif hasattr(value, "__delitem__"):
        del value[:]


@each_config
@a_few
@given(SEEDS, SEEDS)
def test_a_replay_of_any_commands_reaches_the_same_digest(name, seed, hand):
    play = mashed(opened(name, seed), hand)
    rerun = Rerun(play.definition, unpack(pack(play.replay()), definition_of))
    assert rerun.finish().digest() == play.digest()
    rerun.verify()
    assert rerun.play.replay() == play.replay()


@each_config
@a_few
@given(SEEDS, st.floats(0, SECONDS))
def test_a_copy_taken_at_any_tick_plays_on_alike_and_apart(name, seed, seconds):
    play = mashed(opened(name, seed), seed, seconds)
    twin, taken = play.copy(), play.replay()
    events = list(mash(play, 1, 10))
    assert twin.replay() == taken
    assert list(mash(twin, 1, 10)) == events
    assert twin.replay() == play.replay()


@each_config
@a_few
@given(SEEDS, st.floats(0, SECONDS))
def test_a_game_carried_on_at_any_tick_goes_on_as_if_it_had_never_stopped(name, seed, seconds):
    play = mashed(opened(name, seed), seed, seconds)
    resumed = Rerun(
        play.definition, json.loads(json.dumps(play.replay())), bots_of(play.definition.name)
    ).finish()
    assert mashed(resumed, 1, 20).replay() == mashed(play, 1, 20).replay()


@each_config
@a_few
@given(SEEDS)
def test_looking_changes_nothing(name, seed):
    play = opened(name, seed)
    screen = play.definition.encoder()
    for tick, events in enumerate(mash(play, seed, SECONDS / 2)):
        screen.encode(play.game, events)
        if tick % 97 == 0:
            view = play.view(0)
            kept = deepcopy(view)
            spoil(view)
            assert play.view(0) == kept
            assert play.definition.encoder().encode(play.game, []) == play.definition.encoder().encode(
                play.game, []
            )
    assert play.digest() == mashed(opened(name, seed), seed, SECONDS / 2).digest()


@each_config
def test_a_game_at_rest_stays_as_it_is(name):
    play = opened(name, 1)
    rests = 0
    for _ in mash(play, 1, SECONDS):
        if play.game.resting and not play.outcome and play.tick % 200 == 1:
            twin = play.copy()
            assert not twin.game.step(())
            assert twin.digest() == play.digest()
            rests += 1
    assert rests or play.definition.name != "crazy-tanks"


@pytest.mark.parametrize("game", GAMES)
@settings(max_examples=25)
@given(st.data())
def test_no_tuning_hangs_the_rules(game, data):
    definition = definition_of(game)
    known = numbers(definition.editions[definition.newest_edition])
    paths = data.draw(st.lists(st.sampled_from(list(known)), min_size=1, max_size=3))
    tuning = {path: known[path] * data.draw(st.sampled_from([0, FURTHEST_TUNING])) for path in paths}
    try:
        play = mashed(Playthrough(definition, {"seed": 1, "tuning": tuning}), 1, 4)
    except BROKEN_BY_TUNING:
        return
    assert play.outcome or play.seconds == 4
