from math import dist

import pytest
from playwright.sync_api import expect

from playbench.rules.crazy_tanks.geometry import bearing_to, compass
from tests.browser.crazy_tanks.steps import (
    events_until,
    fire,
    hold,
    in_battle,
    sent,
    set_sliders,
    settle_camera,
    start_match,
    tag_position,
    tank_on_turn,
    to_menu,
)
from tests.rules.crazy_tanks.firing_range import island


def seed_with_crosswind(side):
    """The first whose first wind blows to the right (1), to the left (-1) or hardly at all (0)."""
    for seed in range(1, 200):
        match = island(seed, "human", "human", "human")
        x, z = compass(match.turn.tank.bearing + 90)
        if side * (x * match.wind.x + z * match.wind.z) > 5 if side else match.wind.speed < 1.5:
            return seed
    raise LookupError(side)


def test_a_charge_starts_at_zero_against_a_still_marker_and_locks_the_aim(player):
    page = start_match(player).page
    set_sliders(player, power=36)
    settle_camera(player)
    before, arc = tank_on_turn(player), page.locator("#arc").bounding_box()
    page.keyboard.down("Space")
    player.frames(1, 0)
    expect(page.locator("#charge")).to_have_text("0")
    for key in ("KeyW", "ArrowLeft", "KeyE", "KeyT", "Digit2"):
        page.keyboard.down(key)
        player.frames(2, 200)
        page.keyboard.up(key)
    expect(page.locator("#charge")).to_have_text("36")
    expect(page.locator("#deck")).to_have_attribute("data-gold", "true")
    expect(page.locator("#power")).to_have_value("36")
    assert tank_on_turn(player) == before
    assert page.locator("#arc").bounding_box() == pytest.approx(arc, abs=1)

    player.play(5, ms=250)
    expect(page.locator("#deck")).to_have_attribute("data-gold", "false")
    page.keyboard.up("Space")
    player.frames(2)
    assert (player.state["charge"], sent(player)) == (100, ["power", "charge", "fire"])


def test_the_power_comes_from_the_keys_times_at_any_refresh_rate(player):
    shots = []
    for rate in (5, 30, 60, 144):
        start_match(player).page.locator("#fire").focus()
        hold(player, "Enter", 625, frame_ms=1000 / rate)
        player.play_until("state.tanks[0].mark")
        shots.append((player.state["charge"], tank_on_turn(player)["mark"]))
    assert shots == [(0.625 * 18, shots[0][1])] * 4


@pytest.mark.parametrize("side", [0, 1, -1])
def test_wind_moves_the_shell_off_the_circle_and_the_arrow_shows_which_way(player, side):
    page = start_match(player, seed_with_crosswind(side)).page
    page.keyboard.press("KeyE")
    previews = [event for event in events_until(player, "state.tanks[0].power === 51") if "landing" in event]
    circle, (right_x, right_z) = previews[-1]["landing"], compass(tank_on_turn(player)["bearing"] + 90)
    page.locator("#views button").nth(1).click()
    settle_camera(player)
    arrow = page.locator("#wind svg").evaluate(
        "arrow => Math.sin(parseFloat(arrow.style.rotate) * Math.PI / 180)"
    )
    page.locator("#views button").first.click()
    fire(player, 51)
    player.play_until("state.tanks[0].mark")
    mark = player.state["tanks"][0]["mark"]
    if side:
        assert side * (right_x * (mark[0] - circle[0]) + right_z * (mark[2] - circle[2])) > 6
        assert side * arrow > 0.3
    else:
        assert dist(mark, circle) < 4.5


def test_keys_drive_across_the_screen_and_a_slider_keeps_its_own(player):
    page = start_match(player).page
    page.locator("#views button").last.click()
    settle_camera(player)
    for key, axis, sign in (("KeyD", 0, 1), ("KeyW", 1, -1)):
        before = tag_position(player)
        hold(player, key, 600)
        player.frames(3)
        assert sign * (tag_position(player)[axis] - before[axis]) > 5
    expect(page.locator("#move")).to_contain_text("8 m")
    page.locator("#views button").first.click()

    before = tank_on_turn(player)
    page.locator("#power").focus()
    hold(player, "ArrowRight", 400)
    page.keyboard.press("KeyT")
    player.frames(2)
    own, _, second_rival = player.state["tanks"]
    assert "turn" not in sent(player)
    assert (own["power"], own["elevation"]) == (before["power"] + 1, before["elevation"])
    assert own["bearing"] == bearing_to(own["position"], second_rival["position"])


def test_touch_alone_drives_aims_and_fires_with_two_fingers_on_a_small_phone(player):
    player.resize((320, 568))
    page = start_match(player).page
    before = tank_on_turn(player)
    x, y = player.touch(1, page.get_by_role("img", name="Move pad"))
    player.touch(1, (x, y - 30))
    x, y = player.touch(2, page.get_by_role("img", name="Aim pad"))
    player.touch(2, (x + 3, y - 30))
    player.play(0.5)
    player.lift(2)
    player.touch(2, player.button("Seismic, 2 left"))
    player.lift(2)
    player.touch(2, player.button("Fire"))
    player.play(1)
    player.lift(2)
    player.lift(1)
    player.frames(2)
    player.resize((1000, 600))
    tank = tank_on_turn(player)
    assert dist(tank["position"], before["position"]) == pytest.approx(4.5, abs=0.5)
    assert (tank["bearing"], tank["ammo"]) == (before["bearing"], 2)
    assert tank["elevation"] > before["elevation"] + 1
    assert player.state["charge"] == pytest.approx(18, abs=0.2)


def test_the_camera_closes_on_the_shot_through_a_tap_but_not_a_drag(player):
    gaps = []
    for drag in (0, 30):
        settle_camera(start_match(player))
        before = tag_position(player)
        fire(player, 50)
        player.touch(1, (500, 250))
        for x in (500 + drag + 1, 500):
            player.touch(1, (x, 250))
        player.lift(1)
        player.play(0.7)
        gaps.append(dist(tag_position(player), before))
    assert gaps[0] > 100 > 5 > gaps[1]


def test_a_gamepad_alone_starts_aims_fires_and_pauses(player):
    to_menu(player)
    player.plug_in_pad()
    player.pad_to("#start")
    player.pad_press("A")
    before = tank_on_turn(in_battle(player))
    for button in ("Up", "RB", "X"):
        player.pad_press(button)
    player.pad_press("A", frames=30)
    tank = tank_on_turn(player)
    assert (tank["power"], tank["ammo"], player.state["phase"]) == (before["power"] + 1, 1, "windup")
    assert tank["elevation"] > before["elevation"]
    player.pad_press("Start")
    expect(player.page.get_by_role("dialog", name="Paused")).to_be_visible()
