"""Backups that releases made, with one of all that the games store, and their codes and links."""

import json

from playwright.sync_api import expect

from playbench.paths import checkout
from tests.browser.odd_arms.steps import play_to_result
from tests.browser.odd_arms.toys.drawing import Artist
from tests.browser.replays.steps import carry_on, close_viewer, resume, seek, shown

SAMPLES = checkout() / "tests/released"
LINKS = json.loads((SAMPLES / "links.json").read_text())
CODE = "PB11KmnSf1xF0QN7Iny9CcMfoao17XcaoEaKzDOeyFDBhQhxZLp51KEdv3rFUgEgBZibHWVjLMQAELYql2zDUJM"


def restoring(player, backup):
    page = player.page
    page.goto("board-breaker/")
    page.locator("button[data-label=settings]").click()
    page.locator(".backup [type=file]").set_input_files(SAMPLES / backup)
    with page.expect_navigation():
        page.locator("#question [value=discard]").press("Enter")
    return player


def test_a_released_backup_opens_whole(new_player):
    player = restoring(new_player(), "backup.playbench")
    page = player.page
    expect(page.locator("#purse")).to_contain_text("77")

    page.goto("crazy-tanks/")
    expect(page.locator("[data-level=hard]")).to_have_attribute("aria-pressed", "true")
    carry_on(player)
    assert (player.read("frame.ticks"), player.state["island"]) == (2596, "canyon")

    page.goto("odd-arms/")
    expect(page.locator("#menu")).to_contain_text("1,730")
    assert Artist(player).open().toy().colour == "red"
    page.keyboard.press("Escape")

    page.locator("#open-replays").click()
    page.locator("#code-field").fill(CODE)
    page.keyboard.press("Enter")
    expect(page.locator("#challenge-card")).to_contain_text("1,730")
    page.keyboard.press("Escape")
    page.locator("#replays li").locator(".entry").first.click()
    shown(player, "#viewer")
    assert seek(player, "End") == 2802
    close_viewer(player)
    page.keyboard.press("Escape")
    carry_on(player)
    assert player.read("frame.ticks") == 360
    resume(player)
    expect(play_to_result(player).locator(".toy-name")).to_have_text("Pip")


def test_a_released_backup_of_parties_bots_powers_and_islands_opens_whole(new_player):
    player = restoring(new_player(), "together.playbench")
    page = player.page
    page.goto("lab/")
    expect(player.button("Lesson 1: First steps. Stars: 2")).to_be_visible()
    player.button("Lesson 1: First steps. Stars: 2").click()
    expect(page.get_by_role("textbox", name="Your bot")).to_contain_text("SPEED = 0.8")

    page.goto("crazy-tanks/")
    player.click("#choose-island")
    expect(page.locator(".drawn-island")).to_have_text(["Lagoon 島"])
    page.keyboard.press("Escape")
    carry_on(player, "#hand-over")
    assert [(tank["team"], tank["ready"]) for tank in player.state["tanks"][::2]] == [(0, True), (0, False)]

    page.goto("odd-arms/")
    expect(page.locator("#details .gift")).to_contain_text("Toasty")
    page.locator("#menu [data-label=settings]").click()
    player.click("#open-controls")
    expect(page.get_by_label("Game speed")).to_have_value("0.7")
    expect(page.locator("[data-action=dash]").first).to_contain_text("X")
    page.reload()
    carry_on(player)
    assert (player.read("frame.ticks"), len(player.state["party"]["friends"])) == (336, 1)


def test_released_links_open(new_player):
    page = new_player().page
    page.goto(LINKS["toy"])
    expect(page.locator("#toy-arrival")).to_contain_text("PogoToasty")
    page.goto(LINKS["challenge"])
    expect(page.locator("#challenge-card")).to_contain_text("Lagoon 島")
    page.goto(LINKS["island"])
    expect(page.get_by_label("Name your island")).to_have_value("Lagoon 島")
