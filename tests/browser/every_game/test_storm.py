"""Random keys, taps, drags and resizes break nothing and trap nobody. `PLAYBENCH_STORMS=20` raises more."""

from functools import partial

import pytest
from playwright.sync_api import expect

from tests.browser.every_game.drivers import BOARD_BREAKER, CRAZY_TANKS, ODD_ARMS
from tests.browser.every_game.storm import STORMS, new_storm, reach, storm
from tests.rooms.servers import Clock, RoomServer

pytestmark = pytest.mark.parametrize("number", range(STORMS))

GUSTS = 15 if STORMS == 1 else 60
BATTLE = "body:not(.viewing, .in-room) #hud:not(.watching)"
LEAVE = "[data-say='online.leave']"
VIEWER = ["#viewer", "#open-replays", "#replays .entry"]


@pytest.fixture
def site_with_rooms(site, tmp_path):
    server = RoomServer(tmp_path, str(tmp_path / "rooms.sqlite"), Clock(tmp_path / "clock"), site=site)
    yield f"http://127.0.0.1:{server.port}/"
    server.stop()


def stand_still(player):
    """The quickest way to lose a run."""
    player.page.evaluate("harness.step(40, 250, () => harness.frame.outcome)")


def shoot_own_feet(player):
    player.page.evaluate("document.activeElement.blur(); document.querySelector('#skip')?.click()")
    player.page.keyboard.press("Space")
    player.page.evaluate("harness.step(20, 250, () => harness.frame.outcome)")


def weather(player, rng, screen, *way, **options):
    reach(player, screen, *way, **options)
    storm(player, rng, GUSTS)


def still_plays(player, game, *way):
    reach(player, "#menu")
    reach(player, BATTLE, *way)
    player.page.evaluate("document.activeElement.blur()")
    player.play(1)
    return game.answers_a_key(player)


def test_a_storm_over_odd_arms(new_player, number):
    player, rng = new_storm(new_player, ODD_ARMS.name, number)
    blow = partial(weather, ODD_ARMS.open(player), rng)
    to_ready = "#menu:not([data-step=ready]) #next"
    night = [to_ready, "#modes [data-mode=night]"]
    classic = ["#next", "#modes [data-mode=classic] :not(:checked)[type=radio]"]
    blow("#menu")
    blow(BATTLE, *classic)
    blow("#paused", "#next", "#pause")
    reach(player, "#menu")
    reach(player, "#sharing", *classic, "#result-more[aria-expanded=false]", "#share", in_play=stand_still)
    code = player.page.locator("#challenge-code").input_value()
    storm(player, rng, GUSTS)
    blow("#result", *classic, in_play=stand_still)
    blow(*VIEWER)
    blow("#replays", "#open-replays")
    reach(player, "#replays", "#open-replays")
    player.page.locator("#code-field").fill(code)
    blow("#challenge-card", "[data-say='replays.useCode']")
    blow("#daily", *night, "#open-daily")
    blow("#book", *night, "#open-book")
    blow("#pockets", *night, "#menu:has([data-mode=night] :checked) #next")
    pad = ["#back", "#menu [data-opens=pad]"]
    blow("#draw", *pad)
    reach(player, "#draw .naming", *pad, "[data-say='draw.surprise']", "#draw .finish")
    reach(player, "#menu", "[data-say='draw.wear']")
    blow("#import", "#back", "#menu [data-opens=shelf]")
    assert still_plays(player, ODD_ARMS, "#next")


def test_a_storm_over_crazy_tanks(new_player, number):
    player, rng = new_storm(new_player, CRAZY_TANKS.name, number)
    blow = partial(weather, CRAZY_TANKS.open(player), rng)
    blow("#menu")
    blow("#islands", "#choose-island")
    blow("#party-seats", "#play-together")
    blow(BATTLE, "#start", "#choose-tide[aria-pressed=false]")
    blow("#paused", "#start", "#hud [data-label=pause]")
    reach(player, "#menu")
    blow("#result", "#start", "[data-battle='2'][aria-pressed=false]", in_play=shoot_own_feet)
    blow(*VIEWER)
    blow("#trick b", "#choose-trick", "#tricks [data-trick]")
    blow("#trick-result", "#choose-trick", "#tricks [data-trick]", in_play=shoot_own_feet)
    blow("#tricks", "#choose-trick")
    assert still_plays(player, CRAZY_TANKS, "#start")


@pytest.mark.skipif(
    STORMS == 1, reason="A server's answers come when they will, so no seed repeats this storm."
)
def test_a_storm_over_a_room(new_player, site_with_rooms, number):
    player, rng = new_storm(new_player, "room", number, base_url=site_with_rooms)
    blow = partial(weather, CRAZY_TANKS.open(player), rng)
    blow("#join-dialog", "#play-together", "#play-online")
    room = ["#play-together", "#play-online", "#join-dialog .primary"]
    blow("#invitation", *room)
    reach(player, "#start", LEAVE)
    reach(player, "#invitation", *room)
    player.page.locator(".slot select:visible").last.select_option("easy")
    player.page.locator("#start-room:enabled").press("Enter")
    expect(player.page.locator("#hud")).to_be_visible()
    storm(player, rng, GUSTS)
    reach(player, "#start", LEAVE)
    assert still_plays(player, CRAZY_TANKS, "#start")


def test_a_storm_over_board_breaker(new_player, number):
    player, rng = new_storm(new_player, BOARD_BREAKER.name, number)
    blow = partial(weather, BOARD_BREAKER.open(player), rng)
    blow("#shop")
    blow("#settings", "[data-label=settings]")
    blow("#shop")
    reach(player, "#shop")
    player.page.evaluate("document.activeElement.blur()")
    player.play(1)
    assert BOARD_BREAKER.answers_a_key(player)
