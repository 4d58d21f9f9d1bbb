from math import cos, sin, tau

from playwright.sync_api import expect

from playbench.replays import read_replay
from tests.browser.crazy_tanks.steps import in_battle, open_menu, play_to_result, press
from tests.browser.replays.steps import faults, saved_and_verified

RING = [(0.5 + 0.35 * cos(tau * step / 12), 0.5 + 0.3 * sin(tau * step / 12)) for step in range(13)]
NAME = "<b>島</b>"


def paint(player, places):
    box, mouse = player.page.locator("#island-editor canvas").bounding_box(), player.page.mouse
    player.read("wait(500)")
    for index, (x, y) in enumerate(places):
        mouse.move(box["x"] + x * box["width"], box["y"] + y * box["height"])
        if not index:
            mouse.down()
    mouse.up()


def test_an_island_drawn_on_one_device_is_played_by_link_on_another(new_player, command, tmp_path):
    artist = open_menu(new_player())
    status = artist.page.locator("#island-editor > [role=status]")
    press(artist, "#choose-island", "#draw-island")
    paint(artist, RING[:1])
    expect(status).to_have_text("A second tank needs land farther away.")
    paint(artist, RING)
    artist.page.get_by_label("Name your island").fill(NAME)
    expect(status).to_have_text("Ready: every tank has a fair start.")
    assert faults(artist, "#island-editor > :not(.window)") == []
    artist.button("Send this island").press("Enter")
    link = artist.page.get_by_label("Link", exact=True).input_value()
    assert len(link) < 600

    artist.page.goto(link[:-9])
    expect(artist.page.locator("#refusal")).to_contain_text("damaged or cut short")
    artist.button("Got it").press("Enter")
    press(artist, "#choose-island")
    expect(artist.page.locator(".drawn-island")).to_have_text([NAME])

    friend = new_player(size=(390, 844), touch=True)
    friend.page.goto(link + ").")
    friend.button("Play here").press("Enter")
    expect(friend.page.locator("#choose-island")).to_contain_text(NAME)
    press(friend, "[data-battle='2']", "[data-level=hard]", "#start")
    in_battle(friend)
    friend.page.keyboard.press("KeyF")
    while not friend.read("frame.outcome"):
        friend.play_until("frame.outcome || (state.phase === 'aiming' && state.tanks[state.seat].own)")
        friend.page.keyboard.press("Space", delay=1)
        friend.frames(3)
        friend.page.keyboard.press("KeyF")
    play_to_result(friend)
    assert link.endswith(read_replay(saved_and_verified(friend, command, tmp_path))["setup"]["island"])
