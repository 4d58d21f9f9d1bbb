"""A player's own model, from the button or a drop to the battle and the next visit."""

from base64 import b64encode

import numpy as np
import pytest
from playwright.sync_api import expect

from playbench.workshop.importing.sets import convert_all
from playbench.workshop.slots import SLOTS
from tests import exports
from tests.browser.odd_arms.steps import in_battle, open_menu, play_to_result, start_run
from tests.browser.odd_arms.toys.importing import SIZE, Importer, View, corners
from tests.exports import BLUE, GREEN, RED, ball, plain

RECORDS = """async ([name, store, added]) => {
  const done = (request) => new Promise((resolve) => { request.onsuccess = () => resolve(request.result) });
  const opening = indexedDB.open(name);
  opening.onupgradeneeded = () => opening.result.createObjectStore(store);
  const records = (await done(opening)).transaction(store, "readwrite").objectStore(store);
  for (const [key, record] of Object.entries(added)) {
    await done(records.put({ ...record, bytes: Uint8Array.from(record.bytes).buffer }, key));
  }
  return (await done(records.getAll())).map(({ name }) => name);
}"""
BEFORE_THE_SHELF = ["playbench:odd-arms", "models"]


@pytest.fixture
def importer(new_player):
    player = new_player(size=SIZE)
    # A notice lasts a few real seconds, which a slow machine could miss.
    player.page.add_init_script("""new MutationObserver(() => {
      harness.notices = document.querySelector(".notices")?.textContent || harness.notices;
    }).observe(document, { childList: true, subtree: true })""")
    return Importer(player)


def drop(place, content):
    files = place.evaluate_handle(
        """(_, data) => {
          const transfer = new DataTransfer();
          transfer.items.add(new File([Uint8Array.from(atob(data), (c) => c.charCodeAt(0))], "dropped.glb"));
          return transfer;
        }""",
        b64encode(bytes(content)).decode(),
    )
    for event in ("dragover", "drop"):
        place.dispatch_event(event, {"dataTransfer": files})


def magenta_height(player):
    return np.ptp(corners(View(player.screenshot(None)).magenta)[:, 0])


def test_a_model_is_turned_kept_and_restored_and_those_of_the_first_release_are_still_worn(importer):
    page, requests = importer.page, []
    page.on("request", lambda request: requests.append(request.url))
    open_menu(importer.player)
    assert [url for url in requests if "dialog" in url or "figure" in url] == []
    page.locator("#next").click()
    link = page.get_by_role("link", name="Create my hero / weapon in Tripo")
    expect(link).to_have_attribute("href", "https://studio.tripo3d.ai/")
    expect(link).to_have_attribute("target", "_blank")

    sideways = plain(RED)
    sideways.show(ball(0.7, (0.6, 0, 0)), sideways.material(GREEN))
    with page.expect_file_chooser() as chooser:
        importer.open().press("Choose a file")
    chooser.value.set_files({"name": "tripo.glb", "mimeType": "", "buffer": bytes(sideways)})
    importer.complaint()
    faces = []
    for _ in range(5):
        importer.press("Turn 90°")
        faces.append(importer.view().where("green").sum())
    assert min(faces[0], faces[4]) > max(faces[1:4])
    importer.press("Tip 90°")
    tipped = importer.view()
    assert corners(tipped.where("green"))[0, 0] > 100

    importer.press("Done")
    page.get_by_role("button", name="Simple3D").click()
    expect(page.locator("#menu .set-switch")).to_have_attribute("aria-busy", "false")
    expect(importer.open().dialog).to_contain_text("tripo is in the game")
    assert importer.view() == tipped

    def stored(name, content):
        return {
            "version": 1,
            "name": name,
            "imported": 5,
            "bytes": [*content],
            "rotation": [0, 1, 0, 0],
        }

    earlier = {
        "weapon:toaster": stored("old.glb", bytes(sideways)),
        "weapon:banana": stored("broken.glb", bytes(40)),
    }
    page.evaluate(RECORDS, [*BEFORE_THE_SHELF, earlier])
    importer.visit()
    page.wait_for_function("harness.notices?.includes('Your broken.glb did not open')", polling=100)
    expect(importer.dialog).to_contain_text("tripo is in the game")
    importer.select("Angry Toaster")
    expect(importer.dialog).to_contain_text("old.glb is in the game")
    # Its half turn is kept, so its green side is away from the camera.
    assert importer.view().colour == "red"
    importer.select("Banana Blades")
    importer.press("Restore original")
    importer.select("Astro Cat")
    assert importer.view() == tipped
    importer.press("Restore original")
    expect(importer.dialog.get_by_role("button", name="Restore original")).to_be_disabled()
    assert importer.view() != tipped
    assert sorted(page.evaluate(RECORDS, ["playbench:toys", "records", {}])) == [
        "broken.glb",
        "old.glb",
        "tripo",
    ]


def test_drops_change_only_the_look_of_a_run_even_with_storage_blocked(importer):
    importer.page.add_init_script("IDBFactory.prototype.open = () => { throw new DOMException('Blocked') }")
    player, page = open_menu(importer.player), importer.page
    page.locator("#next").click()
    drop(page.locator(".cards label", has_text="Banana Blades"), plain(BLUE))
    assert importer.complaint() == ""
    expect(importer.dialog.get_by_role("combobox")).to_have_value("weapon:banana")
    page.wait_for_function("harness.notices?.includes('will not store')", polling=100)
    importer.press("Done")

    start_run(player).play(1)
    drop(page.locator("body"), plain(RED))
    page.locator("#pause").click()
    expect(importer.dialog).to_be_hidden()
    importer.paint(True)
    drop(page.locator("#paused"), plain(GREEN))
    assert (importer.complaint(), importer.view().colour) == ("", "green")
    importer.select("Banana Blades")
    assert importer.view().colour == "blue"
    importer.paint(False)
    importer.press("Done")
    player.button("Resume").click()
    result = play_to_result(player)
    digest = player.read("frame.result.digest")

    drop(result, plain(RED))
    assert importer.complaint() == ""
    for name in ("Astro Cat", "Banana Blades"):
        importer.select(name)
        importer.press("Restore original")
    importer.press("Done")
    player.button("Run it back").click()
    play_to_result(in_battle(player))
    assert player.read("frame.result.digest") == digest

    # A rigged hero idles until it runs. These clips show which by how tall they make it.
    low, high = (0, 0.5, 0), (0, 9, 0)
    clips = {"Jump_Idle": [(0, 20, 0)] * 3, "Idle": [low, (0, 3, 0), low], "Running": [high] * 3}
    drop(result, exports.skinned((1, 0, 1, 1), clips))
    assert importer.complaint() == ""
    importer.press("Done")
    player.button("Run it back").click()
    in_battle(player).play(1)
    idling = [magenta_height(player)]
    player.play(0.5)
    idling.append(magenta_height(player))
    player.play(0.5)
    idling.append(magenta_height(player))
    page.keyboard.down("KeyD")
    player.play(0.4)
    assert 1.1 * min(idling) < max(idling) < 0.8 * magenta_height(player)


def test_a_rigged_hero_of_an_imported_set_plays_its_clips(new_player, tmp_path):
    path, player = tmp_path / "hero-cat.glb", new_player(size=SIZE)
    clips = {"NlaTrack": [(0, 0.5, 0)] * 3, "NlaTrack.001": [(3, 4, 0), (-3, 4, 0), (3, 4, 0)]}
    path.write_bytes(bytes(exports.skinned((1, 0, 1, 1), clips)))
    (hero,) = convert_all([(SLOTS["hero:cat"], path)], None)
    player.context.route("**/hero-cat*.glb", lambda route: route.fulfill(body=hero.content))
    start_run(open_menu(player)).play(1)
    standing = magenta_height(player)
    player.page.keyboard.down("KeyD")
    player.play(0.4)
    assert magenta_height(player) > 1.4 * standing
