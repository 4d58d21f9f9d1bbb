"""Each of these strikes in mid-match, and none loses a shot."""

import json
import os
import shutil
import signal
import sys
from pathlib import Path
from urllib.error import HTTPError

import pytest
from websockets.exceptions import ConnectionClosed

from playbench.rooms.protocol import VERSION
from playbench.rooms.server.presence import SILENCE
from playbench.rooms.server.runner import GRACE, LINGER
from tests.rooms.pages import Page, agree, shots, socket_to, start_duel, take_turn
from tests.site.test_serve import get

pytestmark = pytest.mark.server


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


def test_a_killed_server_carries_on_where_it_was(launch, store_address):
    server = launch(store_address)
    host, guest = start_duel(server, timer=45)
    take_turn(host, guest)
    server.kill()
    guest.watch_flight()
    guest.shoot(connected=False)
    server.clock.advance(600)
    server.start()
    # The page was reloaded meanwhile.
    guest = Page(server, host.code, secret=guest.secret, draft=guest.draft)
    host.connect()
    guest.flush()
    for page in (host, guest):
        page.see_turn_end()
    assert shots(host) == [0, 1]
    assert agree(host, guest)


@pytest.mark.skipif(os.name == "nt", reason="Windows cannot stop a process by a signal.")
def test_a_server_that_was_frozen_past_the_timer_still_takes_the_shot(launch):
    server = launch(stall_seconds=50)
    host, guest = start_duel(server, timer=45)
    os.kill(server.pid, signal.SIGSTOP)
    host.shoot(connected=False)
    server.clock.advance(300)
    os.kill(server.pid, signal.SIGCONT)
    guest.until(lambda: guest.turn["endsIn"] == GRACE)
    host.connect().flush()
    guest.see_turn_end()
    assert (shots(guest), guest.turn["timeouts"]) == ([0], [0, 0])


def test_no_jump_of_the_system_clock_moves_a_timer_or_ends_a_room(launch, store_address):
    server = launch(store_address)
    host, guest = start_duel(server, timer=45)
    for days, restarts in [(30, False), (-60, False), (400, True), (-800, True)]:
        page, other = (host, guest) if host.turn["seat"] == 0 else (guest, host)
        if restarts:
            server.kill()
        server.clock.jump(days * 24 * 3600)
        if restarts:
            server.start()
            other.connect()
        assert 0 < page.connect().turn["endsIn"] < 100
        page.watch_flight()
        page.catch_up()
        page.play(0.25, ("pass",))
        for each in (page, other):
            each.see_turn_end()
    assert host.turn["timeouts"] == [0, 0]


def test_two_processes_play_each_timer_and_ai_turn_once_and_outlive_each_other(launch, shared_redis):
    first, second = launch(shared_redis.address), launch(shared_redis.address)
    host, guest = start_duel(first, second, timer=45, bot="easy")
    for page in (host, guest):
        page.until(lambda page=page: page.online == [1, 2])
    guest.send("emote", face="wave")
    assert host.next("emoted")["member"] == guest.id

    take_turn(host, guest)
    first.clock.advance(guest.turn["endsIn"] + 2)
    # The process that loses the race may hear of the timer's pass and of the AI's turn at once.
    host.until(lambda: host.turn["seat"] != 1)
    if host.turn["seat"] == 2:
        first.clock.advance(host.turn["beginsIn"])
    for page in (host, guest):
        page.until(lambda page=page: page.turn["seat"] == 0)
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
        hello = {
            "version": VERSION,
            "game": "crazy-tanks",
            "editions": [host.began["config"]["edition"]],
            "nickname": "",
        }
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


def test_rooms_wait_when_their_file_is_deleted_and_lose_nothing(launch, tmp_path):
    server = launch(str(tmp_path / "data/rooms.db"))

    def restart():
        server.kill()
        server.start()

    waits_then_carries_on(server, lambda: shutil.rmtree(tmp_path / "data"), restart)


@pytest.mark.skipif(sys.platform != "linux", reason="It finds the helper processes in /proc.")
def test_a_frozen_helper_process_fails_the_health_check_and_is_replaced(launch):
    server = launch(helper_seconds=1)

    def helpers():
        return Path(f"/proc/{server.pid}/task/{server.pid}/children").read_text().split()

    def freeze_helpers():
        for helper in helpers():
            os.kill(int(helper), signal.SIGSTOP)

    start_duel(server)
    freeze_helpers()
    assert start_duel(server)[0].turn
    freeze_helpers()
    with pytest.raises(HTTPError, match="503"):
        get(server.port, "healthz")


def test_a_room_that_redis_has_forgotten_is_unknown(launch, own_redis, tmp_path):
    host = Page(launch(own_redis.address))
    assert Page(host.server, host.code, editions=[]).refusal == "edition"
    own_redis.kill()
    shutil.rmtree(tmp_path / "appendonlydir", ignore_errors=True)
    (tmp_path / "appendonly.aof").unlink(missing_ok=True)
    own_redis.start()
    with pytest.raises(ConnectionClosed):
        for _ in range(20):
            host.refused("sit", slot=1)
    assert host.connect().refusal == "no-room"
