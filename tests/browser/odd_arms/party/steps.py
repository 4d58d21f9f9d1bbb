"""The ways into a party that its tests share."""

from playwright.sync_api import expect

from tests.browser.odd_arms.steps import in_battle, open_menu
from tests.browser.player import PAD_BUTTONS


def open_setup(player, seed=3):
    open_menu(player, seed).click("#together-open")
    expect(player.page.locator("#together")).to_be_visible()
    return player


def start_party(player):
    player.click("#party-play")
    return in_battle(player)


def heroes(player):
    """Each seat's own state."""
    state = player.state
    return [state, *state["party"]["friends"]]


def plug_in(player, index):
    player.page.evaluate(
        """index => {
          harness.pads ??= [null, null, null, null];
          const buttons = Array.from({ length: 16 }, () => ({ pressed: false }));
          harness.pads[index] = { id: "pad", index, mapping: "standard", axes: [0, 0, 0, 0], buttons };
          navigator.getGamepads = () => harness.pads;
          dispatchEvent(new Event("gamepadconnected"));
        }""",
        index,
    )


def unplug(player, index):
    player.page.evaluate(f"harness.pads[{index}] = null")
    player.frames(2)


def press(player, index, *buttons):
    for button in buttons:
        for pressed in ("true", "false"):
            player.page.evaluate(
                f"harness.pads[{index}].buttons[{PAD_BUTTONS.index(button)}].pressed = {pressed}"
            )
            player.frames(1)
