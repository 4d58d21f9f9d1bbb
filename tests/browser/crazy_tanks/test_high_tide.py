from math import dist

from playwright.sync_api import expect

from playbench.rules.crazy_tanks.geometry import bearing_of
from tests.browser.crazy_tanks.devices import Keys, Thumbs
from tests.browser.crazy_tanks.steps import (
    TURN_OR_END,
    events_until,
    open_menu,
    open_party,
    play_to_result,
    skip_to_turn,
    start_match,
    tank_on_turn,
)
from tests.browser.crazy_tanks.test_screens import HUD
from tests.browser.replays.steps import carry_on, faults, resume, seek, shown


def fire_out_to_sea(device):
    x, _, z = tank_on_turn(device.player)["position"]
    device.aim(bearing_of(x, z), 45)
    device.fire(15)


def fetch(device, crates):
    """Drives to the nearest crate of tools, and gives the tool."""
    here = tank_on_turn(device.player)["position"]
    crate = min(crates, key=lambda crate: dist(crate["position"], here))
    device.drive(crate["position"][0] - here[0], crate["position"][2] - here[2])
    return crate["holds"]


def reload_and_carry_on(player):
    page, before = player.page, player.state
    open_menu(player)
    expect(page.locator("#choose-island")).to_contain_text("Canyon")
    open_party(player)
    for choice in ("#choose-tide", "[data-rules=high-tide]", "#party [data-tanks='2']"):
        expect(page.locator(choice)).to_have_attribute("aria-pressed", "true")
    player.button("Back").click()
    expect(page.locator("#continue")).to_contain_text("High Tide")
    carry_on(player)
    assert player.state == before
    resume(player)
    player.frames(2)


def test_high_tide_with_one_player_on_keys_and_one_on_touch_until_the_sea_ends_it(new_player):
    player = open_menu(new_player(size=(844, 390), touch=True))
    page = player.page
    player.button("High Tide Off").click()
    start_match(player, seed=3, party=["human"] * 2, island="canyon")
    devices, crates, used, levels = [Keys(player), Thumbs(player)], [], set(), []
    while len(levels) < 10:
        state = player.state
        seat, levels = state["seat"], [*levels, (state["sea"], state["nextSea"])]
        expect(page.locator("#round")).to_contain_text(f"{state['round']}/12")
        tool = fetch(devices[seat], crates) if state["round"] in (2, 3, 4) else None
        before = tank_on_turn(player)
        if tool == "shield":
            assert before["shield"]
        elif tool == "sand":
            player.play(2, 250)  # The callout follows a resize only with the next frame, so let it pass.
            assert faults(player, HUD) == []
            devices[seat].use("sand")
            player.frames(2)
            expect(page.locator("#hint")).to_contain_text("Best at your own feet")
        elif tool == "jump":
            devices[seat].aim(bearing_of(-before["position"][0], -before["position"][2]))
            assert page.locator("#leap").get_attribute("d")
            devices[seat].use("jump")
            player.play_until("state.phase === 'jump'")
            player.play_until(TURN_OR_END)
            player.frames(1)
            assert dist(tank_on_turn(player)["position"], before["position"]) > 20
            expect(page.locator("#gear [data-ammo=jump] b")).to_have_text(str(before["jumps"] - 1))
        used.add((seat, tool))
        if tool == "sand":
            devices[seat].aim(before["bearing"], 80)
            devices[seat].fire(0.5)
        else:
            fire_out_to_sea(devices[seat])
        page.keyboard.press("KeyF")
        events = events_until(player, TURN_OR_END)
        crates = [event["prop"] for event in events if event["kind"] == "drop"] or crates
        player.frames(1)
        if tool == "sand":
            assert player.state["tanks"][seat]["position"][1] > before["position"][1] + 1

    reload_and_carry_on(player)
    while not player.read("frame.outcome"):
        levels.append((player.read("frame.state.sea"), player.read("frame.state.nextSea")))
        # A tap, out to sea.
        page.keyboard.press("Space")
        player.frames(2)
        skip_to_turn(player)

    assert used >= {(seat, tool) for seat in (0, 1) for tool in ("jump", "shield", "sand")}
    rounds = levels[::2]
    assert [sea for sea, _ in rounds[1:]] == [line for _, line in rounds[:-1]]
    assert rounds[-1][0] > 0
    play_to_result(player)
    expect(page.locator("#result")).to_contain_text("Sunk")

    last_sea = player.state["sea"]
    player.button("More").click()
    page.locator("#watch-replay").click()
    shown(player, "#viewer")
    for key, sea in (("End", last_sea), ("Home", 0)):
        seek(player, key)
        assert player.state["sea"] == sea
