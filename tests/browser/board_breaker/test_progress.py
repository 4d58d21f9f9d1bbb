from playwright.sync_api import expect

from playbench.simulation.runner import play_trial
from playbench.simulation.trial import Trial
from tests.browser.board_breaker.steps import (
    STRENGTH,
    caught_up,
    open_game,
    ready,
    rest,
    saved,
    stored,
    swing,
    with_record,
)


def test_four_swings_earn_a_diamond_prices_grow_and_all_survives_until_a_reset(new_player):
    player = open_game(with_record(new_player(), saved(4)))
    page = player.page
    for _ in range(4):
        expect(player.button(STRENGTH.format(5))).to_be_disabled()
        swing(player)
    expect(page.locator("#purse")).to_have_text("💎 Діаманти: 5")
    player.button(STRENGTH.format(5)).click()
    rest(player)
    expect(player.button(STRENGTH.format(10))).to_have_accessible_description("Рівень 2 · сила 84 → 126")
    swing(player)
    swing(player)

    page.reload()
    ready(player)
    expect(page.locator("#purse")).to_have_text("💎 Діаманти: 3")
    expect(player.button(STRENGTH.format(10))).to_be_disabled()

    player.button("Налаштування").click()
    for answer, left in [("Ні, залишити", saved(3, strength=2)), ("Так, стерти", saved())]:
        player.button("Почати спочатку").click()
        player.button(answer).press("Enter")
        expect(page.locator("#question")).not_to_be_attached()
        assert stored(player) == left
    player.frames(2)
    expect(player.button(STRENGTH.format(5))).to_be_disabled()

    # A reset renews the board even with nothing to erase.
    swing(player)
    assert player.state["board"]["health"] < 1
    player.button("Налаштування").click()
    page.locator("#settings").get_by_text("Звук").click()
    expect(player.button("Звук")).to_have_attribute("aria-pressed", "true")
    player.button("Почати спочатку").click()
    player.agree()
    player.play_until("state.board.health === 1", most_frames=200)


def test_two_tabs_add_to_each_other_and_cannot_spend_a_diamond_twice(new_player):
    player = open_game(with_record(new_player(), saved(20, strength=4)))
    first, second = player.page, player.context.new_page()
    player.page = second
    open_game(player)

    def in_tab(page, diamonds):
        player.page = page
        expect(page.locator("#purse b")).to_have_text(str(diamonds))
        return player

    # The first tab's blow is on its way when the second one buys and earns.
    swing(in_tab(first, 20), then=0)
    player.frames(1, 150)
    in_tab(second, 20).page.keyboard.press("Digit2")
    swing(player)
    assert caught_up(in_tab(first, 18)) == saved(24, strength=4, accuracy=2)

    # Both have seen 24 diamonds, and each asks for an upgrade before it hears of the other's.
    caught_up(in_tab(second, 24))
    second.keyboard.press("Digit3")
    first.keyboard.press("Digit1")
    in_tab(first, 24).frames(3)
    assert caught_up(in_tab(second, 4)) == saved(4, strength=5, accuracy=2)


def test_chromium_plays_the_bot_to_the_same_digest_as_cpython(new_player):
    player = new_player(size=(320, 200))
    # The page offers no bot, so the test names one in the opening that goes to the rules.
    player.context.add_init_script("""{
      const post = Worker.prototype.postMessage;
      Worker.prototype.postMessage = function (message, transfer) {
        const [opening] = message.path?.[0] === "start" ? message.argumentList : [];
        if (opening) Object.assign(opening.value, { players: ["steady"], setup: { seconds: 120 } });
        post.call(this, message, transfer);
      };
    }""")
    open_game(player).play_until("frame.outcome")
    expected = play_trial("board-breaker", Trial(1, "steady", {}))
    assert player.read("frame.result.digest") == expected["digest"]
    assert stored(player) == saved(**{name: expected[name] for name in ("diamonds", *saved()["levels"])})
