import json
import re
import shutil
from base64 import b64encode
from hashlib import sha256

from playwright.sync_api import expect

from playbench.site.export import export_folder
from tests.browser.every_game.drivers import BOARD_BREAKER, every_game
from tests.browser.every_game.hosting import plain_host, until_kept
from tests.browser.replays.steps import carry_on


@every_game
def test_a_game_alone_plays_from_a_sub_path_in_an_iframe_and_then_offline(new_player, site, tmp_path, game):
    export_folder(site, tmp_path / "games/one", game.name)
    (tmp_path / "index.html").write_text(
        '<link rel="icon" href="data:,"><iframe src="games/one/index.html" width="760" height="420"></iframe>'
    )
    with plain_host(tmp_path) as host:
        player = new_player(base_url=host, service_workers="allow")
        home = f"{host}games/one/"
        requests = []
        player.context.on("request", lambda request: requests.append(request.url))
        player.page.goto(host)
        frame = player.page.frames[1]
        frame.wait_for_function("document.querySelector('#loading[hidden]')", polling=50)
        for selector in game.start:
            frame.evaluate("harness.wait(500)")
            frame.locator(selector).click()
        frame.wait_for_function("harness.step(1, 100), harness.frame?.time > 0.5", polling=50)
        expect(frame.locator("a.all-games")).to_have_count(0)
        until_kept(player.page, home)
        assert [url for url in requests if not url.startswith((home, "blob:", "data:"))] == [host]

    player.page.goto(home)
    game.loaded(player)
    if game.has_menus:
        carry_on(player)
    game.resume(player)
    assert game.answers_a_key(game.playing(player))
    expect(player.page.locator(".notices p")).to_have_count(0)
    manifest = player.context.new_cdp_session(player.page).send("Page.getAppManifest")
    assert (manifest["errors"], manifest["manifest"]["startUrl"]) == ([], home)


def test_a_new_release_replaces_the_kept_one_whole_and_leaves_a_running_game_alone(
    new_player, site, tmp_path
):
    game = BOARD_BREAKER
    deploy(site, tmp_path)
    with plain_host(tmp_path) as host:
        player = game.play(new_player(base_url=host, service_workers="allow"))
        address = f"{host}board-breaker/"
        until_kept(player.page, address)
        release_anew(tmp_path)
        player.page.evaluate("navigator.serviceWorker.ready.then((worker) => worker.update()).then(() => {})")
        until_kept(player.page, address, releases=2)
        assert player.page.evaluate("window.release") is None
        assert game.answers_a_key(player)

        player.page.goto("about:blank")
        player.page.goto(game.address)
        assert player.page.evaluate("window.release") == 2
        until_kept(player.page, address, releases=1)

    assert game.answers_a_key(game.play(player))
    assert player.page.evaluate("window.release") == 2


def test_a_game_first_opened_while_an_update_waits_plays_offline(new_player, site, tmp_path):
    deploy(site, tmp_path)
    with plain_host(tmp_path) as host:
        player = new_player(base_url=host, service_workers="allow")
        player.page.goto("")
        until_kept(player.page, host)
        release_anew(tmp_path)
        player.page.evaluate("navigator.serviceWorker.ready.then((worker) => worker.update()).then(() => {})")
        until_kept(player.page, host, releases=2)
        BOARD_BREAKER.open(player)
        until_kept(player.page, f"{host}board-breaker/")
    assert BOARD_BREAKER.answers_a_key(BOARD_BREAKER.play(player))
    assert player.page.evaluate("window.release") == 2


def deploy(site, folder):
    """Without the twins and models, which these tests never ask for."""
    shutil.copytree(site, folder, ignore=shutil.ignore_patterns("*.br", "*.gz", "*.glb"), dirs_exist_ok=True)


def release_anew(folder):
    """Does what a build with a changed script does, and takes the old script off the host."""
    page = folder / "board-breaker/index.html"
    old = re.search(r'src="\.\./(assets/[^"]+)\.js"', page.read_text("utf-8"))[1]
    (folder / f"{old}2.js").write_text(
        (folder / f"{old}.js").read_text("utf-8") + ";window.release=2", "utf-8"
    )
    (folder / f"{old}.js").unlink()
    for path in (page, folder / "sw.js"):
        path.write_text(path.read_text("utf-8").replace(f"{old}.js", f"{old}2.js"), "utf-8")
    first_line, code = (folder / "sw.js").read_text("utf-8").split(";\n", 1)
    release = json.loads(first_line.removeprefix("const RELEASE = "))
    release["name"] += "2"
    digest = sha256((folder / f"{old}2.js").read_bytes()).digest()
    release["files"][f"{old}2.js"] = f"sha256-{b64encode(digest).decode()}"
    (folder / "sw.js").write_text(f"const RELEASE = {json.dumps(release)};\n{code}", "utf-8")
