"""The pages' side, against the room's own timekeeper over simulated lines."""

import pytest

from benchmarks.rooms.simulated import FRAME, SimulatedRoom
from playbench.netplay.game import RealTimeGame
from playbench.netplay.odd_arms import HeroPrediction
from playbench.rooms.limits import Limits
from playbench.rules.game import HUMAN, Command
from playbench.rules.odd_arms import DEFINITION
from playbench.rules.odd_arms.arena.shapes import Shape
from playbench.rules.playthrough import Playthrough
from playbench.rules.replay import rows_of

SETUP = {"friends": ["frog"]}
CONFIG = {"setup": SETUP, "seed": 1}


def run(room, seconds):
    for _ in range(round(seconds / FRAME)):
        room.frame()


@pytest.fixture
def room():
    """A second into its match."""
    room = SimulatedRoom(SETUP, 1, [HUMAN, HUMAN], round_trip=0.15, jitter=0.03)
    run(room, 4.2)
    return room


def test_ones_hero_answers_in_the_next_frame_and_stops_where_the_room_puts_it(room):
    page, true = room.pages[1], room.pacing.match.play.game.players[1].hero
    start = true.x
    page.commands.append(Command("move", 1))
    room.frame()
    assert page.prediction.hero.x > start == true.x
    run(room, 0.5)
    page.commands.append(Command("move"))
    room.frame()
    stopped = page.prediction.hero.x
    run(room, 0.5)
    assert true.x == pytest.approx(stopped, abs=0.25)
    assert page.prediction.hero.x == true.x


def test_a_line_that_grows_slower_is_followed(room):
    page = room.pages[0]
    page.up.delay = page.down.delay = 0.2
    for turn in range(30):
        if turn in (4, 20):
            worst, page.corrections = max(page.corrections), []
        page.commands.append(Command("move", turn % 2 * 2 - 1))
        run(room, 0.25)
    assert max(page.corrections) < 0.5 and worst > 0


def test_the_world_is_shown_evenly_and_little_later_than_it_arrives(room):
    play, ticks = room.pages[0].game.stream.play, []
    for _ in range(300):
        before = play.tick
        room.frame()
        ticks.append(play.tick - before)
    assert ticks.count(1) >= 290
    assert room.pacing.match.play.tick - play.tick <= 9


def test_a_stick_that_never_rests_stays_within_the_rooms_limits_and_delays_no_press(room):
    sent, before = [], room.bytes_to_a_page
    for frame in range(300):
        for page in room.pages:
            page.commands += [Command("move", frame / 400, -0.37), *[Command("dash")] * (frame % 50 == 49)]
        room.frame()
        sent.append(room.pages[0].game.outgoing)
        assert frame % 50 != 49 or ("dash", 0, 0) in sent[-1]["commands"]
    assert 90 < len([*filter(None, sent)]) < 5 * Limits().messages.per_second
    assert room.bytes_to_a_page - before < 5 * 10_000


class Page:
    """It is fed batches by hand, from a game that stands for the room's."""

    def __init__(self, **setup):
        self.game = RealTimeGame(DEFINITION, {**CONFIG, "setup": SETUP | setup}, 1, HeroPrediction)
        self.now = 0.0
        self.progress = []

    def frame(self, *heard, commands=(), away=False):
        self.now += 0.1
        link = {"heard": heard, "connection": 1, "time": self.now, "away": away}
        while "progress" in (frame := self.game.frame(self.now, commands, link)):
            self.progress.append(frame["progress"])
            link["heard"] = commands = ()
        return frame


def record(ticks, *first):
    play = Playthrough(DEFINITION, {**CONFIG, "tuning": {}})
    for tick in range(ticks):
        play.step(first * (not tick))
    batch = {"since": 0, "until": ticks, "rows": list(rows_of(play.record))}
    return batch | ({"digest": (600, play.checkpoints[0])} if play.checkpoints else {})


def test_a_late_page_reports_its_progress_and_then_cuts_to_the_present():
    page = Page()
    frame = page.frame(record(1000))
    assert (page.progress, frame["ticks"], frame["cut"], frame["disagrees"]) == ([0.9], 1000, True, False)


@pytest.mark.parametrize("again", [(150,), (200, Command("dash"))])
def test_a_page_that_has_played_what_the_room_has_lost_goes_back(again):
    page = Page()
    page.frame(record(200))
    frame = page.frame(record(*again))
    assert (frame["ticks"], frame["cut"], len(page.game.stream.play.record)) == (
        again[0],
        True,
        len(again) - 1,
    )


def test_a_page_that_misses_a_checkpoint_is_rebuilt_and_gives_up_only_if_that_fails():
    page, whole = Page(), record(600)
    page.frame(record(595))
    page.game.stream.play.game.players[0].hero.x += 1
    page.frame({**whole, "since": 595})
    assert page.frame()["cut"] and page.game.stream.play.digest() == whole["digest"][1]
    assert not page.frame()["disagrees"]

    page = Page()
    page.frame({**whole, "digest": (600, "another")})
    assert [page.frame()["disagrees"] for _ in range(2)] == [False, True]


def test_a_player_who_returns_takes_up_what_they_hold():
    page = Page()
    page.frame(commands=[(0, "move", 1, 0, 1)])
    assert page.frame(away=True)["outgoing"]["away"]
    assert page.frame()["outgoing"]["commands"] == [("move", 1, 0)]
    assert page.frame({"since": 0, "until": 0, "rows": [], "standIns": [1]})["outgoing"]["commands"]


def test_a_dash_is_heard_once_and_at_the_press():
    page, dash = Page(), {"kind": "dash", "seat": 1}
    page.frame({"since": 0, "until": 2, "rows": [], "acks": [(1, 100, 10)]})
    page.frame()
    pressed = page.frame(commands=[(0, "dash", 0, 0, 1)])
    sent, hero = pressed["outgoing"], pressed["state"]["party"]["friends"][0]["hero"]
    assert dash in pressed["events"] and hero["dashing"]
    batch = {
        "since": 2,
        "until": 60,
        "rows": [[sent["tick"] - 2, 1, "dash"]],
        "acks": [(1, sent["sent"], 20)],
    }
    later = [page.frame(batch), *(page.frame() for _ in range(8))]
    assert later[-1]["ticks"] > sent["tick"]
    assert not any(dash in frame["events"] for frame in later)


def test_warnings_and_projectiles_are_drawn_at_the_heros_own_tick():
    page = Page(mode="night")
    page.frame({"since": 0, "until": 2, "rows": [], "acks": [(1, 100, 10)]})
    world = page.game.stream.play.game.world
    harmful = next(name for name, kind in world.projectiles.types.items() if kind.damage)
    world.projectiles.launch(harmful, 3.0, 0.0, 0.0, begins=-60, seconds=9)
    hazard = world.hazards.warn("red-circle", Shape("circle", 0.0, 0.0, 1.0), world.tick, fuse=1.0)
    frame, lead = page.frame(), page.game.prediction.lead
    assert lead > 5
    assert frame["state"]["warnings"][0]["progress"] == pytest.approx(hazard.progress(world.tick) + lead / 60)
    flown = lead * world.projectiles.moving[0].stride
    assert list(frame["arrays"]["projectiles"][1:3]) == pytest.approx([3, flown])
