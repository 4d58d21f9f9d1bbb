import pytest

import playbench
from playbench.rooms.match.timed import WAIT_FOR_ABSENT, WAIT_FOR_IDLE
from playbench.rooms.server.runner import GRACE
from playbench.rules.replay_file import pack
from tests.rooms.pages import Page, agree, run_out_the_timer, shots, start_duel, take_turn

pytestmark = pytest.mark.server


def test_two_people_and_an_ai_reach_one_result_and_play_again(server, tmp_path):
    host, guest = start_duel(server, bot="hard")
    watcher = Page(server, host.code)
    pages = [host, guest, watcher]
    while host.turn:
        if host.turn["seat"] == 2:
            host.watch_flight()
            for page in pages:
                page.see_turn_end()
        else:
            page = pages[host.turn["seat"]]
            take_turn(page, *(other for other in pages if other is not page))
    for page in pages:
        page.catch_up()
    assert {page.frame["result"]["digest"] for page in pages} == {host.game.play.digest()}
    (tmp_path / "match.replay").write_bytes(pack(guest.game.play.replay()))
    assert playbench.verify(tmp_path / "match.replay")
    assert set(shots(watcher)) == {0, 1, 2}

    winner = host.game.play.game.winner
    tally = [*(member["wins"] for member in host.room["members"][:2]), host.room["slots"][2]["wins"]]
    assert tally == [int(seat == winner) for seat in range(3)]
    guest.send("rematch")
    host.until(lambda: [member["wantsRematch"] for member in host.room["members"]] == [False, True, False])
    host.send("start")
    guest.until(lambda: guest.turn)
    assert not any(member["wantsRematch"] for member in guest.room["members"])
    assert (guest.began["match"], guest.began["members"], guest.seat) == (2, [2, 0, 1], 0)
    assert [member["wins"] for member in guest.room["members"][:2]] == tally[:2]


def test_a_room_refuses_what_is_not_a_seats_to_play_and_the_match_goes_on(server):
    host, guest = start_duel(server)
    watcher = Page(server, host.code)
    move = {"match": 1, "since": 0, "until": 10, "rows": [[0, 0, "pass"]]}
    assert guest.refused("move", **move) == watcher.refused("move", **move) == "out-of-turn"
    assert guest.refused("move", **move | {"rows": [[0, 1, "pass"]]}) == "out-of-turn"
    assert host.refused("move", **move | {"rows": [[0, 1, "pass"]]}) == "out-of-turn"
    assert host.refused("move", **move | {"match": 2}) == "out-of-turn"
    assert host.refused("move", **move | {"since": 1}) == "out-of-order"
    full_power = {"until": 501, "rows": [[0, 0, "charge"], [500, 0, "fire"]]}
    assert host.refused("move", **move | full_power) == "early"
    assert host.refused("move", **move | {"rows": [[10, 0, "pass"]]}) == "nonsense"
    take_turn(host.connect(), guest)
    # The shell is still in the air on every screen.
    assert guest.refused("move", match=1, since=guest.horizon, until=guest.horizon + 1, rows=[]) == "early"
    take_turn(guest, host)
    assert shots(host) == shots(guest) == [0, 1]


def test_the_timer_passes_two_turns_and_the_ai_sits_in_until_the_player_returns(server):
    host, guest = start_duel(server, timer=45)
    guest.drop()
    host.until(lambda: host.online == [1])
    for _ in range(2):
        assert host.turn["standIns"] == []
        host.watch_flight()
        host.catch_up()
        host.play(0.25, ("pass",))
        host.see_turn_end()
        assert host.turn["endsIn"] - host.turn["beginsIn"] > 44.9
        run_out_the_timer(host)
    assert (host.turn["standIns"], host.turn["timeouts"]) == ([1], [0, 2])
    take_turn(host)
    host.watch_flight()
    host.see_turn_end()
    assert shots(host) == [0, 1]
    assert guest.connect().turn["standIns"] == []
    host.until(lambda: host.online == [1, 2])
    host.watch_flight()
    host.play(0.25, ("pass",))
    for page in (host, guest):
        page.see_turn_end()
    take_turn(guest, host)
    assert shots(host) == shots(guest) == [0, 1, 1]


def test_a_page_that_played_on_past_the_timer_is_put_right(server):
    host, guest = start_duel(server, timer=45)
    host.play(1, ("drive", 1, 0), connected=False)
    run_out_the_timer(guest, host)
    assert host.draw()["cut"]
    host.catch_up()
    guest.catch_up()
    assert host.game.play.digest() == guest.game.play.digest()
    assert not host.moves


def test_without_a_timer_a_turn_waits_for_days_and_with_one_a_returning_player_has_time(server):
    days = 6 * 24 * 3600
    patient, _ = start_duel(server)
    host, guest = start_duel(server, timer=45)
    guest.drop()
    host.until(lambda: host.online == [1])
    host.send("emote", face="free chat")
    host.next("refused")
    assert Page(server, host.code, editions=[]).refusal == "edition"
    server.clock.advance(days)
    assert host.connect().turn == {
        "seat": 0,
        "beginsIn": 0,
        "endsIn": GRACE,
        "standIns": [],
        "timeouts": [0, 0],
    }
    take_turn(patient)
    assert shots(patient) == [0]


def test_without_a_timer_a_rival_may_hand_an_absent_or_idle_players_seat_to_the_ai(server):
    host, guest = start_duel(server)
    watcher = Page(server, host.code)
    assert guest.turn["standInIn"] > WAIT_FOR_IDLE
    host.drop()
    guest.until(lambda: host.id not in guest.online)
    assert WAIT_FOR_ABSENT < guest.turn["standInIn"] < WAIT_FOR_IDLE
    assert guest.refused("stand-in") == "not-allowed"
    server.clock.advance(guest.turn["standInIn"] + 0.01)
    assert watcher.refused("stand-in") == "not-allowed"
    guest.send("stand-in")
    guest.see_turn_end()
    assert (guest.turn["standIns"], shots(guest)) == ([0], [0])

    assert host.connect().turn["standIns"] == []
    server.clock.advance(host.turn["standInIn"] + 0.01)
    assert guest.refused("stand-in") == "not-allowed"
    host.send("stand-in")
    host.see_turn_end()
    guest.see_turn_end()
    guest.send("back")
    host.until(lambda: not host.turn["standIns"])
    assert shots(host) == [0, 1]
    assert agree(host, guest)


def test_the_ai_takes_over_from_a_host_who_leaves(server):
    host, guest = start_duel(server)
    assert host.refused("leave") == "over"
    guest.see_turn_end()
    assert (guest.room["host"], guest.turn["standIns"], guest.turn["seat"]) == (guest.id, [0], 1)
    assert shots(guest) == [0]


def test_a_match_past_its_limit_is_stopped_and_the_room_stays(launch):
    host, guest = start_duel(launch(match_bytes=1000))
    for bearing in range(20):
        host.play(0.25, ("bearing", bearing))
    guest.until(lambda: guest.room["stopped"])
    assert not guest.turn
    assert guest.online == [1, 2]


def test_no_stream_of_watchers_can_end_a_match(launch):
    server = launch(match_bytes=3000, lobby_bytes=100, joins=5)
    host, guest = start_duel(server)
    assert [Page(server, host.code).refused("leave") for _ in range(5)] == ["over"] * 5
    assert Page(server, host.code).refusal == "full"
    take_turn(host.connect(), guest)
    assert shots(guest) == [0]
