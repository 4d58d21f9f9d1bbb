from playwright.sync_api import expect

from tests.browser.every_game.drivers import both_3d_games

# On Low, a set's cut-outs are made over some frames, not all of which take a picture.
STEADY_TRIANGLES = """async () => {
  const counts = [];
  while (counts.length < 12 || new Set(counts.slice(-12)).size > 1) {
    await harness.step(1, 16);
    counts.push(harness.drawn.triangles);
  }
  return counts.at(-1);
}"""


class Switch:
    def __init__(self, player):
        self.player = player
        self.group = player.page.locator("#hud .set-switch")
        self.detailed, self.simple = self.group.get_by_role("button").all()

    def settle(self):
        """Returns how many triangles the set that is now on draws."""
        expect(self.group).to_have_attribute("aria-busy", "false")
        self.player.page.wait_for_load_state("networkidle")
        return self.player.page.evaluate(STEADY_TRIANGLES)


def gpu_after_switches_and_a_restart(switch, game):
    player = switch.player
    for side in (switch.detailed, switch.simple):
        # While time passes, the particles alone would keep the count of triangles from settling.
        player.page.evaluate("harness.frozen = true")
        side.click()
        switch.settle()
        player.page.evaluate("harness.frozen = false, harness.step(12, 16)")
    player.page.evaluate("harness.frame = undefined")
    player.page.keyboard.press("Escape")
    player.page.locator("#paused [value=again]").click()
    player.agree()
    return game.playing(player).read("gpu")


@both_3d_games
def test_a_set_loads_whole_or_not_at_all_the_last_choice_wins_and_nothing_leaks(new_player, game):
    player = game.play(new_player())
    player.page.wait_for_load_state("networkidle")
    player.page.evaluate("harness.frozen = true")
    switch = Switch(player)
    sculpted = switch.settle()

    player.context.route("**/*.glb", lambda route: route.fulfill(status=404), times=1)
    switch.simple.click()
    expect(player.page.locator(".notices")).to_contain_text("so the current models stay")
    assert switch.settle() == sculpted
    expect(switch.detailed).to_have_attribute("aria-pressed", "true")
    assert "404" in player.errors.pop()

    held = []
    player.context.route("**/*.glb", lambda route: held.append(route))
    with player.context.expect_event("request"):
        for side in (switch.simple, switch.detailed, switch.simple, switch.detailed):
            side.click()
    with player.context.expect_event("requestfinished"):
        held.pop().continue_()
    assert held == []  # Only the file that failed is fetched again.
    assert switch.settle() == sculpted

    for side in (switch.simple, switch.detailed, switch.simple):
        side.click()
    assert switch.settle() < sculpted
    expect(switch.simple).to_have_attribute("aria-pressed", "true")

    player.context.unroute("**/*.glb")
    counts = [gpu_after_switches_and_a_restart(switch, game) for _ in range(3)]
    assert counts[2] == counts[1]

    player.context.route("**/runtime/**", lambda _: None)
    player.page.reload()
    remembered = player.page.locator("#menu .set-switch[aria-busy=false] button").last
    expect(remembered).to_have_attribute("aria-pressed", "true")
