import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from playbench.rooms.limits import KEPT_SECONDS
from playbench.rooms.server.addresses import network_of, origin_of
from playbench.token_bucket import Pace
from tests.rooms.pages import Page, socket_to

pytestmark = pytest.mark.server


def seated(page, slots=3):
    return [slot["member"] or slot["bot"] for slot in page.room["slots"][:slots]]


def test_six_sit_twenty_watch_and_the_next_is_turned_away(server):
    host = Page(server)
    pages = [Page(server, host.code) for _ in range(25)]
    assert seated(pages[-1], 6) == [1, 2, 3, 4, 5, 6]
    assert pages[-1].online == list(range(1, 27))
    assert Page(server, host.code).refusal == "full"
    pages[10].drop()
    host.until(lambda: len(host.room["members"]) == 26 and len(host.online) == 25)
    assert Page(server, host.code).id == 27


def test_only_the_host_arranges_and_anyone_takes_an_empty_slot(server):
    host = Page(server)
    assert host.refused("start") == "not-allowed"
    guest = Page(server, host.code)
    choices = {"island": "atoll", "rules": "high-tide", "timer": 90}
    for kind, fields in [
        ("start", {}),
        ("fill", {"slot": 2, "bot": "hard"}),
        ("choose", {"choices": choices}),
    ]:
        assert guest.refused(kind, **fields) == "not-allowed"
    for slot in (0, 6, -2):
        assert guest.refused("sit", slot=slot) == "not-allowed"
    assert host.refused("fill", slot=2, bot="genius") == "not-allowed"
    for wrong in ({"island": "moon"}, {"timer": 1}, {"timer": "45"}, {"trick": "first"}):
        assert host.refused("choose", choices=wrong) == "not-allowed"
    guest.send("sit", slot=2)
    host.until(lambda: seated(host) == [1, "", 2])
    host.send("fill", slot=1, bot="hard")
    for name, value in choices.items():
        host.send("choose", choices={name: value})
    guest.until(lambda: guest.room["choices"].items() >= choices.items())
    assert seated(guest) == [1, "hard", 2]

    host.drop()
    guest.until(lambda: guest.room["host"] == guest.id)
    guest.send("start")
    guest.until(lambda: guest.turn)
    assert guest.began["config"]["players"] == ["human", "hard", "human"]
    assert guest.began["config"]["setup"]["island"] == "atoll"
    assert guest.refused("sit", slot=-1) == guest.refused("start") == "not-allowed"
    assert Page(server, host.code).seat == -1
    assert host.connect().seat == 0


def test_a_player_picks_for_their_own_slots_and_the_host_for_any(server):
    host = Page(server)
    guest = Page(server, host.code)
    guest.send("sit", slot=2, also=True)
    for slot in (1, 2):
        guest.send("pick", slot=slot, picks={"tank": "jade", "team": "2"})
    for slot, picks in [(0, {"team": "1"}), (6, {}), (1, {"tank": "panzer"}), (1, {"colour": "green"})]:
        assert guest.refused("pick", slot=slot, picks=picks) == "not-allowed"
    assert guest.refused("fill", slot=2, bot="hard") == guest.refused("fill", slot=0, bot="") == "not-allowed"
    host.send("choose", choices={"teams": 2})
    assert host.refused("start") == "not-allowed", "All are on one team."
    host.send("choose", choices={"teams": 3})
    host.send("start")
    guest.until(lambda: guest.turn)
    setup = guest.began["config"]["setup"]
    assert (setup["tanks"], setup["teams"]) == (["jade"] * 3, [0, 1, 1])
    assert (setup["colours"], guest.seats) == (["green", "red", "violet"], [1, 2])


def test_a_companion_stays_while_its_member_watches_and_goes_when_told_or_left(server):
    host = Page(server)
    guest = Page(server, host.code)
    for slot in (2, 3):
        guest.send("sit", slot=slot, also=True)
    guest.send("sit", slot=-1)
    guest.send("fill", slot=3, bot="")
    guest.hear_all()
    assert seated(guest, 4) == [1, "", 2, ""]
    assert guest.refused("leave") == "over"
    host.until(lambda: len(host.room["members"]) == 1)
    assert seated(host) == [1, "", ""]


def test_a_seat_goes_with_its_secret_which_nobody_is_sent(server):
    host = Page(server, nickname="<b>Ann</b>")
    guest = Page(server, host.code, "<b>Ann</b>")
    again = Page(server, host.code, secret=host.secret)
    assert (again.id, guest.id) == (host.id, 2)
    assert host.next("refused")["reason"] == "elsewhere"
    assert [member["nickname"] for member in again.room["members"]] == ["<b>Ann</b>"] * 2
    assert host.secret not in "".join(host.texts + guest.texts + again.texts) + server.log.read_text()


def test_a_room_that_cannot_be_joined_says_why(server):
    host = Page(server)
    assert Page(server, "BBBBBB").refusal == Page(server, "../*\n").refusal == "no-room"
    assert Page(server, host.code, editions=["tenth"]).refusal == "edition"
    assert Page(server, editions=["tenth"]).refusal == Page(server, version=99).refusal == "edition"
    # A page of the first release, from a browser's cache.
    assert Page(server, host.code, secret=host.secret, version=1, game=None).refusal == "edition"
    assert Page(server, host.code, secret="guessable").refusal == "nonsense"
    assert host.refused("leave") == "over"
    assert Page(server, host.code).refusal == "over"


def test_a_room_is_kept_for_seven_days_after_its_last_change(server):
    host = Page(server)
    for _ in range(2):
        server.clock.advance(KEPT_SECONDS - 60)
        assert Page(server, host.code).refusal is None
    server.clock.advance(KEPT_SECONDS + 60)
    assert host.next("refused")["reason"] == host.connect().refusal == "over"


def test_emotes_reach_everyone_but_not_in_a_stream(server):
    host = Page(server)
    guest = Page(server, host.code)
    for _ in range(10):
        guest.send("emote", face="laugh")
    guest.send("sit", slot=2)
    host.until(lambda: seated(host) == [1, "", 2])
    emotes = [news for news in host.heard if news["kind"] == "emoted"]
    assert emotes == [{"kind": "emoted", "member": 2, "face": "laugh"}] * 3
    assert guest.refused("emote", face="free chat") == "nonsense"


def test_other_origins_are_refused(server):
    for origin in (f"http://127.0.0.1:{server.port}", "https://games.example"):
        socket_to(server, origin=origin).close()
    for origin in ("http://games.example", "https://games.example.org", "http://127.0.0.1", "null"):
        with pytest.raises(InvalidStatus, match="403"):
            socket_to(server, origin=origin)


def test_an_address_has_limits_that_time_restores(launch):
    server = launch(rooms=3, new_rooms=Pace(2, 0.01), failed_joins=Pace(2, 0.01), starts=Pace(1, 0.01))
    host = Page(server)
    assert [Page(server).refusal for _ in range(2)] == [None, "limit"]
    assert [host.refused("start") for _ in range(2)] == ["not-allowed", "limit"]
    assert [Page(server, "BBBBBB").refusal for _ in range(2)] == ["no-room"] * 2
    assert Page(server, "BBBBBB").refusal == Page(server, host.code).refusal == "limit"
    assert host.connect().refusal is None
    server.clock.advance(1000)
    assert Page(server, host.code).refusal is None
    assert [Page(server).refusal for _ in range(2)] == [None, "limit"]


def test_sockets_are_counted_by_the_address_that_a_local_proxy_names(launch):
    server = launch(sockets=2)
    held = [Page(server), Page(server)]
    with socket_to(server) as third:
        assert "limit" in third.recv()
    with socket_to(server, additional_headers={"X-Forwarded-For": "203.0.113.9"}) as other:
        other.send("{}")
        assert "nonsense" in other.recv()
    assert all(page.refusal is None for page in held)


def test_a_silent_client_is_let_go(launch):
    with socket_to(launch(hello_seconds=0.05)) as silent, pytest.raises(ConnectionClosed):
        silent.recv()


def test_addresses_are_compared_as_browsers_and_networks_give_them():
    assert origin_of("HTTPS://Bücher.example:443/a/") == "https://xn--bcher-kva.example"
    assert origin_of("http://[::1]:8000") == "http://[::1]:8000"
    assert network_of("2001:db8::1") == network_of("2001:db8::2") != network_of("2001:db8:0:1::1")
    assert network_of("::ffff:192.0.2.1") == network_of("192.0.2.1") != network_of("::ffff:192.0.2.2")
