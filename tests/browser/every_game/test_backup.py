import gzip
import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.board_breaker.steps import KEY, saved
from tests.browser.every_game.drivers import BOARD_BREAKER, CRAZY_TANKS, ODD_ARMS

DATABASES = {"playbench:odd-arms": "models", "playbench:tomorrow": "records"}
OPEN = """
  const done = (request) => new Promise((resolve) => { request.onsuccess = () => resolve(request.result) });
  const open = async (name, store) => {
    const request = indexedDB.open(name);
    request.onupgradeneeded = () => request.result.createObjectStore(store);
    return (await done(request)).transaction(store, "readwrite").objectStore(store);
  };
"""


def visit(player, game):
    player.context.route(re.compile(r"/runtime/|\.glb$"), lambda _: None)
    player.page.goto(game.address)
    player.page.locator("[data-label=settings]:visible").click()
    return player


def fill_storage(player, diamonds):
    texts = {
        KEY: json.dumps({"version": 1, "data": saved(diamonds)}),
        "playbench:tomorrow": json.dumps({"version": 4, "data": {"word": f"день {diamonds}"}}),
        "playbench:private:rooms": json.dumps({"version": 1, "data": {"secret": "hunter2"}}),
        "another site's": "hunter2",
    }
    player.page.evaluate(
        f"""async ([texts, databases, mark]) => {{ {OPEN}
          Object.assign(localStorage, texts);
          for (const [name, store] of Object.entries(databases)) {{
            const bytes = Uint8Array.of(0, 255, mark).buffer;
            const record = {{ version: 1, name: "кіт.glb", imported: 5, rotation: [0, 0, 0, 1], bytes }};
            await done((await open(name, store)).put(record, "hero:unused"));
          }}
        }}""",
        [texts, DATABASES, diamonds],
    )


def everything(player):
    return player.page.evaluate(
        f"""async (databases) => {{ {OPEN}
          const all = {{ ...localStorage }};
          for (const [name, store] of Object.entries(databases)) {{
            const records = await done((await open(name, store)).getAll());
            all[`${{name}}/`] = records.map(({{ bytes, ...rest }}) => [rest, [...new Uint8Array(bytes)]]);
          }}
          return all;
        }}""",
        DATABASES,
    )


def back_up(player):
    with player.page.expect_download() as download:
        player.page.locator("[data-say='backup.make']").click()
    assert re.fullmatch(r"backup-\d{4}-\d\d-\d\d\.playbench", download.value.suggested_filename)
    return download.value.path().read_bytes()


def choose(player, contents):
    with player.page.expect_file_chooser() as chooser:
        player.page.locator("[data-say='backup.restore']").press("Enter")
    chooser.value.set_files({"name": "b (1).playbench", "mimeType": "text/plain", "buffer": contents})


def told(player, words):
    expect(player.page.locator(".notices p")).to_contain_text(words)
    expect(player.page.locator(".backup[aria-busy]")).to_have_count(0)
    player.page.locator(".notices p").evaluate("notice => notice.remove()")


@pytest.mark.parametrize("target", [ODD_ARMS, BOARD_BREAKER], ids=lambda game: game.name)
def test_one_file_from_any_game_carries_all_but_secrets_to_another_browser(new_player, target):
    old = visit(new_player(shake=False), CRAZY_TANKS)
    fill_storage(old, 77)
    contents, expected = back_up(old), everything(old)
    assert b"hunter2" not in gzip.decompress(contents)

    new = visit(new_player(), target)
    choose(new, contents)
    with new.page.expect_navigation():
        new.page.locator("#question [value=discard]").click()
    expect(new.page.locator(".notices p")).to_have_text(re.compile("is restored|відновлено"))
    assert everything(new) == {key: value for key, value in expected.items() if "hunter2" not in value}


def test_a_bad_file_a_no_or_a_full_disk_changes_nothing(new_player):
    player = visit(new_player(), BOARD_BREAKER)
    fill_storage(player, 77)
    good = back_up(player)
    fill_storage(player, 12)
    before = everything(player)

    def edited(old, new):
        text = gzip.decompress(good).decode()
        assert old in text
        return gzip.compress(text.replace(old, new).encode())

    flipped = bytearray(good)
    flipped[len(good) // 2] ^= 1
    for contents, words in [
        (b"", "не копія"),
        (b'{"version": 1}', "не копія"),
        (gzip.compress(b"<html>"), "не копія"),
        (good[:-9], "пошкоджена"),
        (bytes(flipped), "пошкоджена"),
        (edited(": 77", ": -1"), "пошкоджена"),
        (edited("playbench:tomorrow", "playbench:private:rooms"), "пошкоджена"),
        (edited('"playbench-backup",1', '"playbench-backup",2'), "новішої"),
    ]:
        choose(player, contents)
        told(player, words)

    choose(player, good)
    player.button("Ні, залишити").click()
    expect(player.page.locator(".backup[aria-busy]")).to_have_count(0)

    # The databases and the first record are written by the time that this one fails.
    player.page.evaluate("""() => {
      const { setItem } = Storage.prototype;
      let calls = 0;
      Storage.prototype.setItem = function (...args) {
        if (++calls === 3) throw new DOMException("", "QuotaExceededError");
        setItem.apply(this, args);
      };
    }""")
    choose(player, good)
    player.button("Так, відновити").click()
    told(player, "заповнене")
    assert everything(player) == before


def counting_requests_to_persist(player):
    player.context.add_init_script(
        "harness.asked = 0; navigator.storage.persist = async () => ++harness.asked"
    )
    return player


def test_firefox_which_asks_the_player_is_not_asked_for_persistent_storage_during_play(new_player):
    player = counting_requests_to_persist(new_player(user_agent="Mozilla/5.0 Gecko/20100101 Firefox/140.0"))
    ODD_ARMS.open(player).page.get_by_role("radio", name="Snail Knight").check()
    ODD_ARMS.begin(player)
    assert "snail" in player.page.evaluate("localStorage['playbench:odd-arms']")
    assert player.read("asked") == 0
    for _ in range(2):
        player.click("#pause")
        assert player.read("asked") == 1
        player.click("#paused [value=resume]")
        player.read("settle()")


def test_the_first_save_asks_for_persistent_storage(new_player):
    player = counting_requests_to_persist(new_player())
    shake = visit(player, BOARD_BREAKER).page.get_by_label("Трясіння екрана")
    assert player.read("asked") == 0
    shake.uncheck()
    shake.check()
    assert player.read("asked") == 1


def test_what_blocked_storage_left_in_memory_can_be_backed_up(new_player):
    player = new_player()
    player.context.add_init_script("""for (const name of ["localStorage", "indexedDB"]) {
      Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError") } });
    }""")
    visit(player, BOARD_BREAKER).page.get_by_label("Трясіння екрана").uncheck()
    assert rb"\"shake\":false" in gzip.decompress(back_up(player))
