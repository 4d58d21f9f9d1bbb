"""What a player runs into with the game in the hand."""

from math import dist

from playwright.sync_api import expect

from tests.browser.crazy_tanks.steps import (
    fire,
    open_party,
    sent,
    settle_camera,
    skip_to_turn,
    speak,
    start_match,
    tag_position,
    to_menu,
)


def test_a_thumb_slides_off_fire_to_cancel_and_a_tap_is_told_to_hold(player):
    hint = start_match(player).page.locator("#hint")
    x, y = player.touch(1, player.button("Fire"))
    player.play(0.5)
    expect(hint).to_contain_text("slide off to cancel")
    player.touch(1, (x, y - 150))
    player.lift(1)
    player.frames(2)
    assert (player.state["phase"], player.state["charge"], sent(player)) == (
        "aiming",
        0,
        ["charge", "cancel"],
    )

    fire(player, 1)
    expect(hint).to_contain_text("Keep Fire held")
    player.play_until("state.phase === 'flight'")
    player.frames(1)
    assert player.page.evaluate("([x, y]) => document.elementFromPoint(x, y).matches('.stage')", [x, y])
    skip_to_turn(player)
    expect(hint).to_contain_text("Keep Fire held")
    fire(player, 30)
    expect(hint).to_be_hidden()


def test_the_hand_over_waits_for_the_next_player_in_the_language_of_the_moment(player):
    page = start_match(player, party=["human"] * 3).page
    fire(player, 30)
    player.button("Skip to the next player").click()
    player.play_until("state.seat === 1")
    player.play(10, ms=250)
    expect(page.locator("#banner")).to_contain_text("Player 2")
    page.keyboard.press("Escape")
    player.frames(2)
    page.locator("#paused select").select_option("ja")
    expect(page.locator("#banner")).to_contain_text("2Pの番")
    expect(page.locator("#paused .set-switch")).not_to_contain_text("Sculpted")
    speak(player, "en")
    player.button("Resume").click()
    page.wait_for_function("harness.animating", polling=20)
    page.keyboard.press("KeyE")
    player.frames(3)
    expect(page.locator("#banner")).to_be_empty()


def test_two_tanks_of_one_model_each_have_a_figure(player):
    to_menu(player)
    page = player.page
    open_party(player)
    second = page.get_by_role("group", name="Player 2").get_by_label("Tank")
    second.select_option("jade")
    settle_camera(start_match(player, party=["human"] * 2))
    assert [tank["tank"] for tank in player.state["tanks"]] == ["jade", "jade"]
    assert dist(tag_position(player, 0), tag_position(player, 1)) > 100
    to_menu(player)
    open_party(player)
    second.select_option("ember")


def test_the_tank_view_shows_the_rival_and_the_tactical_view_pans_until_the_turn_ends(player):
    player.resize((844, 390))
    page = start_match(player, seed=7, battle=2).page
    expect(page.locator("#hint")).to_contain_text("High explosive")
    page.keyboard.press("KeyV")
    settle_camera(player)
    window = page.locator("#window").bounding_box()
    assert window["y"] < tag_position(player, 1)[1] + 12 < window["y"] + window["height"]

    for _ in range(2):
        page.keyboard.press("KeyV")
    settle_camera(player)
    before = [tag_position(player, seat) for seat in (0, 1)]
    player.touch(1, (400, 150))
    player.touch(1, (480, 150))
    player.lift(1)
    settle_camera(player)
    for seat, (x, y) in enumerate(before):
        assert dist(tag_position(player, seat), (x + 80, y)) < 10
    page.mouse.move(400, 150)
    page.mouse.wheel(0, -700)
    fire(player, 100)
    skip_to_turn(player)
    settle_camera(player)
    assert dist(tag_position(player), before[0]) < 20
    page.keyboard.press("KeyV")
    player.resize((1000, 600))


def test_forced_colours_keep_the_charge_the_armour_and_the_chosen_shell(player):
    page = start_match(player).page
    page.emulate_media(forced_colors="active")

    def paint(selector, part=None):
        return page.locator(selector).first.evaluate(
            "(element, part) => getComputedStyle(element, part).background", part
        )

    assert "gradient" in paint("#gauge", "::before")
    assert paint("#armour .bar", "::after") != paint("#armour .bar")
    assert paint("#ammunition [aria-pressed=true]") != paint("#ammunition [aria-pressed=false]")
    page.emulate_media(forced_colors="none")
