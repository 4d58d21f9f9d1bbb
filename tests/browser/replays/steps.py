"""What the tests of Continue, replays and challenges share."""

import json
import re

from playwright.sync_api import expect

SIZES = [(320, 568), (390, 844), (667, 375), (1280, 720)]


def shown(player, selector):
    found = player.page.locator(selector)
    expect(found).to_be_visible()
    return found


def standing(player):
    """All that the rules last showed of the game."""
    return player.page.evaluate("({ ticks: harness.frame.ticks, state: harness.frame.state })")


def carry_on(player, dialog="#paused"):
    """From the menu to the paused game."""
    shown(player, "#continue").click()
    shown(player, dialog)
    player.frames(3)


def resume(player):
    player.page.locator("#paused [value=resume]").click()
    expect(player.page.locator("#paused")).to_be_hidden()
    player.page.evaluate("harness.settle()")


def download(player, selector, folder):
    with player.page.expect_download() as caught:
        player.page.locator(selector).press("Enter")
    file = folder / caught.value.suggested_filename
    caught.value.save_as(file)
    return file


def show_more(player):
    """Opens the rest of a result's buttons, where they are folded away."""
    player.page.evaluate("document.querySelector('#result-more[aria-expanded=false]')?.click()")


def saved_and_verified(player, command, folder):
    """Saves the replay from the result screen, and has CPython reach the digest that the browser did."""
    show_more(player)
    file = download(player, "#save-replay", folder)
    status, printed = command("replay", file, "--verify", "--json")
    assert (status, json.loads(printed)["digest"]) == (0, player.read("frame.result.digest"))
    return file


def seek(player, key):
    player.page.keyboard.press(key)
    player.frames(1, 0)
    return player.read("frame.ticks")


def close_viewer(player):
    player.page.keyboard.press("Escape")
    expect(player.page.locator("body")).not_to_have_class(re.compile("viewing"))
    player.page.evaluate("harness.settle()")


def drop(player, selector, name, content):
    transfer = player.page.evaluate_handle(
        """([name, bytes]) => {
          const transfer = new DataTransfer();
          transfer.items.add(new File([Uint8Array.from(bytes)], name));
          return transfer;
        }""",
        [name, list(content)],
    )
    player.page.dispatch_event(selector, "drop", {"dataTransfer": transfer})


def faults(player, panels):
    """Of layout at each size, and of accessibility."""
    size = tuple(player.page.viewport_size.values())
    found = []
    for other in SIZES:
        player.page.set_viewport_size({"width": other[0], "height": other[1]})
        player.page.evaluate("harness.settle()")
        found += [f"{other}: {fault}" for fault in player.layout_faults(panels)]
    player.resize(size)
    # Last, because the layout check ends any fade, in which axe would find too little contrast.
    return found + player.axe_faults()


def with_unfinished(player, play, name="left", **more):
    """Stores a playthrough as a person's unfinished game, once."""
    config = {**play.config, "players": ["human", *play.config["players"][1:]]}
    head = {"owner": "earlier", "at": 1, "opening": config, "ticks": play.tick, "pages": 0, **more}
    head = {"progress": {"time": "0:00", "kills": 0, "round": 1}, "rows": play.replay()["commands"], **head}
    key, text = f"playbench:{config['game']}:unfinished:{name}", json.dumps({"version": 1, "data": head})
    player.context.add_init_script(
        f"sessionStorage[{key!r}] ??= (localStorage[{key!r}] = {text!r}, 'stored')"
    )
    return player
