"""A room as its log tells it, whatever the log holds."""

from types import SimpleNamespace

import pytest
from msgspec import json
from msgspec.structs import replace

from playbench.rooms import requests
from playbench.rooms.limits import Limits
from playbench.rooms.lobby import Slot
from playbench.rooms.log.entries import LobbyChanged, TicksPlayed
from playbench.rooms.log.reader import UnreadableError, without_gaps
from playbench.rooms.protocol import RefusalError
from playbench.rooms.room import RECENT_ENTRIES, Room
from playbench.rooms.server.presence import SILENCE, Note, Presence
from playbench.rules.playthrough import Playthrough
from tests.rooms.logs import TANKS, duel, room_of, started

PASS = TicksPlayed(1, "player", 1, [[0, 0, "pass"]])
OLD_PASS = {"kind": "played", "at": 1, "by": "player", "until": 1, "rows": [[0, 0, "pass"]]}


def turn_of(room, now=0):
    return room.state(room.attendance((1, 2), 0), now).get("turn")


def apply(room, entry):
    text = json.encode(entry)
    list(room.apply(entry, len(text), entry.at))
    return text


@pytest.mark.parametrize(
    "entry",
    [
        b"",
        b"\xff\0",
        b"[]",
        json.encode(PASS)[:-9],
        b'{"kind":"teleported","at":1}',
        b'{"kind":"arranged","at":1,"lobby":7}',
        json.encode({**OLD_PASS, "version": 2}),
        json.encode({**OLD_PASS, "version": "1"}),
        replace(PASS, rows=[[0, 0, "explode"]]),
        replace(PASS, rows=[[0, 1, "pass"]]),
        replace(PASS, until=0),
        replace(PASS, until=10**12, rows=[]),
        started(),
    ],
    ids=lambda entry: ascii(entry)[:60],
)
def test_an_entry_that_cannot_be_played_stops_its_match_and_the_room_and_its_log_stay(entry):
    room = room_of(started(), entry, PASS)
    assert (room.lobby.stopped, room.pacing, bool(room.fault)) == (True, None, True)
    assert not requests.join(room, "third", "", (), Limits(), 2).whole
    assert requests.answer(room, {"kind": "start"}, 1, room.attendance([1], 0), 2).lobby.matches == 2


def test_a_missing_entry_is_not_passed_over():
    drive = json.encode(TicksPlayed(1, "player", 9, []))
    assert room_of(*without_gaps([(4, json.encode(started())), (5, drive)], 4)).running
    assert room_of(*without_gaps([(4, json.encode(started())), (6, drive)], 4)).lobby.stopped


@pytest.mark.parametrize(
    ("log", "reason"),
    [
        ([started(), json.encode(PASS).replace(b'"version":2', b'"version":3')], "edition"),
        ([b'{"version":3}'], "edition"),
        ([json.encode(started()).replace(b'"first"', b'"tenth"')], "edition"),
        ([json.encode(started()).replace(b"crazy-tanks", b"chess")], "edition"),
        ([json.encode(started())[:-1]], "damaged"),
        ([PASS], "damaged"),
    ],
)
def test_a_room_that_this_server_cannot_read_is_refused_with_the_cause(log, reason):
    with pytest.raises(UnreadableError, match=reason):
        room_of(*log)


def test_an_island_that_the_rules_cannot_make_stops_its_match():
    room = duel(seed=-1)
    assert room.lobby.stopped
    assert not room.running


def test_entries_from_a_clock_that_was_ahead_hold_no_turn_back():
    room = room_of(started(at=5000), PASS)
    assert 45 <= turn_of(room, 1)["endsIn"] < 47
    room = room_of(started(at=5000))
    room.rewind_to(1)
    assert turn_of(room, 1) == turn_of(room_of(started(at=1)), 1)


def test_slots_may_be_any_number_with_any_chassis_and_a_win_goes_to_its_slot():
    lobby = started().lobby
    slots = [
        Slot({**slot.picks, "tank": "bolt"}, *player)
        for slot, player in zip(lobby.slots, [(1,), (0, "easy"), (), (2,), (0, "hard")], strict=False)
    ]
    room = Room(TANKS, requests.start(TANKS, replace(lobby, slots=tuple(slots)), 0))
    match = room.pacing.match
    assert (match.play.config["setup"]["tanks"], match.members) == (["bolt"] * 4, [0, 2, 0, 1])
    match.play.game.outcome_for = lambda seats: "win" if seats[0] in (1, 2) else "loss"
    lobby = room.lobby.won_by(match.winning_slots())
    assert [one.wins for one in (*lobby.members, *lobby.slots)] == [0, 1, 0, 0, 0, 0, 1]


def test_the_longest_nicknames_leave_room_for_all_the_joins_of_a_match():
    room, limits, size = duel(), Limits(), 0
    for number in range(limits.joins):
        entry = requests.join(room, f"{number:064}", "👩🏽‍❤️‍💋‍👨🏿" * 16, (), limits, 1)
        assert isinstance(entry, LobbyChanged)
        size += len(apply(room, entry))
    assert len(room.lobby.members) == 22
    assert size < limits.lobby_bytes
    with pytest.raises(RefusalError, match="full"):
        requests.join(room, "one more", "", (), limits, 1)
    assert duel(nicknames=[room.lobby.members[-1].nickname] * 2).running


def test_a_long_match_is_rebuilt_with_few_digests_and_sent_in_parts(monkeypatch):
    monkeypatch.setattr("playbench.rooms.room.RECENT_ENTRIES", recent := RECENT_ENTRIES // 100)
    monkeypatch.setattr("playbench.rooms.match.match.PART_BYTES", 200)
    room, log = duel(), [started()]
    for turn in range(10 * recent):
        log.append(
            apply(room, TicksPlayed(1, "player", room.pacing.match.play.tick + 1, [[0, turn % 2, "pass"]]))
        )
    digests, digest = [], Playthrough.digest
    monkeypatch.setattr(Playthrough, "digest", lambda play: digests.append(play.tick) or digest(play))
    match, rebuilt = room.pacing.match, room_of(*log).pacing.match
    assert len(digests) == recent + 1
    assert json.encode(rebuilt.last_part(0)) == json.encode(match.last_part(0))
    parts = [json.decode(text)["rows"] for text in (*rebuilt.parts, json.encode(rebuilt.last_part(0)))]
    assert len(parts) > 5
    assert sum(map(len, parts)) == 10 * recent


@pytest.mark.parametrize(("age", "attended_since"), [(SILENCE - 1, 100), (SILENCE, 1000)])
def test_a_dead_process_s_last_note_takes_no_grace_from_a_turn(age, attended_since):
    presence = Presence("restarted")
    presence.add(SimpleNamespace(member=1, said_hello_at=1000), 1000)
    presence.hear(Note("killed", at=1010 - age, online={1: 100}, since=100), 1010)
    assert presence.attended_since == attended_since
