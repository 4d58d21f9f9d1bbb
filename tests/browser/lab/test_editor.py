"""The Lab's page before Python has come: the editor, saved bots, files and links."""

from playwright.sync_api import expect

from tests.browser.every_game.hosting import RECOMMENDED, strict_host
from tests.browser.site.steps import take_notice, until_alert, without_python

SCREENS = [(1280, 720), (1920, 1080), (820, 1180), (1180, 820), (1024, 768), (390, 844), (844, 390)]


def editor_alone(player):
    player.context.route("**/?lab", lambda route: route.fulfill(body="", content_type="text/html"))
    return without_python(player)


def editor(page):
    return page.get_by_role("textbox", name="Your bot")


def text_in(page):
    return "\n".join(editor(page).locator(".cm-line").all_text_contents())


def test_the_editor_indents_completes_and_lets_the_keyboard_go_under_a_strict_policy(new_player, site):
    with strict_host(site, RECOMMENDED) as host:
        player = editor_alone(new_player(base_url=host.address, size=(1280, 720)))
        page, keys = player.page, player.page.keyboard
        page.goto("")
        page.get_by_role("link", name="The Lab").click()
        expect(editor(page).get_by_text("class")).to_have_css("color", "rgb(138, 43, 184)")

        first = text_in(page)
        player.button("Run").focus()
        keys.press("Tab")
        expect(editor(page)).to_be_focused()
        keys.press("Shift+Tab")
        expect(player.button("Run")).to_be_focused()
        assert text_in(page) == first

        editor(page).press("ControlOrMeta+a")
        keys.press("Delete")
        keys.type("def decide(view):")
        keys.press("Enter")
        keys.type('view["ene')
        expect(page.get_by_role("listbox").get_by_role("option").first).to_contain_text("enemies")
        player.frames(2)
        page.get_by_role("listbox").get_by_role("option").first.click()
        keys.press("End")
        keys.press("Enter")
        keys.press("Tab")
        assert text_in(page) == 'def decide(view):\n    view["enemies"]\n        '
        keys.press("Tab")
        expect(editor(page)).not_to_be_focused()

        player.button("Crazy Tanks").click()
        expect(editor(page)).to_contain_text("POWER")
        player.button("Undo").click()
        expect(editor(page)).to_contain_text("POWER")
        player.button("ODD ARMS").click()
        player.button("Undo").click()
        assert not text_in(page).endswith(" " * 8)
        player.button("Search").click()
        page.get_by_role("textbox", name="Find").press_sequentially("view")
        expect(page.locator(".cm-searchMatch")).to_have_count(2)


def test_no_text_is_lost_to_a_reload_a_tab_a_file_a_link_or_a_slip(new_player, tmp_path):
    player = editor_alone(new_player(size=(1280, 720)))
    page = player.page
    page.goto("lab/")
    name = page.get_by_role("textbox", name="Bot name")
    name.fill("<b>Zig</b>")
    editor(page).fill("# one")
    page.reload()
    other = player.context.new_page()
    other.goto("lab/")
    editor(other).fill("# other")
    page.wait_for_function(
        "() => Object.values(localStorage).some((text) => text.includes('# other'))", polling=30
    )
    # A tab behind another is drawn only once a second.
    other.close()
    expect(editor(page)).to_have_text("# one")
    editor(page).fill("# Привіт")
    take_notice(page, "Both are kept")
    expect(name).to_have_value("<b>Zig</b> (2)")

    with page.expect_download() as download:
        player.button("Download").click()
    assert download.value.path().read_text("utf-8") == "# Привіт"
    player.button("Share").click()
    link = page.get_by_role("textbox", name="Link").input_value()
    player.button("Done").click()
    editor(page).fill("# later")
    page.goto(link)
    take_notice(page, "<b>Zig</b> (3) was shared with you")
    expect(editor(page)).to_have_text("# Привіт")
    expect(player.button("Stop")).to_be_disabled()
    assert "#" not in page.url

    file = tmp_path / "sniper.py"
    file.write_bytes(b"\x89PNG\0")
    page.locator("#bot-file").set_input_files(file)
    until_alert(page, "sniper.py is not text")
    player.button("Close").click()
    file.write_text('view["tanks"]\r\n', "utf-16")
    page.locator("#bot-file").set_input_files(file)
    expect(player.button("Crazy Tanks")).to_have_attribute("aria-pressed", "true")

    player.button("My bots").click()
    player.button("Remove sniper").click()
    expect(editor(page)).to_contain_text("POWER")
    page.locator("#bots").get_by_role("button", name="Undo").click()
    expect(page.locator("#bots b")).to_have_text(
        ["sniper", *(f"<b>Zig</b>{n}" for n in (" (3)", " (2)", ""))]
    )
    assert player.axe_faults() == []


def test_it_fits_every_screen_in_both_languages(new_player):
    player = editor_alone(new_player(touch=True, size=SCREENS[0], locale="uk-UA"))
    page = player.page
    page.goto("lab/?game=crazy-tanks")
    player.button("Запустити").click()
    expect(page.locator("#status")).to_contain_text("Запуск Python")
    for language in ("uk", "en"):
        page.locator("select.language").select_option(language)
        page.evaluate("document.fonts.ready")
        for size in SCREENS:
            player.resize(size)
            faults = player.layout_faults("#top > :not(h1), main > *, #toolbar > *, #match > *")
            # A phone scrolls downwards, and its tabs sideways.
            assert [fault for fault in faults if min(size) > 700 or "off screen" not in fault] == [], size
    assert player.axe_faults() == []
