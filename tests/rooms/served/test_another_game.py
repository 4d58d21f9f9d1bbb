import pytest

from tests.rooms.nim import NimOnline
from tests.rooms.pages import Page, agree, run_out_the_timer

pytestmark = pytest.mark.server


class NimPage(Page):
    definition, releases = NimOnline.definition, ()

    def take(self, count, other):
        self.catch_up()
        self.play(0.25, ("take", count))
        self.see_turn_end()
        other.see_turn_end()


def test_a_made_up_game_is_played_through_a_room(server):
    host = NimPage(server)
    guest = NimPage(server, host.code)
    assert Page(server, host.code).heard == [{"kind": "refused", "reason": "other-game", "game": "nim"}]
    assert (host.room["choices"], len(host.room["slots"])) == ({"heap": "21", "timer": 45}, 4)
    assert host.refused("fill", slot=3, bot="hard") == "not-allowed"
    host.send("fill", slot=3, bot="greedy")
    host.send("choose", choices={"heap": "9"})
    host.send("start")
    for page in (host, guest):
        page.until(lambda page=page: page.turn)

    host.take(2, guest)
    run_out_the_timer(guest, host)
    server.clock.advance(1)
    for page in (host, guest):
        page.until(lambda page=page: page.turn["seat"] == 0)
    assert agree(host, guest)
    assert host.frame["state"] == {"heap": 9 - 2 - 1 - 3}
    host.take(3, guest)
    assert agree(host, guest)
    assert host.frame["result"]["digest"] == guest.frame["result"]["digest"]
    assert [member["wins"] for member in guest.room["members"]] == [1, 0]
    assert not guest.turn


def test_an_ai_that_fails_stops_its_match(launch):
    host = NimPage(launch())
    host.send("fill", slot=1, bot="broken")
    host.send("start")
    host.until(lambda: host.turn)
    host.play(0.25, ("take", 1))
    host.until(lambda: host.room["stopped"])
    assert "The AI failed" in host.server.log.read_text()
    host.server.log.write_text("")
