"""Retakes the front page's pictures and the link previews: `python -m tests.browser.pictures [PAGE…]`."""

import sys
from io import BytesIO

from PIL import Image, ImageOps
from playwright.sync_api import sync_playwright

from playbench.chromium import launch
from playbench.paths import checkout
from tests.browser.board_breaker import steps as board_breaker
from tests.browser.crazy_tanks import steps as crazy_tanks
from tests.browser.odd_arms import steps as odd_arms
from tests.browser.odd_arms.party.steps import open_setup, start_party
from tests.browser.player import Player
from tools.hosting import chosen_site, serve

SIZE = (960, 720)
PREVIEW_SIZE = (1200, 630)
LAB_PICTURES = {
    "docs/images/lab.webp": (1280, 720),
    "web/front/lab.webp": (560, 315),
    "web/lab/preview.jpg": PREVIEW_SIZE,
}


def hero(player):
    odd_arms.open_menu(player).button("Next").click()
    player.play(2)
    return {"x": 650, "y": 170, "width": 630, "height": 472}


def tanks(player):
    crazy_tanks.open_menu(player).play(2)
    return {"x": 420, "y": 150, "width": 860, "height": 645}


def blow(player):
    # A machine without an emoji font would draw a box.
    player.context.add_init_script("""for (const name of ["fillText", "strokeText"]) {
      const { prototype } = CanvasRenderingContext2D, real = prototype[name];
      prototype[name] = function (text, ...rest) { real.call(this, text.replace("💎", "◆"), ...rest) };
    }""")
    board_breaker.open_game(board_breaker.with_record(player, board_breaker.saved(strength=4)))
    board_breaker.swing(player, then=0)
    player.play_until("state.progress.diamonds", ms=8)
    player.frames(10)
    return {"x": 50, "y": 60, "width": 900, "height": 675}


def front(player):
    player.page.goto("./")


def lab_pictures(player, _):
    """One screenshot serves the manual, the front page and the link preview."""
    page = player.page
    page.goto("lab/")
    player.button("Run").click()
    page.wait_for_function("() => document.querySelector('#playback input').max > 2400", polling=50)
    page.get_by_label("Timeline").fill("2340")
    stage = page.frame(url="**/?lab")
    stage.evaluate("harness.step(20, 50)")
    stage.evaluate("harness.painting = 'always'; harness.veil.disabled = true; harness.step(1, 40)")
    picture = Image.open(BytesIO(player.screenshot(None))).convert("RGB")
    for path, size in LAB_PICTURES.items():
        ImageOps.fit(picture, size, Image.LANCZOS, centering=(0.5, 0)).save(checkout() / path, quality=80)


def together(player, _):
    """Four bot buddies in a fight."""
    open_setup(player)
    while player.button("Add a bot buddy").count():
        player.button("Add a bot buddy").first.press("Enter")
    start_party(player).play(62, ms=250)
    player.frames(6, 40)
    player.page.add_style_tag(content="body * { visibility: hidden } .stage { visibility: visible }")
    picture = Image.open(BytesIO(player.screenshot(None, {"x": 280, "y": 100, "width": 704, "height": 396})))
    picture.resize((560, 315), Image.LANCZOS).save(checkout() / "web/front/together.webp", quality=76)


SCENES = {"odd-arms": hero, "crazy-tanks": tanks, "board-breaker": blow, "front": front}
# What a link preview shows of each page, beside its 3D picture.
PREVIEWS = {
    "odd-arms": "body * { visibility: hidden } .stage, #menu, #menu :is(h1, h1 *, .brand, .brand *)"
    "{ visibility: visible } #menu h1 { font-size: 6.6rem; white-space: nowrap; position: fixed; top: 42% }"
    ".brand { position: fixed; top: 25%; font-size: 2rem } .brand b { font-size: 3.2rem }",
    "crazy-tanks": "body * { visibility: hidden } .stage, .title, .title * { visibility: visible }"
    ".title { position: fixed; inset: 26% auto auto 1%; --logo: 7.5rem; font-size: 1.3rem }",
    "board-breaker": "body * { visibility: hidden } .stage { visibility: visible }",
    "front": "article p:not(.kind), footer { display: none }",
}


def card(player, page):
    clip = SCENES[page](player)
    player.page.add_style_tag(content="body * { visibility: hidden } .stage { visibility: visible }")
    picture = Image.open(BytesIO(player.screenshot(None, clip))).resize(SIZE, Image.LANCZOS)
    picture.save(checkout() / f"web/front/{page}.webp", quality=74, method=6)


def preview(player, page):
    SCENES[page](player)
    player.page.add_style_tag(content=PREVIEWS[page])
    picture = Image.open(BytesIO(player.screenshot(None))).convert("RGB").resize(PREVIEW_SIZE, Image.LANCZOS)
    picture.save(checkout() / f"web/{page}/preview.jpg", quality=82, optimize=True)


TAKES = {
    "front": [(preview, PREVIEW_SIZE)],
    "lab": [(lab_pictures, (1280, 720))],
    "together": [(together, (1280, 720))],
}

if __name__ == "__main__":
    address = serve(chosen_site())
    with sync_playwright() as playwright:
        browser = launch(playwright)
        for page in sys.argv[1:] or ["together", *SCENES, "lab"]:
            for take, size in TAKES.get(page, [(card, (1280, 900)), (preview, PREVIEW_SIZE)]):
                options = {"quality": "high", "painting": "stills", "device_scale_factor": 1.5}
                player = Player(browser, address, size=size, **options)
                take(player, page)
                player.context.close()
