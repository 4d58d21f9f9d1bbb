"""Rooms that a release stored, and what its pages showed of them."""

import gzip
import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from playbench.online.odd_arms import OddArmsOnline
from playbench.rooms.requests import answer
from playbench.rooms.room import rebuild
from playbench.rooms.server.connection import encode
from tests.rooms.logs import room_of
from tests.rooms.pages import OPEN_SOCKETS, Page, shots, take_turn
from tests.rooms.servers import Clock, RoomServer


@pytest.mark.server
def test_a_released_room_plays_on(tmp_path):
    """Host and Guest have fired one shot each."""
    store = shutil.copy(Path(__file__).with_name("rooms.sqlite"), tmp_path)
    with closing(sqlite3.connect(store)) as database:
        [(code,)] = database.execute("SELECT code FROM rooms")
    server = RoomServer(tmp_path, store, Clock(tmp_path / "clock"))
    try:
        with OPEN_SOCKETS:
            host, guest = (Page(server, code, secret=digit * 32) for digit in "12")
            for page in (host, guest):
                page.until(lambda page=page: page.turn and page.horizon)
            assert [member["nickname"] for member in guest.room["members"]] == ["Host", "Guest"]
            take_turn(host, guest)
            assert shots(guest) == [0, 1, 0]
    finally:
        server.stop()


@pytest.mark.parametrize("stage", ["lobby", "match", "result"])
def test_a_released_log_gives_the_room_that_it_gave(stage):
    """Between them, they have every kind of entry, and turns by a person, the timer, an AI and a stand-in."""
    stored = json.loads(gzip.decompress(Path(__file__).with_name("rooms.json.gz").read_bytes()))[stage]
    room = room_of(*map(str.encode, stored["log"]))
    attendance = room.attendance([1], 0)
    state = room.state(attendance, 0)
    assert [member["nickname"] for member in state["members"]] == stored["nicknames"]
    assert [one["wins"] for one in state["members"] + state["slots"]] == stored["wins"]
    if stored["tanks"]:
        tanks = room.pacing.match.play.game.field.tanks
        assert [[*tank.position, tank.armour] for tank in tanks] == stored["tanks"]
    if stage == "match":
        assert (state["turn"]["standIns"], state["turn"]["timeouts"]) == ([], [0, 2, 0])
    else:
        setup = answer(room, {"kind": "start"}, 1, attendance, 0).config["setup"]
        assert (setup["rules"], sorted(setup["tanks"])) == ("high-tide", ["bolt", "ember", "jade"])


def test_a_volley_is_taken_up_in_mid_round():
    """One round has launched. In the next, the AI and the guest are ready, and the host has driven."""
    stored = json.loads(Path(__file__).with_name("volley-room.json").read_text("utf-8"))
    room = room_of(*map(str.encode, stored["log"]))
    pacing = room.running
    assert pacing.match.play.digest() == stored["digest"]
    assert room.state(room.attendance([1], 0), 0)["turn"]["awaited"] == stored["awaited"]
    assert pacing.with_secrets({}, 1)["sealed"] == stored["sealed"]


def test_a_real_time_match_is_taken_up_where_it_was_saved():
    stored = json.loads(Path(__file__).with_name("real-time-room.json").read_text("utf-8"))
    pacing = rebuild({"odd-arms": OddArmsOnline()}, [entry.encode() for entry in stored["log"]]).running
    record = json.loads(encode(pacing.match.last_part(0)))
    assert (pacing.keeper, record["until"]) == ("b", 60)
    assert record["rows"] == [[0, 0, "move", 1], [40, 1, "move", 0, -0.5], [0, 1, "dash"]]
