import gzip
import json
import re

from playwright.sync_api import expect

from playbench.paths import checkout
from tests.browser.board_breaker.steps import KEY, saved, stored, with_record
from tests.browser.every_game.drivers import BOARD_BREAKER, CRAZY_TANKS, ODD_ARMS
from tests.browser.replays.steps import faults
from tests.browser.site.steps import take_notice, until_alert, without_python

RELEASED = (checkout() / "tests/released/backup.playbench").read_bytes()


def visit(player, game):
    without_python(player).page.goto(game.address)
    return open_settings(player)


def open_settings(player):
    player.click("[data-label=settings]:visible")
    return player


def choose(player, contents):
    with player.page.expect_file_chooser() as chooser:
        player.page.locator("[data-say='backup.restore']").press("Enter")
    chooser.value.set_files({"name": "b (1).playbench", "mimeType": "text/plain", "buffer": contents})


def agree(player, news):
    """The news comes after a reload."""
    player.page.locator("#question [value=discard]").press("Enter")
    take_notice(player.page, news)


def test_one_games_backup_is_restored_in_another_browsers_other_game_and_undone_later(new_player):
    old = visit(with_record(new_player(shake=False), saved(77)), CRAZY_TANKS)
    with old.page.expect_download() as download:
        old.page.locator("[data-say='backup.make']").click()
    assert re.fullmatch(r"backup-\d{4}-\d\d-\d\d\.playbench", download.value.suggested_filename)

    new = visit(with_record(new_player(), saved(500)), ODD_ARMS)
    before = new.page.evaluate("({ ...localStorage })")
    choose(new, download.value.path().read_bytes())
    until_alert(new.page, "Diamonds: 500 now, 77 afterwards")
    agree(new, "is restored")
    assert stored(new) == saved(77)
    assert json.loads(new.page.evaluate("localStorage['playbench:settings']"))["data"]["shake"] is False

    new.page.goto(BOARD_BREAKER.address)
    open_settings(new).button("Скасувати відновлення").click()
    until_alert(new.page, "Діаманти: зараз 77, стане 500")
    agree(new, "скасовано")
    assert new.page.evaluate("({ ...localStorage })") == before
    expect(open_settings(new).button("Повторити відновлення")).to_be_visible()


def test_a_bad_file_a_no_or_a_full_disk_changes_nothing(new_player):
    player = visit(with_record(new_player(), saved(12)), BOARD_BREAKER)
    page = player.page
    before = page.evaluate("({ ...localStorage })")
    choose(player, gzip.compress(gzip.decompress(RELEASED).replace(b": 77", b": -1")))
    take_notice(page, "пошкоджена")
    page.locator(".backup:not([aria-busy])").wait_for()

    choose(player, RELEASED)
    until_alert(page, "Pip")
    assert faults(player, "#question :is(h2, p, dt, dd)") == []
    player.button("Ні, залишити").click()
    page.locator(".backup:not([aria-busy])").wait_for()

    page.evaluate(
        """(full) => {
          const { setItem } = Storage.prototype;
          Storage.prototype.setItem = function (key, text) {
            if (key === full) throw new DOMException("", "QuotaExceededError");
            setItem.call(this, key, text);
          };
        }""",
        KEY,
    )
    choose(player, RELEASED)
    page.locator("#question [value=discard]").press("Enter")
    take_notice(page, "заповнене")
    assert page.evaluate("({ ...localStorage })") == before
