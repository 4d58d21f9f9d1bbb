"""Retakes the front page's pictures from the games themselves: `python -m tests.browser.pictures [GAME…]`."""

import sys
from io import BytesIO
from threading import Thread

from PIL import Image
from playwright.sync_api import sync_playwright

from playbench.chromium import launch
from playbench.paths import checkout
from playbench.site.build import built_site
from playbench.site.serve import site_server
from tests.browser.board_breaker import steps as board_breaker
from tests.browser.crazy_tanks import steps as crazy_tanks
from tests.browser.odd_arms import steps as odd_arms
from tests.browser.player import Player

SIZE = (960, 720)


def hero(player):
    odd_arms.open_menu(player).button("Next").click()
    player.play(2)
    return {"x": 650, "y": 170, "width": 630, "height": 472}


def tanks(player):
    crazy_tanks.open_menu(player).play(2)
    return {"x": 420, "y": 150, "width": 860, "height": 645}


def blow(player):
    board_breaker.open_game(board_breaker.with_record(player, board_breaker.saved(strength=4)))
    board_breaker.swing(player, then=0)
    player.play_until("state.progress.diamonds", ms=8)
    player.frames(10)
    return {"x": 50, "y": 60, "width": 900, "height": 675}


SCENES = {"odd-arms": hero, "crazy-tanks": tanks, "board-breaker": blow}

if __name__ == "__main__":
    server, port = site_server(built_site(), "127.0.0.1", 0)
    Thread(target=server.run, daemon=True).start()
    with sync_playwright() as playwright:
        browser = launch(playwright)
        for game in sys.argv[1:] or SCENES:
            options = {"quality": "high", "painting": "stills", "device_scale_factor": 1.5}
            player = Player(browser, f"http://127.0.0.1:{port}/", size=(1280, 900), **options)
            clip = SCENES[game](player)
            player.page.add_style_tag(content="body * { visibility: hidden } .stage { visibility: visible }")
            picture = Image.open(BytesIO(player.screenshot(None, clip))).resize(SIZE, Image.LANCZOS)
            picture.save(checkout() / f"web/front/{game}.webp", quality=74, method=6)
            player.context.close()
