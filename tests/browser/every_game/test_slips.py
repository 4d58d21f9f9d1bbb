"""One slip of a finger destroys nothing, and a pause costs no held key."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.board_breaker import steps as hammer
from tests.browser.every_game.drivers import ODD_ARMS, both_3d_games

MOVING = {"odd-arms": "state.hero.x", "crazy-tanks": "state.tanks[state.seat].bearing"}


def middle(element):
    box = element.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


@pytest.mark.parametrize("touch", [True, False], ids=["finger", "mouse"])
def test_a_double_tap_neither_answers_a_question_nor_buys_twice(new_player, touch):
    player = hammer.open_game(hammer.with_record(new_player(size=(390, 844), touch=touch), hammer.saved(50)))
    page = player.page

    def tap(point, times=1, gap=150):
        for _ in range(times):
            (page.touchscreen.tap if touch else page.mouse.click)(*point)
            player.frames(1, gap)
            page.evaluate("harness.settle()")
        player.play(0.5)

    tap(middle(player.button(hammer.STRENGTH.format(5))), times=2)
    assert hammer.stored(player) == hammer.saved(45, strength=2)

    player.button("Налаштування").press("Enter")
    # The worst case, whatever the layout: the harmful answer comes up right under the finger.
    x, y = middle(player.button("Почати спочатку"))
    page.evaluate(
        """top => {
          const sheet = new CSSStyleSheet();
          sheet.replaceSync(`[value=discard] { position: fixed; inset: ${top}px 40px auto }`);
          document.adoptedStyleSheets = [sheet];
        }""",
        y - 22,
    )
    tap((x, y), times=4)
    expect(page.locator("#question")).to_be_visible()
    assert hammer.stored(player) == hammer.saved(45, strength=2)
    tap((x, y))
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


@both_3d_games
def test_the_pause_menu_asks_before_it_ends_a_game_and_held_keys_outlast_it(new_player, game):
    player = game.play(new_player())
    page = player.page

    def moves():
        read = f"(({{ state }}) => {MOVING[game.name]})(harness.frame)"
        player.frames(2, 50)
        before = page.evaluate(read)
        player.frames(3, 50)
        return page.evaluate(read) != before

    page.keyboard.down("ArrowRight")
    assert moves()
    page.keyboard.press("Escape")
    for answer in ("again", "menu"):
        page.locator(f"#paused [value={answer}]").press("Enter")
        expect(page.locator("#question [value=keep]")).to_be_focused()
        page.keyboard.press("Enter")
        expect(page.locator("#question")).not_to_be_attached()
        expect(page.locator("#paused")).to_be_visible()
    game.resume(player)
    assert moves()
    assert player.read("frame.time") > 1

    page.keyboard.press("Escape")
    page.evaluate("harness.frame = undefined")
    page.locator("#paused [value=again]").press("Enter")
    player.agree()
    game.playing(player)
    assert moves()
    page.keyboard.up("ArrowRight")
    player.play(1)
    assert not moves()


def test_a_stray_key_in_the_loadout_is_left_out_and_a_double_tap_takes_one_upgrade(new_player):
    player = new_player(touch=True)
    loadout = {"hero": "snail", "returning": "banana", "shooter": "toaster", "orbit": None, "bot": "skilled"}
    text = json.dumps({"version": 1, "data": {"loadout": loadout, "best": {"survived": 1, "kills": 1}}})
    player.context.add_init_script(f"localStorage['playbench:odd-arms'] ??= {text!r}")
    ODD_ARMS.play(player)
    assert player.state["hero"]["x"] == 0

    for key in ("KeyD", "KeyS", "KeyA", "KeyW") * 30:
        player.page.keyboard.down(key)
        player.play(1.5, 250)
        player.page.keyboard.up(key)
        if player.state["queued"] > 1:
            break
    queued = player.state["queued"]
    assert queued > 1
    card = middle(player.page.locator("#offer button").first)
    for _ in range(2):
        player.page.touchscreen.tap(*card)
        player.frames(2, 50)
    assert [command[1] for command in player.read("commands")].count("pick") == 1
