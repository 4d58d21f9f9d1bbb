"""Random input, and finding a screen again from wherever it has led."""

import os
from random import Random
from time import monotonic

from tests.browser.player import TIMEOUT_MS

STORMS = int(os.environ.get("PLAYBENCH_STORMS", "1"))
KEYS = ["KeyW", "KeyA", "KeyD", "KeyQ", "KeyR", "Space", "Enter", "Escape", "Tab", "Digit1", "End"]
KEYS += ["ArrowLeft", "ArrowDown"]
SIZES = [(320, 568), (390, 844), (667, 375), (800, 450)]
STAY_HERE = "addEventListener('click', (event) => event.target.closest('a') && event.preventDefault(), true)"
# The corner belongs to the backdrop of the topmost dialog, behind which nothing can be pressed.
WITHIN_REACH = """(selector) => {
  const scope = document.elementFromPoint(0, 0)?.closest("dialog") ?? document.body;
  return [...document.querySelectorAll(selector)]
    .filter((part) => scope.contains(part) && part.checkVisibility() && !part.disabled);
}"""
WAYS_BACK = ["#question [value=discard]", "#paused [value=menu]"]


def new_storm(new_player, name, number, **options):
    """A player, and the chance for the storm of that number."""
    player = new_player(size=SIZES[1], touch=True, **options)
    player.context.add_init_script(STAY_HERE)
    player.page.on("filechooser", lambda _: None)
    return player, Random(f"{name} {number}")


def storm(player, rng, gusts):
    page = player.page

    def anywhere():
        return tuple(rng.random() * side for side in page.viewport_size.values())

    for _ in range(gusts):
        match rng.choice(["key", "key", "tap", "drag", "control", "control", "control", "resize"]):
            case "key":
                press = rng.choice([page.keyboard.down, page.keyboard.up, page.keyboard.press])
                press(rng.choice(KEYS))
            case "tap":
                page.touchscreen.tap(*anywhere())
            case "drag":
                for act in (page.mouse.down, page.mouse.up):
                    page.mouse.move(*anywhere())
                    act()
            case "control":
                boxes = page.evaluate(
                    f"({WITHIN_REACH})('button, input').map((part) => part.getBoundingClientRect().toJSON())"
                )
                box = rng.choice(boxes or [{"x": 0, "y": 0, "width": 0}])
                page.touchscreen.tap(box["x"] + rng.random() * box["width"], box["y"] + 20)
            case "resize":
                player.resize(rng.choice(SIZES))
        player.frames(1, rng.choice([8, 16, 250]))
    for key in KEYS:
        page.keyboard.up(key)


def reach(player, screen, *way, in_play=None):
    """Presses whatever is nearest to `screen` on the `way`, and backs out of anything else.

    `in_play` is what to do in a battle, if not to leave it.
    """
    page, deadline = player.page, monotonic() + TIMEOUT_MS / 1000
    step = f"""([sights, controls]) => {{
      const first = (selector) => ({WITHIN_REACH})(selector)[0];
      const sight = sights.find(first), control = controls.find(first);
      if (!sight && control) first(control).click();
      return sight ?? control;
    }}"""
    battle = "body:not(.viewing) #hud"
    sights = [screen, "#replay-loading", "#menu #loading", *([battle] if in_play else [])]
    last, patience = None, 0
    while (found := page.evaluate(step, [sights, [*reversed(way), *WAYS_BACK]])) != screen:
        assert monotonic() < deadline, f"A dead end on the way to {screen}, at {found}"
        if found == battle:
            in_play(player)
        elif not found:
            page.keyboard.press("Escape")
        # A press that is made again may undo the last, whose answer is still on its way.
        last, patience = found, (patience + 25 if found == last and found in way else 0)
        page.wait_for_timeout(patience)
        player.frames(1, 250)
        page.evaluate("harness.settle()")
