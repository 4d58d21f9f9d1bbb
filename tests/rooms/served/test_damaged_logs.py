import sqlite3
from contextlib import closing

import pytest

from tests.rooms.pages import start_duel

pytestmark = pytest.mark.server


def test_a_damaged_or_newer_entry_harms_only_its_room_and_is_kept(launch, tmp_path):
    server = launch(str(tmp_path / "rooms.db"))
    damaged, newer, beheaded = (start_duel(server)[0] for _ in range(3))
    with closing(sqlite3.connect(tmp_path / "rooms.db", timeout=60, isolation_level=None)) as database:
        add = "INSERT INTO entries SELECT code, position + 1, changed, 0, ? FROM rooms WHERE code = ?"
        database.execute(add, ['{"kind":"teleported"}', damaged.code])
        database.execute(add, ['{"version":3}', newer.code])
        database.execute("UPDATE entries SET entry = x'ff' WHERE room = ?", [beheaded.code])
        log = database.execute("SELECT * FROM entries").fetchall()

        assert damaged.connect().room["stopped"]
        assert newer.connect().refusal == newer.connect().refusal == "edition"
        assert beheaded.connect().refusal == "damaged"
        assert database.execute("SELECT * FROM entries").fetchall() == log
    damaged.send("start")
    damaged.until(lambda: damaged.turn)
    assert damaged.began["match"] == 2
    assert "damaged or unknown entry" in server.log.read_text()
