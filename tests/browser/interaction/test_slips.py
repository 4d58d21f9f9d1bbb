"""One slip of a finger destroys nothing."""

from playwright.sync_api import expect

from tests.browser.board_breaker import steps as hammer
from tests.browser.every_game.drivers import ODD_ARMS


def middle(element):
    box = element.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_a_double_tap_or_a_held_key_neither_answers_a_question_nor_buys_twice(new_player):
    player = hammer.open_game(hammer.with_record(new_player(size=(390, 844), touch=True), hammer.saved(50)))
    page = player.page
    finger, mouse = page.touchscreen.tap, page.mouse.click

    def tap(press, point, times=1):
        for _ in range(times):
            press(*point)
            player.frames(1, 150)
            page.evaluate("harness.settle()")
        player.play(0.5, ms=250)

    for press, price in ((finger, 5), (mouse, 10)):
        tap(press, middle(player.button(hammer.STRENGTH.format(price))), times=2)
    bought = hammer.saved(35, strength=3)
    assert hammer.stored(player) == bought

    player.button("Налаштування").press("Enter")
    player.button("Почати спочатку").focus()
    for _ in range(2):
        page.keyboard.down("Enter")
    page.keyboard.up("Enter")
    expect(page.locator("#question")).to_be_visible()

    # The worst case, whatever the layout: the harmful answer comes up right under the finger.
    x, y = middle(page.locator("#settings [data-say=reset]"))
    page.evaluate(
        """top => {
          const sheet = new CSSStyleSheet();
          sheet.replaceSync(`[value=discard] { position: fixed; inset: ${top}px 40px auto }`);
          document.adoptedStyleSheets.push(sheet);
        }""",
        y - 22,
    )
    for press in (mouse, finger):
        page.locator("#question [value=keep]").press("Enter")
        expect(page.locator("#question")).not_to_be_attached()
        tap(press, (x, y), times=4)
        expect(page.locator("#question")).to_be_visible()
        assert hammer.stored(player) == bought
    tap(finger, (x, y))
    expect(page.locator("dialog[open]")).to_have_count(0)
    assert hammer.stored(player) == hammer.saved()


def test_a_double_tap_on_next_takes_one_step_and_quick_keys_take_one_each(new_player):
    player = new_player(size=(390, 844), touch=True)
    player.context.route("**/runtime/**", lambda _: None)
    page, menu = player.page, player.page.locator("#menu")
    page.goto(ODD_ARMS.address)
    for step, press in (("loadout", page.touchscreen.tap), ("ready", page.mouse.click)):
        expect(menu).to_be_visible()
        point = middle(page.locator("#next"))
        for gap in (500, 150):
            player.read(f"wait({gap})")
            press(*point)
            player.read("settle()")
        assert (menu.get_attribute("data-step"), page.locator("nav[inert]").count()) == (step, 0)
    for _ in range(2):
        page.locator("#back").press("Enter")
    for _ in range(2):
        page.keyboard.press("Enter")
    assert menu.get_attribute("data-step") == "ready"
