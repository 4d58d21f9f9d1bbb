"""A room store that a release wrote: Host and Guest have fired one shot each."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.rooms.pages import OPEN_SOCKETS, Page, shots, take_turn
from tests.rooms.servers import Clock, RoomServer


@pytest.mark.server
def test_a_released_room_plays_on(tmp_path):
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
