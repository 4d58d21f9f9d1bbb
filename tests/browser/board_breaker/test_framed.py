from playwright.sync_api import expect


def test_a_click_on_a_framed_game_gives_it_the_keyboard(new_player):
    page = new_player().page
    page.goto("")
    page.evaluate("""document.body.innerHTML = '<iframe src="board-breaker/" width="640" height="400">'""")
    game = page.frame_locator("iframe")
    expect(game.locator("#loading[hidden]")).to_be_attached()
    game.locator("canvas").click()
    page.keyboard.press("Digit1")
    frame = page.frames[1]
    frame.evaluate("harness.step(2, 50)")
    assert frame.evaluate("harness.commands.at(-1)[1]") == "buy"
