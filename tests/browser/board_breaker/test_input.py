import json

import pytest
from playwright.sync_api import expect

from tests.browser.board_breaker.steps import (
    KEY,
    STRENGTH,
    caught_up,
    open_game,
    power,
    ready,
    rest,
    saved,
    visit,
    with_record,
)

ON_CANVAS = (300, 250)


def test_the_mouse_and_the_keyboard(new_player):
    player = open_game(with_record(new_player(), saved(15, toughness=50)))
    page, mouse, keyboard = player.page, player.page.mouse, player.page.keyboard
    bar, label = page.locator("#charge"), page.locator("#power")
    expect(page.locator("#hint")).to_have_text(
        "Утримуй мишу щоб замахнутися | Відпусти щоб вдарити дошку з силою"
    )
    expect(bar).to_be_hidden()

    mouse.move(*ON_CANVAS)
    mouse.down()
    player.frames(2, 135)
    expect(bar).to_have_attribute("aria-valuenow", "50")
    assert bar.bounding_box()["width"] == 220
    mouse.up()
    assert power(player) == pytest.approx(21, abs=1)
    expect(label).to_have_text(f"Сила: {power(player)}")
    expect(bar).to_be_hidden()
    rest(player)
    expect(label).to_be_hidden()

    # Leaving the canvas cancels, for the panel or for the world outside.
    for away in [(700, 30), (300, -20)]:
        mouse.move(*ON_CANVAS)
        mouse.down()
        player.frames(2, 200)
        mouse.move(*away)
        mouse.move(*ON_CANVAS)
        player.frames(1)
        expect(bar).to_be_hidden()
        mouse.up()
        assert power(player) is None

    keyboard.down("Space")
    player.frames(2, 200)
    player.blur()
    keyboard.up("Space")
    assert power(player) is None

    # Space works a button that Tab reached, and swings after any purchase.
    page.locator("canvas").focus()
    keyboard.press("Tab")
    expect(player.button(STRENGTH.format(5))).to_be_focused()
    keyboard.press("Space")
    assert power(player) is None
    expect(page.locator("canvas")).to_be_focused()
    player.read("wait(500)")
    player.button(STRENGTH.format(10)).click()
    assert power(player) is None
    keyboard.down("Space")
    player.frames(3, 200)
    keyboard.up("Space")
    assert power(player) == 126

    # Settings give the focus back, and Space swings all the same.
    rest(player)
    player.button("Налаштування").press("Space")
    expect(page.locator("#settings")).to_be_visible()
    keyboard.press("Escape")
    expect(player.button("Налаштування")).to_be_focused()
    keyboard.down("Space")
    player.frames(3, 200)
    keyboard.up("Space")
    assert (power(player), page.locator("dialog[open]").count()) == (126, 0)

    # A resize in mid-swing changes the picture and not the blow.
    health = player.state["board"]["health"]
    player.resize((390, 700))
    rest(player)
    assert (health - player.state["board"]["health"]) * 1600 == pytest.approx(126 * 0.93)
    assert page.evaluate("[document.querySelector('canvas')].map((c) => [c.width, c.height])") == [[390, 700]]


def test_fingers_and_a_gamepad(new_player):
    player = open_game(with_record(new_player(size=(390, 844), touch=True), saved(5, toughness=50)))
    expect(player.page.locator("#hint")).to_contain_text("Утримуй палець")

    # A thumb on the hint swings, while a second finger buys.
    player.touch(1, player.page.locator("#hint"))
    player.frames(3, 200)
    player.touch(2, player.button(STRENGTH.format(5)))
    player.lift(2)
    assert power(player) is None
    player.lift(1)
    assert power(player) == 84
    rest(player)

    player.touch(1, (200, 600))
    player.frames(2, 200)
    player.cancel_touches()
    assert power(player) is None

    player.touch(1, (200, 600))
    player.frames(2, 200)
    player.touch(1, player.page.locator("#shop h2"))
    player.lift(1)
    assert power(player) is None

    player.touch(1, player.button(STRENGTH.format(10)))
    player.frames(2, 200)
    player.lift(1)
    assert power(player) is None

    # Another tab has been busy.
    player.page.evaluate(
        "([key, text]) => { localStorage[key] = text; dispatchEvent(new StorageEvent('storage', { key })) }",
        [KEY, json.dumps({"version": 1, "data": saved(30)})],
    )
    assert caught_up(player) == saved(30)
    player.plug_in_pad()
    expect(player.page.locator("#hint")).to_contain_text("Утримуй A")
    player.pad_press("A", frames=35)
    assert power(player) == 42
    for button in "XYB":
        player.pad_press(button)
    assert player.state["progress"] == saved(5, strength=2, accuracy=2, toughness=2)
    player.pad_press("Start")
    for target in ("dialog [data-say=reset]", "[value=discard]"):
        player.pad_to(target)
        player.pad_press("A")
    expect(player.page.locator("dialog[open]")).to_have_count(0)
    assert caught_up(player) == saved()


def test_presses_made_while_the_rules_load_keep_their_true_length(new_player):
    player = new_player()
    page, held_back = player.page, []
    player.context.route("**/*.asm.wasm", lambda route: held_back.append(route))
    visit(player)
    expect(page.locator("#loading")).to_contain_text("Завантаження…")
    expect(page.locator("#purse")).to_have_text("💎 Діаманти: 0")
    expect(page.locator("#shop button")).to_have_text(
        ["⚒️ Сила замаху (5 💎)", "🍀 Точність (8 💎)", "📦 Міцність дошки (12 💎)"]
    )

    page.keyboard.down("Space")
    player.frames(3, 200)
    expect(page.locator("#charge")).to_have_attribute("aria-valuenow", "100")
    page.keyboard.up("Space")
    player.frames(1, 60_000)
    page.keyboard.down("Space")
    player.frames(1, 300)

    while not held_back:
        page.evaluate("harness.settle()")
    held_back[0].continue_()
    ready(player)
    page.keyboard.up("Space")
    assert power(player) == pytest.approx(42 * 0.317 / 0.53, abs=1)
    assert player.state["board"]["health"] == pytest.approx(1 - 39.06 / 130)
