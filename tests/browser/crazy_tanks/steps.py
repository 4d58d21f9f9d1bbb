"""The ways into Crazy Tanks that its tests share."""

from playwright.sync_api import expect

from playbench.rules.crazy_tanks.editions import NEWEST
from tests.browser.crazy_tanks.plans import FEEBLE, won_duel

PLAYERS_TURN = "state.phase === 'aiming' && state.tanks[state.seat].own"
TURN_OR_END = f"frame.outcome || ({PLAYERS_TURN})"
SPEAK = """async (language) => {
  const select = document.querySelector("select.language");
  select.value = language;
  select.dispatchEvent(new Event("change"));
  await harness.step(1, 0);
  await document.fonts.ready;
}"""


def open_menu(player):
    player.page.goto("crazy-tanks/?seed=3")
    player.until_loaded()
    expect(player.page.locator("#menu")).to_be_visible()
    player.frames(1)
    return player


def to_menu(player):
    page = player.page
    if not page.locator("#menu").is_visible():
        if not page.locator("dialog[open] [value=menu]").count():
            page.keyboard.press("Escape")
        page.locator("dialog[open] [value=menu]:visible").click()
        player.agree()
    expect(page.locator("#menu")).to_be_visible()
    page.evaluate("document.querySelector('.partying #leave-party')?.click()")


def in_battle(player):
    expect(player.page.locator("#hud")).to_be_visible()
    player.frames(2)
    return player


def choose_island(player, island):
    to_menu(player)
    press(player, "#choose-island", f"[data-island={island}]")


def press(player, *buttons):
    player.page.evaluate("all => all.forEach((button) => document.querySelector(button).click())", buttons)


def open_party(player):
    """From the menu, where it may be open already."""
    press(player, "#play-together")
    expect(player.page.locator("#start-party")).to_be_visible()


def play_online(player):
    open_party(player)
    player.button("Play online").click()


def seat_party(player, players, teams=0, turns="alternate"):
    open_party(player)
    press(
        player,
        f"[data-tanks='{len(players)}']:is(button)",
        f"[data-teams='{teams}']",
        f"[data-turns={turns}]",
    )
    for seat, name in enumerate(players):
        player.page.locator(".seat [data-label=playedBy]").nth(seat).select_option(name)


def start_match(player, seed=3, battle=3, level="normal", island="any", party=None, **terms):
    """From the menu, a match or a result, in any language. A `party` names each seat's player."""
    choose_island(player, island)
    player.page.evaluate("seed => history.replaceState(null, '', `?seed=${seed}`)", seed)
    if party:
        seat_party(player, party, **terms)
        press(player, "#start-party")
    else:
        press(player, f"[data-battle='{battle}']", f"[data-level={level}]", "#start")
    in_battle(player)
    player.page.evaluate("harness.commands = []")
    return player


def tank_on_turn(player):
    state = player.state
    return state["tanks"][state["seat"]]


def set_sliders(player, **values):
    for name, value in values.items():
        player.page.locator(f"#{name}").fill(f"{value:g}")
    player.page.evaluate("document.activeElement.blur()")
    player.frames(2)


def hold(player, key, ms, frame_ms=200):
    """Holds a key for exactly `ms`, of which the last part falls between two frames."""
    # Clear of a tick's edge, where rounding could go either way.
    player.page.evaluate("harness.wait(1)")
    player.page.keyboard.down(key)
    player.frames(int(ms // frame_ms), frame_ms)
    player.page.evaluate(f"harness.wait({ms % frame_ms})")
    player.page.keyboard.up(key)


def fire(player, power):
    hold(player, "Space", 1000 * power / NEWEST.controls.charge_rate)
    player.frames(2)


def events_until(player, condition):
    """Plays on, and returns all that happened meanwhile."""
    player.page.evaluate("harness.events = []")
    player.play_until(f"(harness.events.push(...frame.events.splice(0)), {condition})")
    return player.read("events")


def skip_to_turn(player):
    player.page.keyboard.press("KeyF")
    player.play_until(TURN_OR_END)
    player.frames(2)


def play_to_result(player):
    player.play_until("document.querySelector('#result').open")


def sent(player):
    return [command[1] for command in player.read("commands")]


def fire_the_winning_shot(player):
    """Plays a shared duel as far as that."""
    seed, shots, _ = won_duel("human")
    start_match(player, seed, party=["human"] * 2)
    for number, (angles, power) in enumerate(shots):
        if number:
            skip_to_turn(player)
            fire(player, FEEBLE)
            skip_to_turn(player)
        set_sliders(player, **angles)
        fire(player, power)


def settle_camera(player):
    player.play(5, ms=250)


def tag_position(player, seat=0):
    box = player.page.locator(".tag").nth(seat).bounding_box()
    return box["x"], box["y"]


def boxes_of(page, *selectors):
    return page.evaluate(
        """selectors => selectors.flatMap((selector) =>
          [...document.querySelectorAll(selector)].map((part) => part.getBoundingClientRect().toJSON()))""",
        selectors,
    )


def speak(player, language):
    player.page.evaluate(SPEAK, language)
