import re

from playwright.sync_api import expect

from tests.browser.odd_arms.steps import start_run
from tests.browser.odd_arms.toys.drawing import Artist
from tests.browser.player import MORE_SCREENS, SCREENS
from tests.browser.site.steps import without_python


def test_the_front_page_fits_fetches_the_runtime_and_leads_to_each_game_and_back(new_player):
    player = without_python(new_player())
    page = player.page
    with page.expect_request("**/pyodide.asm.wasm"):
        page.goto("./")
    assert page.get_by_role("img").evaluate_all("all => all.map((img) => img.naturalWidth)") == [960] * 3
    page.evaluate("document.fonts.ready")
    assert player.axe_faults() == []
    for size in SCREENS + MORE_SCREENS:
        player.resize(size)
        faults = player.layout_faults("article, h1") + player.layout_faults("article :is(p, h2, .play)")
        # This page scrolls downwards, as the games do not.
        assert [fault for fault in faults if "off screen" not in fault] == [], size
        assert page.evaluate("document.documentElement.scrollWidth") == size[0]

    player.resize((1280, 720))
    for picture in page.locator("section img").all():
        expect(picture).to_be_in_viewport(ratio=1)

    player.resize(SCREENS[0])
    for title in ("ODD ARMS", "Crazy Tanks", "Розбивач Дошок"):
        page.get_by_role("main").get_by_role("link", name=title).click()
        expect(page).to_have_title(re.compile(title))
        page.locator("a.all-games").click()
        expect(page).to_have_title(re.compile("Playbench"))
    page.goto("crazy-tanks/?open=islands")
    expect(page.locator("#islands")).to_contain_text("Volcano")


def follow(player, link):
    player.page.goto("./")
    player.page.get_by_role("link", name=link).click()


def test_links_open_the_pad_once_and_the_party_and_the_turntable_names_the_toy(new_player):
    player = new_player()
    page = player.page
    player.context.route("**/runtime/**", lambda _: None)
    follow(player, "Draw it")
    expect(page.locator("#draw")).to_be_visible()
    assert "open=" not in page.url
    artist = Artist(player).press("Surprise me")
    artist.finish("Pip")
    expect(page.locator("#turntable .toy-name")).to_have_text("Pip")
    artist.use(page.get_by_role("radio", name="Frog Fighter"))
    expect(page.locator("#turntable .toy-name")).to_be_hidden()
    follow(player, "Play it together")
    expect(page.locator("#together")).to_be_visible()


def test_a_link_leads_to_night_shift_which_shows_a_reroll_only_when_it_would_work(new_player):
    player = new_player()
    follow(player, "Night Shift")
    expect(player.page.locator("#menu")).to_be_visible()
    player.page.evaluate("history.replaceState(null, '', '?seed=3')")
    start_run(player).play_until("state.offer.length")
    assert player.state["rerolls"] == 2
    expect(player.page.locator("#reroll")).to_be_hidden()
    player.page.keyboard.press("Digit1")
    player.play_until("state.weapons.orbit && state.offer.length")
    expect(player.page.locator("#reroll")).to_be_visible()
