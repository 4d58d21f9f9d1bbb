"""A bot on the Lab's stage, in both games: its drawings, its view, its ending and its replay."""

import pytest
from playwright.sync_api import expect

from playbench.replays import rerun_file

HERO = """from playbench import Command, draw
class Bot:
    def decide(self, view):
        if view["seconds"] == 1:
            draw.point(view["hero"])
        return [Command("move", 1, 0.5 / (2 - view["seconds"]))]
"""
TANK = """from playbench import Command, draw
class Bot:
    def decide(self, view):
        rival = view["tanks"][1]
        draw.point((rival["x"], rival["z"]))
        return [Command("pass")]
"""
INK = """canvas => {
  const { width, height } = canvas;
  const { data } = canvas.getContext("2d").getImageData(0, 0, width, height);
  const inked = [...Array(width * height).keys()].filter((pixel) => data[4 * pixel + 3]);
  const mean = (of) => inked.reduce((sum, pixel) => sum + of(pixel), 0) / inked.length;
  return [mean((pixel) => (pixel % width) / width), mean((pixel) => pixel / width / height)];
}"""


def draw_frames(page, count=1):
    next(frame for frame in page.frames if frame.url.endswith("?lab")).evaluate(f"harness.step({count}, 100)")


def until(page, selector):
    page.wait_for_function(f"() => document.querySelector({selector!r})", polling=20)


def test_a_run_can_be_looked_into_at_any_decision_and_leaves_nothing_in_the_games(new_player):
    player = new_player(size=(1000, 600))
    page = player.page
    editor, timeline = page.get_by_role("textbox", name="Your bot"), page.get_by_label("Timeline")
    drawings, inspector = page.locator("#drawings"), page.locator("#inspector")
    page.goto("lab/")
    page.get_by_role("tab", name="Inspector").click()
    editor.fill(HERO)
    until(page, "#stage[data-state=preview]")
    expect(editor).to_be_focused()
    stored = page.evaluate("Object.keys(localStorage).sort()")

    page.keyboard.press("Control+Enter")
    until(page, ".timeline.failing")
    draw_frames(page, 5)
    assert 0 < int(timeline.input_value()) < 60
    expect(editor).to_be_focused()
    timeline.fill("63")
    player.button("One decision back").click()
    expect(inspector).to_contain_text('At 0:01.0 your bot answered [Command("move", 1, 0.5)]')
    expect(inspector.get_by_title('view["seconds"]')).to_have_text('"seconds"1.0')
    draw_frames(page, 15)
    # The camera follows the hero.
    assert drawings.evaluate(INK) == pytest.approx([0.5, 0.5], abs=0.01)
    player.button("One decision forward").click()
    expect(inspector).to_contain_text("At 0:01.1")
    draw_frames(page)
    expect(drawings).to_be_hidden()
    player.button("Play").click()
    draw_frames(page, 15)
    expect(page.locator("#ending")).to_contain_text("A mistake at 0:02.0Played by a bot")
    expect(inspector).to_contain_text("At 0:02.0 your bot gave no answer")
    assert page.evaluate("Object.keys(localStorage).sort()") == stored

    player.button("Crazy Tanks").click()
    editor.fill(TANK)
    page.keyboard.press("Control+Enter")
    page.wait_for_function("() => document.querySelector('#playback input').max > 0", polling=20)
    while not page.locator("#ending").is_visible():
        timeline.press("End")
    expect(page.locator("#ending")).to_contain_text("Your bot lostPlayed by a bot")
    draw_frames(page, 3)
    assert all(0 < share < 1 for share in drawings.evaluate(INK))
    with page.expect_download() as download:
        player.button("Save replay").click()
    rerun = rerun_file(download.value.path())
    rerun.verify()
    assert (rerun.play.config["players"], rerun.play.outcome) == (["python", "easy"], "loss")
    expect(page.frame_locator("#stage iframe").locator("dialog[open]")).to_have_count(0)
