from playwright.sync_api import expect

from tests.browser.odd_arms.steps import in_battle


def test_one_press_before_python_has_come_starts_a_run_that_a_mouse_alone_can_play(new_player):
    player = new_player()
    page, held = player.page, []
    page.route("**/pyodide.asm.wasm", lambda route: held.append(route))
    page.goto("odd-arms/?seed=3")
    player.button("Quick play").click()
    expect(page.locator("#menu nav")).to_have_attribute("inert", "")
    assert page.locator("#loading").bounding_box() == page.locator("#menu nav").bounding_box()
    for route in held:
        route.continue_()
    page.unroute("**/pyodide.asm.wasm")
    in_battle(player)
    expect(page.locator("#hint")).to_contain_text("Hold the mouse button")

    page.mouse.move(700, 225)
    page.mouse.down()
    player.play(1)
    page.mouse.up()
    player.click("#keys .card button")
    player.play(0.2)
    hero = player.state["hero"]
    assert (hero["x"] > 6, round(hero["z"]), hero["dashWait"] > 0) == (True, 0, True)
