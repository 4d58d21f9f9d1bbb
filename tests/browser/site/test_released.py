"""A backup that a release made, with one of all that the games store, and a challenge's code."""

from playwright.sync_api import expect

from playbench.paths import checkout
from tests.browser.odd_arms.steps import play_to_result
from tests.browser.odd_arms.toys.drawing import Artist
from tests.browser.replays.steps import carry_on, close_viewer, resume, seek, shown

BACKUP = checkout() / "tests/released/backup.playbench"
CODE = "PB11KmnSf1xF0QN7Iny9CcMfoao17XcaoEaKzDOeyFDBhQhxZLp51KEdv3rFUgEgBZibHWVjLMQAELYql2zDUJM"


def test_a_released_backup_opens_whole(new_player):
    player = new_player()
    page = player.page
    page.goto("board-breaker/")
    page.locator("button[data-label=settings]").click()
    page.locator(".backup [type=file]").set_input_files(BACKUP)
    with page.expect_navigation():
        page.locator("#question [value=discard]").press("Enter")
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
