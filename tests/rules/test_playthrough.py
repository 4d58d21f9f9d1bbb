"""The loop and the page's clock, on a game that only notes what it is told."""

from dataclasses import replace

import pytest

from playbench.rules.board_breaker import DEFINITION
from playbench.rules.game import Command, Game, Snapshot
from playbench.rules.playthrough import Playthrough
from playbench.rules.rerun import Rerun
from playbench.worker.live import LiveGame


class Notebook(Game):
    """Two seats, of which one is on turn. It is won after 2 seconds."""

    seats = 2
    resting = False

    def __init__(self, *_):
        self.ticks = []
        self.turn = 0

    def awaits(self, seat):
        return seat == self.turn

    def step(self, commands):
        self.ticks.append(list(commands))
        self.outcome = "win" if len(self.ticks) == 20 else None
        return [{"kind": command.name} for command in commands]


class Blank:
    def encode(self, _game, events):
        return Snapshot({}, {}, events)


class Counter:
    interval = 3

    def __init__(self, *_):
        self.seen = []

    def decide(self, view):
        self.seen.append(view["ticks"])
        return [Command("a", len(self.seen))]


NOTEBOOK = replace(
    DEFINITION,
    rate=10,
    commands=("a", "b", "hold"),
    held=("hold",),
    start=Notebook,
    view=lambda game, _: {"ticks": len(game.ticks)},
    state=lambda game: [(len(game.ticks), game.turn)],
    encoder=Blank,
    figures=lambda *_: {},
)
BOTS = {"counter": Counter}


@pytest.fixture
def play():
    return Playthrough(NOTEBOOK, {"seed": 1})


def test_values_are_rounded_to_hundredths_before_the_game_sees_them(play):
    play.step([Command("a", 0.12499, -1e-9), Command("b", 1, 2)])
    assert repr([command[1:3] for command in play.game.ticks[0]]) == "[(0.12, 0.0), (1.0, 2.0)]"


@pytest.mark.parametrize("value", [float("nan"), float("inf"), 1e7, "1", None])
def test_a_senseless_value_never_reaches_the_game(play, value):
    with pytest.raises(ValueError, match="finite numbers"):
        play.step([Command("b"), Command("a", 0, value)])
    assert (play.game.ticks, play.record) == ([], [])


def test_a_misspelt_command_names_the_right_ones(play):
    with pytest.raises(ValueError, match="no command called 'c': choose one of a, b, hold"):
        play.step([Command("c")])


def test_only_the_seat_on_turn_is_obeyed_and_recorded(play):
    play.step([Command("a", seat=1), Command("b"), Command("a", seat=9)])
    assert (play.game.ticks, play.replay()["commands"]) == ([[Command("b")]], [[0, 0, "b"]])


def test_of_a_held_command_repeated_in_one_tick_the_last_is_kept(play):
    play.step([Command("hold", 1), Command("hold", 2), Command("a"), Command("a"), Command("hold", 0, 3)])
    assert play.replay()["commands"] == [[0, 0, "hold", 2], [0, 0, "a"], [0, 0, "a"], [0, 0, "hold", 0, 3]]


def test_a_bot_is_asked_on_its_turn_at_its_own_pace_and_nobody_speaks_for_it():
    play = Playthrough(NOTEBOOK, {"seed": 1, "players": ["human", "counter"]}, BOTS)
    play.step()
    play.game.turn = 1
    for _ in range(7):
        play.step([Command("b", seat=1)])
    assert play.replay()["commands"] == [[1, 1, "a", 1], [3, 1, "a", 2], [3, 1, "a", 3]]


def test_a_bot_remembers_after_a_game_is_carried_on():
    play = Playthrough(NOTEBOOK, {"seed": 1, "players": ["counter", "human"]}, BOTS)
    for _ in range(7):
        play.step()
    assert Rerun(NOTEBOOK, play.replay(), BOTS).finish().players[0].seen == [0, 3, 6]


def test_only_whole_ticks_are_played_and_only_the_first_frame_is_a_cut(play):
    game = LiveGame(play)
    first, second = game.advance(0, []), game.advance(0.39, [])
    assert (first["cut"], first["config"]["seed"], second["cut"]) == (True, 1, False)
    assert (second["time"], second["tick"], second["ticks"], second["result"]) == (0.3, 0.1, 3, None)


def test_commands_act_in_order_in_the_tick_of_their_time(play):
    frame = LiveGame(play).advance(0.35, [(0.11, "a", 0, 0, 0), (0.19, "b", 0, 0, 0), (0.21, "a", 0, 0, 0)])
    assert play.game.ticks == [[], [Command("a"), Command("b")], [Command("a")]]
    assert [event["kind"] for event in frame["events"]] == ["a", "b", "a"]


def test_a_command_waits_for_its_tick_to_end_and_a_late_one_acts_in_the_next(play):
    game = LiveGame(play)
    game.advance(0.15, [(0.12, "a", 0, 0, 0)])
    assert play.game.ticks == [[]]
    game.advance(0.25, [])
    game.advance(0.35, [(0.01, "b", 0, 0, 0)])
    assert play.game.ticks == [[], [Command("a")], [Command("b")]]


def test_a_clock_that_goes_back_replays_nothing(play):
    game = LiveGame(play)
    game.advance(0.55, [])
    assert game.advance(0.2, [])["time"] == 0.5


@pytest.mark.parametrize("time", [float("nan"), float("inf"), "soon"])
def test_a_time_must_be_finite(play, time):
    for now, commands in [(time, []), (1, [(time, "a", 0, 0, 0)])]:
        with pytest.raises(ValueError, match="finite"):
            LiveGame(play).advance(now, commands)
    assert play.game.ticks == []


def test_time_at_rest_is_not_played(play):
    play.game.resting = True
    frame = LiveGame(play).advance(600, [(300, "a", 0, 0, 0)])
    assert (frame["time"], frame["ticks"], frame["recorded"]) == (600, 1, [[0, 0, "a"]])


def test_play_stops_at_the_ending_and_gives_the_result(play):
    frame = LiveGame(play).advance(60, [])
    assert (frame["time"], frame["outcome"], frame["result"]["digest"]) == (2, "win", play.digest())


@pytest.mark.parametrize("hertz", [3, 30, 60, 144])
def test_the_frame_rate_changes_nothing_and_the_frames_add_up_to_the_replay(play, hertz):
    stamped = [(0.013 + step * 0.07, "a", step, 0, 0) for step in range(25)]
    at_once = Playthrough(NOTEBOOK, {"seed": 1})
    LiveGame(at_once).advance(2, stamped)
    game, rows = LiveGame(play), []
    for frame in range(2 * hertz):
        began, now = frame / hertz, (frame + 1) / hertz
        rows += game.advance(now, [command for command in stamped if began <= command[0] < now])["recorded"]
    assert play.game.ticks == at_once.game.ticks
    assert rows == at_once.replay()["commands"]
