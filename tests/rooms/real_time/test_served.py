import pytest

from playbench.netplay.stream import Stream
from playbench.rooms.match.real_time import TAKE_OVER
from playbench.rooms.match.timekeeper import COUNTDOWN
from playbench.rules.odd_arms import DEFINITION
from tests.rooms.pages import Page

pytestmark = pytest.mark.server
STEP = 0.5


class HeroPage(Page):
    definition = DEFINITION

    def give(self, *commands):
        self.send("input", match=self.began["match"], sent=0, tick=0, commands=commands)

    def replayed(self):
        stream = Stream(DEFINITION, self.began["config"])
        for news in self.heard:
            if news["kind"] == "batch":
                stream.hear(news)
        stream.advance(stream.horizon)
        return stream.play


def start(host_server, guest_server):
    host = HeroPage(host_server)
    pages = host, HeroPage(guest_server, host.code)
    host.send("start")
    for page in pages:
        page.until(lambda page=page: page.turn)
    return pages


def count_down(*pages):
    """In steps, since another process would take a leap of the clock for the keeper's silence."""
    first, left = pages[0], None
    while left is None:
        for page in pages:
            page.give()
        first.server.clock.advance(0.125)
        left = first.next("batch").get("startsIn")
    while left > STEP:
        first.server.clock.advance(STEP)
        left -= STEP
        first.until(lambda left=left: first.heard[-1].get("startsIn", COUNTDOWN) <= left)
    first.server.clock.advance(left + 0.001)


def play(steps, *pages):
    for _ in range(steps):
        until = pages[0].horizon + STEP * DEFINITION.rate
        for page in pages:
            page.give(("move", until % 7 - 3, page.id))
        pages[0].server.clock.advance(STEP)
        for page in pages:
            page.until(lambda page=page, until=until: page.horizon >= until)


def test_a_killed_server_costs_at_most_two_seconds(launch, store_address):
    server = launch(store_address)
    host, guest = start(server, server)
    count_down(host, guest)
    play(7, host, guest)
    seen = host.horizon
    server.kill()
    server.start()
    server.clock.advance(COUNTDOWN)
    for page in (host, guest):
        page.connect()
    assert seen - 2 * DEFINITION.rate <= host.horizon <= seen
    count_down(host, guest)
    play(1, host, guest)
    assert host.replayed().digest() == guest.replayed().digest()
    assert {command.seat for _, command in host.replayed().record} == {0, 1}


def test_when_the_keeper_is_killed_another_process_has_every_tick(launch, shared_redis):
    first, second = launch(shared_redis.address), launch(shared_redis.address)
    host = HeroPage(first)
    host.send("fill", slot=1, bot="buddy")
    host.send("start")
    host.until(lambda: "awaited" in host.heard[-1])
    watcher = HeroPage(second, host.code)
    host.until(lambda: len(host.online) == 2)
    count_down(host.connect(second))
    play(5, host, watcher)
    assert any(command.seat == 0 for _, command in watcher.replayed().record)
    seen = host.replayed()
    first.kill()
    second.clock.advance(TAKE_OVER + 0.1)
    count_down(host)
    assert host.horizon >= seen.tick and host.replayed().record[: len(seen.record)] == seen.record
    play(1, host, watcher)


def test_a_watcher_moves_nobody_and_nonsense_closes_only_its_own_socket(launch):
    server = launch()
    host, guest = start(server, server)
    watcher = HeroPage(server, host.code)
    count_down(host, guest)
    watcher.give(("dash", 0, 0))
    watcher.send("ping")
    watcher.next("pong")
    assert host.refused("move", match=1, since=0, until=1, rows=[]) == "not-allowed"
    guest.give(("teleport", 0, 0))
    assert guest.next("refused")["reason"] == "nonsense"
    play(1, host)
    assert not any(command.name == "dash" for _, command in host.replayed().record)


def test_one_address_is_in_only_so_many_real_time_rooms(launch):
    server = launch(real_time_rooms=1)
    host = HeroPage(server)
    assert [HeroPage(server, code).refusal for code in ("", host.code)] == ["limit", None]
    assert Page(server).refusal is None
