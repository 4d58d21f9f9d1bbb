import json

from playwright.sync_api import expect

from tests.browser.every_game.drivers import BOARD_BREAKER, ODD_ARMS
from tests.browser.site.steps import sound_button, take_notice, without_python

SETTINGS_KEY = "playbench:settings"


def test_unreadable_data_is_mentioned_and_set_aside(new_player):
    page = without_python(new_player()).page
    page.add_init_script(f"localStorage[{SETTINGS_KEY!r}] = 'cut sh'")
    page.goto(BOARD_BREAKER.address)
    take_notice(page, "пошкоджена")
    sound_button(page).click()
    texts = page.evaluate("({ ...localStorage })")
    assert [text for key, text in texts.items() if key.startswith(f"{SETTINGS_KEY}:set-aside:")] == ["cut sh"]
    assert json.loads(texts[SETTINGS_KEY])["data"]["muted"] is True


def test_two_tabs_keep_each_others_changes(new_player):
    player = without_python(new_player())
    first, second = player.page, player.context.new_page()
    for page in (first, second):
        page.goto(ODD_ARMS.address)
    best = {"survived": 99, "kills": 300}
    record = {
        "version": 1,
        "data": {"loadout": {"hero": "cat", "returning": "pizza", "shooter": "duck"}, "best": best},
    }
    second.evaluate("text => localStorage['playbench:odd-arms'] = text", json.dumps(record))
    second.locator("#menu select.language").select_option("ja")
    expect(first.locator("html")).to_have_attribute("lang", "ja")
    first.get_by_role("radio").nth(1).check()
    sound_button(first).click()

    texts = first.evaluate("({ ...localStorage })")
    career, settings = (json.loads(texts[key])["data"] for key in ("playbench:odd-arms", SETTINGS_KEY))
    assert career["best"] == best
    assert career["loadout"] == {**record["data"]["loadout"], "hero": "frog"}
    assert (settings["languages"], settings["muted"]) == ({"odd-arms": "ja"}, False)
