"""A page's own side of a room, against a room's pacing with a slow and uneven line between them."""

from random import Random

import pytest
from msgspec import json

from playbench.rules.crazy_tanks import DEFINITION
from playbench.rules.playthrough import Playthrough
from playbench.worker.live import LiveGame
from playbench.worker.shared import SharedGame
from tests.rooms.logs import duel

CONFIG = {"edition": DEFINITION.newest_edition, "seed": 5, "setup": {"tanks": ["jade", "bolt"]}}
FRAME = 1 / 60
TURN = {
    10: ("drive", 0.6, 0.8),
    70: ("drive", 0, 0),
    80: ("turn", 1, 0.2),
    140: ("turn", 0, 0),
    **{frame: ("elevation", frame - 110, 0) for frame in range(150, 180, 2)},
    260: ("charge", 0, 0),
    417: ("fire", 0, 0),
}


class Table:
    """Two pages and their room. Each message takes 150 ms, give or take 50, and none overtakes another."""

    def __init__(self):
        self.room = duel(**CONFIG)
        self.pacing, self.play = self.room.pacing, self.room.pacing.match.play
        self.pages = [SharedGame(DEFINITION, CONFIG, [seat], ["cancel", "drive", "turn"]) for seat in (0, 1)]
        self.frames, self.moves, self.now = [[], []], 0, 0.0
        self._lines, self._jitter, self._due = [[], [], []], Random(1), 0.0
        self._post([0, 1], json.decode(json.encode(self.pacing.match.last_part(0))))

    def frame(self, commands=()):
        self.now += FRAME
        for move in self._arrived(2):
            played = self.pacing.accept(move, 1, self.room.attendance((), 0), self.now)
            for batch in filter(None, self.room.apply(played, 0, self.now)):
                self._post([0, 1], batch)
        for seat, page in enumerate(self.pages):
            heard = self._arrived(seat)
            self._due = self.now + heard[-1]["lead"] if heard else self._due
            link = {"heard": heard, "lead": max(0, self._due - self.now), "connection": 1}
            self.frames[seat].append(frame := page.share(self.now, () if seat else commands, link))
            if frame["move"]:
                self.moves += 1
                self._post([2], frame["move"])

    def _post(self, lines, message):
        for line in lines:
            self._lines[line].append((self.now + self._jitter.uniform(0.1, 0.2), message))

    def _arrived(self, line):
        messages = self._lines[line]
        count = next((index for index, (at, _) in enumerate(messages) if at > self.now), len(messages))
        return [messages.pop(0)[1] for _ in range(count)]


def stamped(frame):
    return [(frame * FRAME, *TURN[frame], 0)] if frame in TURN else []


@pytest.fixture(scope="module")
def table():
    table = Table()
    for frame in range(1800):
        table.frame(stamped(frame))
    return table


def test_ones_own_turn_is_frame_for_frame_what_it_is_offline(table):
    offline, now = LiveGame(Playthrough(DEFINITION, CONFIG)), 0.0
    for index, frame in enumerate(table.frames[0]):
        now += FRAME
        assert frame["state"] == offline.advance(now, stamped(index))["state"]
    assert table.frames[0][-1]["state"]["seat"] == 1


def test_the_rival_sees_it_soon_and_without_a_stall_or_a_jump(table):
    ticks = [frame["ticks"] for frame in table.frames[1]]
    first = next(index for index, tick in enumerate(ticks) if tick)
    assert (first - 10) * FRAME < 0.8
    assert {
        after - before for before, after in zip(ticks[first:], ticks[first + 1 : first + 170], strict=False)
    } <= {1, 2, 3}
    assert sum(frame["cut"] for frames in table.frames for frame in frames) == 2
    assert table.pages[1].play.digest() == table.pages[0].play.digest() == table.play.digest()
    assert table.moves < 6.5 * 417 * FRAME


def test_a_page_whose_game_has_gone_wrong_is_rebuilt_from_the_record():
    table = Table()
    table.pages[1].play.game.field.tanks[0].armour -= 1
    for frame in range(200):
        table.frame([(0, "pass", 0, 0, 0)] if frame == 0 else [])
    assert sum(frame["cut"] for frame in table.frames[1]) == 2
    assert table.pages[1].play.digest() == table.play.digest()
    assert not table.frames[1][-1]["disagrees"]


def test_rules_that_differ_from_the_rooms_are_found_out():
    page = SharedGame(DEFINITION, CONFIG, [0], [])
    batch = {"since": 0, "until": 0, "rows": [], "digest": [0, "another release's"]}
    assert page.share(0, (), {"heard": [batch], "lead": 0, "connection": 1})["disagrees"]


def test_a_jump_splits_a_turn_but_not_its_timer():
    table = Table()
    for holder in (table, *table.pages):
        holder.play.game.field.tanks[0].jumps = 1
    turn = table.room.state(table.room.attendance((), 0), 0)["turn"]
    for frame in range(300):
        command = {0: ("jump", 0, 0), 200: ("elevation", 70, 0)}.get(frame)
        table.frame([(frame * FRAME, *command, 0)] if command else [])
    assert "jump" in {frame["state"]["phase"] for frame in table.frames[1]}
    assert table.frames[1][-1]["state"]["tanks"][0]["elevation"] == 70
    assert table.room.state(table.room.attendance((), 0), 0)["turn"] == turn
    assert sum(frame["cut"] for frames in table.frames for frame in frames) == 2


def fired_while_cut_off():
    """The page, and its frames for ten seconds."""
    page, link = SharedGame(DEFINITION, CONFIG, [0], []), {"heard": [], "lead": 0, "connection": 0}
    commands = [(0, "elevation", 60, 0, 0), (0.5, "charge", 0, 0, 0), (2, "fire", 0, 0, 0)]
    return page, [page.share(step / 2, () if step > 1 else commands, link) for step in range(1, 21)]


def test_no_shell_leaves_the_barrel_until_the_room_has_the_shot():
    page, frames = fired_while_cut_off()
    assert (frames[-1]["held"], frames[-1]["state"]["phase"]) == (True, "windup")
    assert "launch" not in {event["kind"] for frame in frames for event in frame["events"]}
    *_, draft = filter(None, (frame["draft"] for frame in frames))
    frame = page.share(10.25, (), {"heard": [draft], "lead": 0, "connection": 1})
    assert (frame["held"], frame["cut"], frame["state"]["phase"]) == (False, False, "flight")


@pytest.mark.parametrize(
    ("until", "rows", "restored"),
    [
        (0, [], True),
        (30, [[0, 0, "elevation", 60]], True),
        (30, [[0, 0, "elevation", 20]], False),
        (1, [[0, 0, "pass"]], False),
    ],
    ids=["none sent", "some sent", "played elsewhere", "timed out"],
)
def test_a_reloaded_page_sends_its_shot_unless_the_match_has_gone_another_way(until, rows, restored):
    *_, draft = filter(None, (frame["draft"] for frame in fired_while_cut_off()[1]))
    page = SharedGame(DEFINITION, CONFIG, [0], [])
    heard = [{"since": 0, "until": until, "rows": rows}]
    moves = [page.share(0, (), {"heard": heard, "lead": 0, "connection": 1, "draft": draft})["move"]]
    moves.append(page.share(0, (), {"heard": [], "lead": 0, "connection": 1})["move"])
    sent = [row[2] for move in filter(None, moves) for row in move["rows"]]
    assert sent[-2:] == (["charge", "fire"] if restored else [])
