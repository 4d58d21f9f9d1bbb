import json

from playwright.sync_api import expect

from tests.browser.every_game.drivers import ODD_ARMS
from tests.browser.site.steps import sound_button, take_notice, without_python

SETTINGS_KEY = "playbench:settings"


def test_two_tabs_keep_each_others_changes_and_a_record_that_neither_can_read(new_player):
    player = without_python(new_player())
    first, second = player.page, player.context.new_page()
    first.add_init_script(f"localStorage[{SETTINGS_KEY!r}] = 'cut sh'")
    first.goto(ODD_ARMS.address)
    take_notice(first, "damaged")
    second.goto(ODD_ARMS.address)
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
    assert [text for key, text in texts.items() if key.startswith(f"{SETTINGS_KEY}:set-aside:")] == ["cut sh"]
    career, settings = (json.loads(texts[key])["data"] for key in ("playbench:odd-arms", SETTINGS_KEY))
    assert career["best"] == best
    assert career["loadout"] == {**record["data"]["loadout"], "hero": "frog"}
    assert (settings["languages"], settings["muted"]) == ({"odd-arms": "ja"}, True)
