"""A lesson's check, through the real sandbox and the real judge."""

from playwright.sync_api import expect

from tests.browser.site.steps import until_text


def test_a_changed_number_passes_the_first_lesson(new_player):
    player = new_player(size=(1000, 600))
    page = player.page
    page.goto("lab/")
    player.button("Start lesson 1").click()
    editor = page.get_by_role("textbox", name="Your bot")
    editor.get_by_text("0.2").click()
    page.keyboard.press("End")
    page.keyboard.type("\nSPEED = 0.8")
    player.button("Check").click()
    until_text(page, "#lessons .verdict", "Passed! Steps: 16. Get to 20 for another star.")
    assert player.axe_faults() == []
    player.button("Next lesson").click()
    expect(editor).to_contain_text("Add one more if here")
    expect(player.button("Lesson 1: First steps. Stars: 2")).to_be_visible()
