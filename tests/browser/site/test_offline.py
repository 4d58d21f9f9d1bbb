"""`strict_host` has the documented Content-Security-Policy, so these also play under that."""

import re
from pathlib import Path

from playwright.sync_api import expect

from playbench.paths import checkout
from tests.browser.every_game.drivers import BOARD_BREAKER, CRAZY_TANKS
from tests.browser.every_game.hosting import strict_host, until_kept
from tests.browser.player import FAILED_REQUEST
from tests.browser.site.steps import until_alert

SPOIL = """async (part) => {
  const cache = await caches.open((await caches.keys())[0]);
  const spoilt = (await cache.keys()).filter(({ url }) => url.includes(part));
  const page = () => new Response("<html>", { headers: { "Content-Type": "text/html" } });
  for (const request of spoilt) await cache.put(request, page());
  return spoilt.map(({ url }) => url);
}"""
KEPT_PAGES = """async () => {
  const cache = await caches.open((await caches.keys())[0]);
  const copies = await cache.matchAll();
  const isPage = (copy) => copy.headers.get("Content-Type")?.startsWith("text/html");
  return (await cache.keys()).filter((_, index) => isPage(copies[index])).map(({ url }) => url).sort();
}"""


def test_a_hosts_stand_in_page_is_never_kept_and_every_address_answers_offline(new_player, site):
    game = BOARD_BREAKER
    with strict_host(site) as host:
        player = new_player(base_url=host.address, service_workers="allow", muted=False)
        page, home = player.page, f"{host.address}board-breaker/"
        page.goto("")
        until_kept(page, host.address)

        host.missing = ["/assets/"]
        page.goto(game.address)
        until_alert(page, "саме оновлюється")
        assert page.evaluate(KEPT_PAGES) == [host.address]
        player.forgive("MIME type")
        host.missing = []
        page.get_by_role("alertdialog").get_by_role("button").click()
        assert game.answers_a_key(game.begin(game.loaded(player)))
        until_kept(page, home)

        (rules,) = page.evaluate(SPOIL, "-rules-")
        game.open(player)
        until_kept(page, rules)
        assert page.evaluate(KEPT_PAGES) == [host.address, home]

    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.goto("board-breaker?seed=3")
    assert page.url == f"{home}?seed=3"
    assert game.answers_a_key(game.begin(game.loaded(player)))
    assert "the Playbench authors" in page.goto("licences.txt").text()
    page.goto("odd-arms/")
    expect(page.get_by_role("main")).to_contain_text("not stored on this device yet")
    page.get_by_role("link", name="All games").click()
    expect(page.get_by_role("link", name="Crazy Tanks")).to_be_visible()
    player.forgive(FAILED_REQUEST)


def test_a_set_is_kept_whole_once_used_and_music_that_fails_is_tried_again(new_player, site):
    def built(pattern):
        sources = {path.read_bytes() for path in checkout().glob(f"assets/{pattern}")}
        files = site.glob(f"assets/*{Path(pattern).suffix}")
        assert sources
        return {f"/assets/{path.name}" for path in files if path.read_bytes() in sources}

    simple, of_modes = built("models/crazy-tanks/simple/*.glb"), built("sounds/crazy-tanks/*/*.mp3")
    with strict_host(site) as host:
        host.missing = ["/music-"]
        player = CRAZY_TANKS.open(new_player(base_url=host.address, service_workers="allow", muted=False))
        until_kept(player.page, f"{host.address}crazy-tanks/")
        host.missing = []
        player.page.evaluate("dispatchEvent(new Event('online'))")
        for music in built("sounds/crazy-tanks/music*.mp3"):
            until_kept(player.page, host.address + music[1:])
        assert simple
        assert simple.isdisjoint(host.asked)
        for sound in of_modes:
            until_kept(player.page, host.address + sound[1:])
        assert [path for path in host.asked if re.search(r"\.woff$|draco|basis", path)] == []
        assert CRAZY_TANKS.answers_a_key(CRAZY_TANKS.begin(player))

        palm, rock = (next(path for path in simple if f"/{name}-" in path) for name in ("palm", "rock"))
        player.page.evaluate("(path) => fetch(path).then((response) => response.blob()).then(() => {})", palm)
        until_kept(player.page, host.address + rock[1:])
