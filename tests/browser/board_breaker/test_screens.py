from base64 import b64decode
from io import BytesIO

import numpy as np
from PIL import Image

from tests.browser.board_breaker.steps import open_game, power, saved, swing, with_record
from tests.browser.player import MORE_SCREENS, SCREENS

PANELS = "#purse, #shop, .tools, #hint, #charge, #power"
HINT_LINES_AND_BARS = """() => {
  const hint = document.querySelector("#hint");
  const tops = [...hint.children].flatMap((part) => [...part.getClientRects()].map(({ top }) => top));
  return [new Set(tops).size, hint.innerText.split("|").length - 1];
}"""
COLOURS = {
    "shirt": (0x2F, 0x3B, 0x55),
    "hair": (0x6B, 0x3A, 0x1F),
    "hammer": (0x8D, 0x98, 0xA5),
    "board": (0xB5, 0x77, 0x3C),
}


def canvas_pixels(player):
    png = player.page.evaluate("""async () => {
      harness.painting = "always";
      await harness.step(1, 0);
      harness.painting = "never";
      const blob = await new Promise((resolve) => document.querySelector("canvas").toBlob(resolve));
      return new Uint8Array(await blob.arrayBuffer()).toBase64();
    }""")
    return np.asarray(Image.open(BytesIO(b64decode(png))).convert("RGB"))


def box(pixels, name):
    """The left, top, right and bottom of a coloured thing, in the canvas's own dots."""
    red, green, blue = (pixels[:, :, part] == level for part, level in enumerate(COLOURS[name]))
    mask = red & green & blue
    # Pairs of pairs, since a lone dot on some edge may have any colour.
    ys, xs = np.nonzero(mask[1:, 1:] & mask[:-1, 1:] & mask[1:, :-1] & mask[:-1, :-1])
    return xs.min(), ys.min(), xs.max(), ys.max()


def test_every_size_fits_and_no_panel_covers_the_character_or_the_board(new_player):
    player = open_game(with_record(new_player(touch=True), saved(12345, strength=24, toughness=130)))
    page = player.page
    for size in SCREENS:
        player.resize(size)
        swing(player, then=0)
        page.keyboard.down("Space")
        assert power(player) == 1008
        assert player.layout_faults(PANELS) == [], size
        player.blur()
        page.keyboard.up("Space")
        player.play(3, 250)

        pixels = canvas_pixels(player)
        things = {name: box(pixels, name) for name in COLOURS}
        for panel in page.locator("#purse, #shop, .tools, #hint").all():
            x, y, width, height = panel.bounding_box().values()
            for name, (left, top, right, bottom) in things.items():
                assert right < x or left > x + width or bottom < y or top > y + height, (size, name)
        assert things["board"][2] - things["hair"][0] > 0.4 * size[0], size

    for size in SCREENS + MORE_SCREENS:
        player.resize(size)
        lines, bars = page.evaluate(HINT_LINES_AND_BARS)
        assert (lines, bars) in [(1, 1), (2, 0)], size
        assert player.layout_faults(PANELS) == [], size

    player.resize(SCREENS[0])
    assert player.axe_faults() == []
    for opener in ("Налаштування", "Почати спочатку"):
        player.button(opener).tap()
        assert player.layout_faults("h2, .setting, button") + player.axe_faults() == []


def test_the_head_is_seen_against_the_board_with_a_jolt_unless_motion_is_reduced(new_player):
    player = open_game(new_player(size=(800, 450), device_scale_factor=2))
    for motion, jolts in (("reduce", False), ("no-preference", True)):
        player.page.emulate_media(reduced_motion=motion)
        calm = canvas_pixels(player)
        assert calm.shape == (900, 1600, 3)
        standing = box(calm, "board")
        scale = (standing[3] - standing[1]) / 164
        health = player.state["board"]["health"]
        swing(player, then=0)
        player.play_until(f"state.board.health < {health}", ms=1000 / 60)
        player.frames(2)
        struck = canvas_pixels(player)
        # In scene pixels. The head's grey middle ends 15 short of its face, and the light wood begins 6 in.
        assert 12 < (standing[0] - box(struck, "hammer")[2]) / scale < 30
        assert (struck[-60:] != calm[-60:]).any() == jolts
        player.play(5, 250)


def test_a_phone_loads_little_and_shows_the_whole_hammer_even_while_the_board_flies(new_player):
    # Only known fields reach the rules, and the most diamonds fit the browser's Python.
    richest = saved(10**12, strength=9, toughness=99)
    player, requests = with_record(new_player(size=(390, 844)), {**richest, "bot": "y"}), []
    player.page.on("requestfinished", lambda request: requests.append(request))
    assert open_game(player).state["progress"] == richest
    first = [request.response().body() for request in requests if "/runtime/" not in request.url]
    assert 20_000 < sum(map(len, first)) < 300_000
    assert not any(b"WebGLRenderer" in body for body in first)

    swing(player, then=0.25)
    player.page.keyboard.down("Space")
    for _ in range(8):
        player.frames(3, 50)
        # The head's light ends reach 18 scene pixels beyond its grey middle.
        assert box(canvas_pixels(player), "hammer")[0] > 9
