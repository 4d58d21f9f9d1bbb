import pytest

from playbench.rules.game import Command, Frame
from playbench.rules.playback import Playback


class Recorder:
    """A game that notes each tick's commands, and is won after 2 seconds."""

    rate = 10

    def __init__(self):
        self.ticks = []

    @property
    def outcome(self):
        return "win" if len(self.ticks) == 20 else None

    def step(self, commands):
        self.ticks.append(list(commands))

    def frame(self):
        return Frame({"ticks": len(self.ticks)}, {}, [])

    def digest(self):
        return "done"


@pytest.fixture
def game():
    return Recorder()


def test_only_whole_ticks_are_played(game):
    assert Playback(game).advance(0.39, []) == {
        "state": {"ticks": 3},
        "arrays": {},
        "events": [],
        "time": 0.3,
        "tick": 0.1,
        "outcome": None,
        "digest": None,
    }


def test_commands_act_in_order_in_the_tick_of_their_time(game):
    Playback(game).advance(0.35, [(0.11, "a", 0, 0), (0.19, "b", 0, 0), (0.21, "c", 0, 0)])
    assert game.ticks == [[], [Command("a"), Command("b")], [Command("c")]]


def test_a_command_waits_for_its_tick_to_end(game):
    playback = Playback(game)
    playback.advance(0.15, [(0.12, "a", 0, 0)])
    assert game.ticks == [[]]
    playback.advance(0.25, [])
    assert game.ticks == [[], [Command("a")]]


def test_a_late_command_acts_in_the_next_tick(game):
    playback = Playback(game)
    playback.advance(0.25, [])
    playback.advance(0.35, [(0.01, "a", 0, 0)])
    assert game.ticks == [[], [], [Command("a")]]


def test_a_clock_that_goes_back_replays_nothing(game):
    playback = Playback(game)
    playback.advance(0.55, [])
    assert playback.advance(0.2, [])["time"] == 0.5


def test_whole_numbers_reach_the_game_as_floats(game):
    Playback(game).advance(0.15, [(0, "a", 1, 2)])
    assert repr(game.ticks) == "[[Command(name='a', x=1.0, y=2.0)]]"


def test_play_stops_at_the_ending_and_gives_the_digest(game):
    shown = Playback(game).advance(60, [])
    assert (shown["time"], shown["outcome"], shown["digest"]) == (2, "win", "done")


@pytest.mark.parametrize("hertz", [3, 30, 60, 144])
def test_the_frame_rate_changes_nothing(game, hertz):
    stamped = [(0.013 + step * 0.07, "a", step, 0) for step in range(25)]
    at_once = Recorder()
    Playback(at_once).advance(2, stamped)
    playback = Playback(game)
    for frame in range(2 * hertz):
        began, now = frame / hertz, (frame + 1) / hertz
        playback.advance(now, [command for command in stamped if began <= command[0] < now])
    assert game.ticks == at_once.ticks
