"""What a policy blocks logs an error, which fails a test. test_offline.py plays the other two games."""

import pytest
from playwright.sync_api import expect

from tests.browser.every_game.drivers import BOARD_BREAKER, ODD_ARMS
from tests.browser.every_game.hosting import POLICY, strict_host
from tests.browser.odd_arms.steps import start_run
from tests.browser.odd_arms.toys.import_files import KINDS
from tests.browser.odd_arms.toys.importing import SIZE, Importer
from tests.browser.player import FAILED_REQUEST
from tests.browser.site.steps import until_alert

BLOCKED = "Content Security Policy"


@pytest.mark.parametrize(
    ("policy", "blocked"), [("default-src 'self'", "WebAssembly"), (f"{POLICY}; worker-src 'none'", "worker")]
)
def test_what_a_stricter_policy_blocks_is_named(new_player, site, policy, blocked):
    with strict_host(site, policy) as host:
        player = new_player(base_url=host.address)
        player.page.goto(BOARD_BREAKER.address)
        until_alert(player.page, f"Content-Security-Policy цього сайту блокує {blocked}")
    player.forgive(BLOCKED)


def test_a_sandboxed_frame_is_told_so(new_player, base_url):
    player = new_player()
    player.page.goto("licences.txt")
    frame = f'<iframe sandbox="allow-scripts" src="{base_url}{BOARD_BREAKER.address}"></iframe>'
    player.page.evaluate("(frame) => { document.body.innerHTML = frame }", frame)
    expect(player.page.frame_locator("iframe").get_by_role("alertdialog")).to_contain_text(
        "allow-same-origin"
    )
    player.forgive("CORS policy", FAILED_REQUEST)


def test_under_the_policy_models_are_imported_or_told_at_once_why_not_and_a_run_is_played(new_player, site):
    with strict_host(site) as host:
        importer = Importer(new_player(base_url=host.address, size=SIZE, muted=False)).visit()
        importer.paint(True)
        for kind in ("draco", "data uri image", "data uri buffer"):
            colour, make = KINDS[kind]
            assert importer.give(make()) == ""
            assert importer.view().colour == colour
        assert "Content-Security-Policy" in importer.give(KINDS["ktx2"][1]())
        importer.player.forgive(BLOCKED)
        importer.page.evaluate("void (onsecuritypolicyviolation = () => reportError('Play was blocked'))")
        importer.paint(False)
        importer.page.keyboard.press("Escape")
        assert ODD_ARMS.answers_a_key(ODD_ARMS.playing(start_run(importer.player)))
