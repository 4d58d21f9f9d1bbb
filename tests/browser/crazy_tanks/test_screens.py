import pytest
from playwright.sync_api import expect

from playbench.rules.crazy_tanks.editions import NEWEST
from tests.browser.crazy_tanks.steps import (
    SPEAK,
    boxes_of,
    fire,
    fire_the_winning_shot,
    open_menu,
    set_sliders,
    start_match,
    to_menu,
)
from tests.browser.player import LAYOUT, SCREENS
from tests.browser.replays.steps import carry_on, resume, with_unfinished
from tests.browser.replays.steps import faults as faults_in_sheet
from tests.rules.crazy_tanks.firing_range import island, wait

LANGUAGES = ["zh-Hans", "ja", "ko", "en"]
MENU = "#menu :is(.all-games, .set-switch, .tools > *, .title, .choice > span, .setup button, #extras > *)"
HUD = "#hud :is(.card, .set-switch, .tools, #armour > *, #hint, #skip, #deck, .pad-place, .slider, button)"
SHEET = "h2, h3, li, table, .tools > *, .set-switch, form:not(#help form) button"

BETWEEN = [(568, 320), (420, 700), (740, 360), (768, 1024), (900, 560), (1060, 560)]
"""Sizes at which a layout has only just begun to apply."""
SMALL_PRINT = """() => [...document.querySelectorAll("main *, dialog *")]
  .filter((part) => !part.children.length && part.textContent.trim() && part.checkVisibility())
  .filter((part) => parseFloat(getComputedStyle(part).fontSize) < 12)
  .map((part) => `"${part.textContent}" is under 12 px`)"""
IN_EVERY_LANGUAGE = f"""([layers, languages]) => harness.unveiled(async () => {{
  await harness.settle();
  const [dialogs, faults] = [[...document.querySelectorAll("dialog[open]")].reverse(), []];
  for (const language of languages) {{
    await ({SPEAK})(language);
    for (const [depth, panels] of layers.entries()) {{
      if (depth > 0) dialogs[depth - 1].removeAttribute("open");
      const found = [...({LAYOUT})(panels), ...({SMALL_PRINT})()];
      faults.push(...found.map((fault) => `${{language}}: ${{fault}}`));
    }}
    for (const dialog of dialogs) dialog.toggleAttribute("open", true);
  }}
  return faults;
}})"""


def faults_everywhere(player, *layers):
    """Takes the panels of the top screen, and then those of any that lie under its dialog."""
    faults = {}
    for size in SCREENS + BETWEEN:
        player.page.set_viewport_size({"width": size[0], "height": size[1]})
        if found := player.page.evaluate(IN_EVERY_LANGUAGE, [layers, LANGUAGES]):
            faults[size] = found
    player.resize((1000, 600))
    return faults or player.axe_faults()


def test_every_screen_fits_every_size_in_every_language_and_passes_axe(player):
    page, faults = player.page, {}
    to_menu(player)
    faults["menu"] = player.axe_faults()
    page.locator("#choose-island").click()
    faults["islands"] = faults_everywhere(player, "#islands button", MENU)
    page.keyboard.press("Escape")
    start_match(player, party=["human"] * 3)
    page.keyboard.press("Digit6")
    player.frames(2)
    faults["battle"] = faults_everywhere(player, HUD)
    player.resize((320, 568))
    player.button("Aim sliders").click()
    faults["unfolded"] = player.layout_faults(HUD)
    page.keyboard.press("Escape")
    faults["paused"] = player.axe_faults()
    page.locator("#paused .help").click()
    faults["help"] = faults_everywhere(player, SHEET, SHEET)
    page.keyboard.press("Escape")

    fire_the_winning_shot(player)
    page.evaluate("harness.frozen = true")
    faults["waiting"] = faults_everywhere(player, HUD)
    page.evaluate("harness.frozen = false")
    player.play_until("document.querySelector('#result').open", most_frames=120)
    faults["result"] = faults_everywhere(player, SHEET)
    assert not any(faults.values()), str(faults)


def test_the_arc_fits_between_the_panels_on_every_screen(player):
    page = start_match(player).page
    for elevation, power in [(45, 50), (80, 100), (10, 0)]:
        set_sliders(player, elevation=elevation, power=power)
        for size in SCREENS:
            player.resize(size)
            player.play(2.5, ms=250)
            armour, deck, *guides = boxes_of(page, "#armour", "#deck", "#arc", "#landing")
            for guide in guides:
                assert armour["bottom"] < guide["top"] and guide["bottom"] < deck["top"], (size, elevation)
                assert guide["left"] > 0 and guide["right"] < size[0], (size, elevation)
    player.resize((1000, 600))


def test_each_island_is_chosen_from_its_picture_and_opens_with_every_tank_in_view(player):
    page = player.page
    for kind in NEWEST.islands:
        assert start_match(player, island=kind).state["island"] == kind
        page.wait_for_function(
            f"document.querySelector('[data-island={kind}] img').naturalWidth > 0", polling=20
        )
        for size in [(1280, 720), (844, 390), (390, 844)]:
            player.resize(size)
            player.play(2.5, ms=250)
            window, *tags = boxes_of(page, "#window", ".tag:not([hidden])")
            assert len(tags) == 3
            for tag in tags:
                assert tag["left"] > 0 and tag["right"] < size[0], (kind, size)
                assert window["top"] < tag["bottom"] < window["bottom"], (kind, size)
    player.resize((1000, 600))


def test_the_language_follows_the_device_until_the_player_chooses(new_player):
    player = new_player()
    page = player.page
    # The menu alone is enough here.
    player.context.route("**/*.{wasm,glb}", lambda _: None)
    page.add_init_script("Object.defineProperty(navigator, 'languages', { value: ['fr', 'ja'] })")
    page.goto("crazy-tanks/")
    expect(page.locator("html")).to_have_attribute("lang", "ja")
    page.locator("#menu select").select_option("ko")
    page.reload()
    expect(player.button("전투 시작")).to_be_visible()


@pytest.mark.parametrize("quality", ["low", "high"])
def test_a_cataclysm_stays_within_the_draw_calls_and_compiles_no_shader(new_player, player, quality):
    if quality == "high":
        player = open_menu(new_player(quality=quality))
    start_match(player).page.keyboard.press("Digit5")
    player.frames(2)
    linked = player.read("gpu.linked")
    fire(player, 50)
    player.page.evaluate("harness.calls = []")
    player.play_until("harness.calls.push(harness.drawn.calls) && state.seat === 1")
    assert 10 < max(player.read("calls")) <= {"low": 30, "high": 120}[quality]
    assert player.read("gpu.linked") == linked


def test_six_tanks_each_have_their_own_colour_and_fit_every_screen(player):
    to_menu(player)
    player.page.evaluate("localStorage.clear()")
    party = island(4, "human", *["hard"] * 5)
    wait(party, 600)
    carry_on(open_menu(with_unfinished(player, party.play)))
    resume(player)
    player.frames(2)
    paints = player.page.locator("#armour .badge").evaluate_all(
        "badges => badges.map((badge) => getComputedStyle(badge).backgroundColor)"
    )
    assert len(set(paints)) == 6
    assert faults_in_sheet(player, HUD) == []
