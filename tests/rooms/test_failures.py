"""Each of these strikes in mid-match. A fault in the rules loses that match, and no other loses a shot."""

import json
import shutil
import sqlite3
from types import SimpleNamespace
from urllib.error import HTTPError

import pytest
from msgspec.json import encode
from websockets.exceptions import ConnectionClosed

from playbench.rooms.entries import Opened, Played, Started
from playbench.rooms.history import History
from playbench.rooms.lobby import Lobby
from playbench.rooms.presence import SILENCE, Note, Presence
from playbench.rooms.protocol import VERSION
from playbench.rooms.room import GRACE, LINGER
from playbench.rooms.sqlite_store import SqliteStore
from tests.rooms.loops import run_apart
from tests.rooms.pages import Page, shots, socket_to, start_duel, take_turn
from tests.site.test_serve import get


def agree(*pages):
    for page in pages:
        page.catch_up()
    return len({(page.game.play.tick, page.game.play.digest()) for page in pages}) == 1


def test_a_reload_returns_to_the_seat_and_lets_go_of_its_controls(server):
    host, guest = start_duel(server)
    take_turn(host, guest)
    guest.watch_flight()
    guest.catch_up()
    guest.play(0.5, ("charge",))
    host.until(lambda: host.horizon == guest.game.play.tick)
    guest.drop()
    guest = Page(server, host.code, secret=guest.secret)
    assert guest.draw()["state"]["phase"] == "aiming"
    take_turn(guest, host)
    assert shots(host) == [0, 1]
    assert agree(host, guest)


def test_a_shot_fired_while_cut_off_arrives_once_and_as_it_was_released(server):
    host, guest = start_duel(server)
    host.play(0.25, ("elevation", 60))
    host.drop()
    host.play(3.5, ("charge",), connected=False)
    released = host.play(0.25, ("fire",), connected=False)["state"]["charge"]
    host.connect().flush()
    guest.see_turn_end()
    assert guest.draw(0)["cut"]
    assert guest.frame["state"]["tanks"][0]["elevation"] == 60
    host.see_turn_end()
    assert released == 63
    assert shots(guest) == [0]
    assert agree(host, guest)


def test_a_killed_server_carries_on_where_it_was(launch, place):
    server = launch(place)
    host, guest = start_duel(server, timer=45)
    take_turn(host, guest)
    server.kill()
    guest.watch_flight()
    guest.shoot(connected=False)
    server.clock.advance(600)
    server.start()
    guest.connect()
    host.connect()
    guest.flush()
    for page in (host, guest):
        page.see_turn_end()
    assert shots(host) == [0, 1]
    assert agree(host, guest)


def test_two_processes_play_each_timer_and_ai_turn_once_and_outlive_each_other(launch, shared_redis):
    first, second = launch(shared_redis.address), launch(shared_redis.address)
    host, guest = start_duel(first, second, timer=45, bot="easy")
    for page in (host, guest):
        page.until(lambda page=page: page.online == [1, 2])
    guest.send("emote", face="wave")
    assert host.next("emoted")["member"] == guest.id

    def everyone_sees_a_turn_after(seconds):
        first.clock.advance(seconds)
        for page in (host, guest):
            page.see_turn_end()

    take_turn(host, guest)
    everyone_sees_a_turn_after(guest.turn["endsIn"] + 2)
    everyone_sees_a_turn_after(host.turn["beginsIn"])
    assert shots(host) == shots(guest) == [0, 2]
    assert [command.name for _, command in host.game.play.record].count("pass") == 1

    first.kill()
    host.watch_flight()
    first.clock.advance(SILENCE)
    guest.until(lambda: guest.online == [2])
    take_turn(host.connect(second), guest)
    assert shots(guest) == [0, 2, 0]
    assert agree(host, guest)

    first.start()
    first.clock.advance(1)
    assert Page(first, host.code, secret=guest.secret).id == guest.id
    assert guest.next("refused")["reason"] == "elsewhere"


def test_a_process_that_takes_a_room_up_knows_who_is_in_it_and_what_time_they_have(launch, shared_redis):
    first, second = launch(shared_redis.address), launch(shared_redis.address)
    host, guest = start_duel(first, timer=45)
    watchers = [Page(first, host.code) for _ in range(19)]
    # The page gives up on a process that has yet to make the island, and goes to one that has it.
    with socket_to(second) as abandoned:
        hello = {"version": VERSION, "editions": [host.began["config"]["edition"]], "nickname": ""}
        abandoned.send(json.dumps({"kind": "hello", "room": host.code, "secret": guest.secret, **hello}))
    first.clock.advance(1)
    guest.connect()
    watchers.append(Page(second, host.code))
    assert (watchers[-1].room["host"], len(watchers[-1].online)) == (host.id, 22)
    assert Page(second, host.code).refusal == "full"
    guest.send("emote", face="wave")
    assert watchers[-1].next("emoted")["member"] == guest.id

    for page in (host, guest, *watchers):
        assert page.refused("emote", face="this ends the connection") == "nonsense"
    for server in (first, second):
        assert Page(server, host.code, editions=[]).refusal == "edition"
    first.clock.advance(LINGER - 1)
    assert host.connect(first).turn["endsIn"] == GRACE
    first.clock.advance(5)
    assert guest.connect(second).turn["endsIn"] == GRACE - 5


@pytest.mark.parametrize(("age", "attended_since"), [(SILENCE - 1, 100), (SILENCE, 1000)])
def test_a_dead_process_s_last_note_takes_no_grace_from_a_turn(age, attended_since):
    presence = Presence("restarted")
    presence.add(SimpleNamespace(member=1, came=1000), 1000)
    presence.hear(Note("killed", at=1010 - age, online={1: 100}, since=100), 1010)
    assert presence.attended_since == attended_since


def waits_then_carries_on(server, stop, restore):
    host, guest = start_duel(server)
    take_turn(host, guest)
    guest.catch_up()
    stop()
    guest.watch_flight()
    guest.shoot(connected=False)
    assert Page(server).refusal == guest.connect().refusal == "waiting"
    assert host.next("refused")["reason"] == "waiting"
    with pytest.raises(HTTPError, match="503"):
        get(server.port, "healthz")
    restore()
    assert get(server.port, "healthz") == b"ok\n"
    host.connect()
    guest.connect().flush()
    for page in (host, guest):
        page.see_turn_end()
    assert shots(host) == [0, 1]
    assert agree(host, guest)
    assert "Rooms are waiting for their store" in server.log.read_text()


def test_rooms_wait_while_redis_is_down(launch, own_redis):
    server = launch(own_redis.address)
    waits_then_carries_on(server, own_redis.kill, own_redis.start)
    assert own_redis.password not in server.log.read_text()


def test_rooms_wait_while_sqlite_is_locked(launch, tmp_path):
    server = launch(str(tmp_path / "rooms.db"))
    other = sqlite3.connect(tmp_path / "rooms.db", timeout=60, isolation_level=None)
    waits_then_carries_on(server, lambda: other.execute("BEGIN IMMEDIATE"), other.close)


def test_a_room_that_redis_has_forgotten_is_unknown(launch, own_redis, tmp_path):
    host = Page(launch(own_redis.address))
    assert Page(host.server, host.code, editions=[]).refusal == "edition"
    own_redis.kill()
    shutil.rmtree(tmp_path / "appendonlydir", ignore_errors=True)
    (tmp_path / "appendonly.aof").unlink(missing_ok=True)
    own_redis.start()
    with pytest.raises(ConnectionClosed):
        while True:
            host.refused("sit", chair=1)
    assert host.connect().refusal == "no-room"


def test_an_entry_that_the_rules_cannot_play_stops_its_match_and_the_room_stays(launch, tmp_path):
    file = str(tmp_path / "rooms.db")
    server = launch(file)
    host, guest = start_duel(server)
    server.kill()
    store, senseless = SqliteStore(file), Played(server.clock(), "player", 1, [[0, 0, "explode"]])
    position, last = run_apart(store.read(host.code, 0))[-1]
    assert run_apart(store.append(host.code, position + 1, encode(senseless), False, last))
    server.start()
    assert host.connect().room["stopped"]
    assert guest.connect().online == [1, 2]
    assert not guest.turn
    host.send("start")
    guest.until(lambda: guest.turn)
    assert guest.began["match"] == 2
    assert "There is no command called 'explode'" in server.log.read_text()
    server.log.write_text("")


def against_the_ai(**config):
    lobby, usual, members = Lobby.empty("first").joined_by("", "", (), True).filling(1, "easy").next_match()
    return History(Started(0, lobby, {**usual, **config}, members))


def test_an_island_that_the_rules_cannot_make_stops_its_match():
    history = against_the_ai(seed=-1)
    assert history.lobby.stopped
    assert not history.running


def test_an_ai_that_fails_stops_its_match(monkeypatch):
    history = against_the_ai(players=["easy", "easy"])
    history.referee.members = [0, 0]
    monkeypatch.setattr("playbench.bots.crazy_tanks.pilot.Pilot.decide", lambda *_: 1 / 0)
    with pytest.raises(StopIteration) as ending:
        next(history.overdue(history.referee, 0, 0))
    assert type(ending.value.value) is Opened
    assert ending.value.value.lobby.stopped
