from playwright.sync_api import expect

from playbench.rules.crazy_tanks.editions import NEWEST
from tests.browser.crazy_tanks.plans import won_duel
from tests.browser.crazy_tanks.steps import (
    PLAYERS_TURN,
    TURN_OR_END,
    events_until,
    fire,
    fire_the_winning_shot,
    in_battle,
    play_to_result,
    set_sliders,
    skip_to_turn,
    start_match,
    to_menu,
)


def switch_models(player, label):
    player.page.locator("#hud").get_by_role("button", name=label).click()
    expect(player.page.locator("#hud .set-switch")).to_have_attribute("aria-busy", "false")


def test_the_poster_shows_before_python_and_all_media_come_from_the_site(new_player, base_url):
    player = new_player(muted=False)
    page, held, answers = player.page, [], []
    player.context.route("**/*.asm.wasm", lambda route: held.append(route))
    player.context.on("response", lambda response: answers.append(response))
    page.goto("crazy-tanks/")
    expect(page.get_by_role("heading", name="Crazy Tanks Wild Tides")).to_be_visible()
    page.wait_for_function("Number(document.querySelector('#loading').ariaValueNow) >= 20", polling=50)
    player.frames(1, 1000)  # Without a GPU the poster draws once a second while Python is fetched.
    assert player.read("drawn.triangles") > 20_000

    player.button("Start battle").click()
    expect(player.button("Start battle")).to_have_attribute("aria-busy", "true")
    expect(page.get_by_role("progressbar")).to_be_visible()
    with page.expect_response("**/music*.mp3"):
        held[0].continue_()
    assert [tank["player"] for tank in in_battle(player).state["tanks"]] == ["human", "normal", "normal"]
    assert [a.url for a in answers if not (a.ok and a.url.startswith(base_url))] == []
    assert {".glb", ".mp3"} <= {answer.url[-4:] for answer in answers}


def test_a_win_has_cpythons_digest_whether_watched_skipped_or_switched_in_flight(player):
    seed, shots, match = won_duel("easy")
    own, again = match.field.tanks[0], player.button("The winning shot Skip")
    for watched in (True, False):
        start_match(player, seed, battle=2, level="easy")
        for number, (angles, power) in enumerate(shots):
            set_sliders(player, **angles)
            fire(player, power)
            if watched and number < 2:
                player.play_until("state.phase === 'flight'")
                player.frames(1, 0)
                before = player.read("drawn.triangles")
                switch_models(player, ("Three.js", "Sculpted")[number])
                player.frames(2, 0)
                assert (player.read("drawn.triangles") < before) == (number == 0)
            if not watched:
                player.button("Back to my turn").click()
            player.play_until(TURN_OR_END, most_frames=200 if watched else 15)
            player.frames(2)
        assert player.read("frame.result.digest") == match.digest()
        # A shot that was skipped is not shown again.
        player.play(2.5, ms=250)
        assert again.is_visible() == watched
        assert player.page.locator("#result").is_visible() != watched
        play_to_result(player)
        result = player.page.get_by_role("dialog", name="Victory!")
        expect(result).to_contain_text(f"You take the island in round {match.round}")
        expect(result.get_by_role("row", name="You").get_by_role("cell")).to_have_text(
            [f"{own.hits / own.shots:.0%}", str(own.dealt), f"{own.longest:.0f} m", str(own.armour)]
        )
    expect(result).to_contain_text("Against Easy: 2 won of 2")
    to_menu(player)
    expect(player.button("Easy 2 won of 2")).to_be_visible()


def test_a_loss_leads_to_another_match_that_leaks_nothing(player):
    start_match(player, battle=2, level="hard")
    while not player.read("frame.outcome"):
        fire(player, 0)
        skip_to_turn(player)
    player.play_until("document.querySelector('#result').open")
    expect(player.page.get_by_role("dialog", name="Defeat")).to_contain_text("Ember takes the island")
    live = player.read("gpu")

    player.button("Play again").click()
    state = in_battle(player).state
    assert (state["round"], [tank["armour"] for tank in state["tanks"]]) == (
        1,
        [100, 100],
    )
    assert player.read("gpu") == live


def test_each_shell_is_fired_in_a_shared_match_in_which_skipping_stops_at_every_player(player):
    page = start_match(player, party=["human"] * 3).page
    for index, shell in enumerate(NEWEST.shells):
        expect(page.locator("#banner")).to_contain_text(f"Player {index % 3 + 1}")
        page.locator(f"#ammunition [data-ammo={shell}]").click()
        set_sliders(player, elevation=70)
        fire(player, 30)
        page.keyboard.press("KeyF")
        events = events_until(player, PLAYERS_TURN)
        assert [event["ammo"] for event in events if event["kind"] == "launch"] == [shell]
        assert "ground" in [event["kind"] for event in events]
        player.frames(1)
    assert page.locator("#fire-zones").get_attribute("d")


def test_a_shared_match_names_its_winner_once_a_key_has_skipped_the_slow_replay(player):
    fire_the_winning_shot(player)
    player.play_until("!document.querySelector('#slow-replay').hidden")
    expect(player.button("The winning shot Skip")).to_be_focused()
    player.page.keyboard.press("Space")
    player.frames(2)
    expect(player.page.get_by_role("dialog", name="Player 1 wins!")).to_be_visible()
    expect(player.page.locator("#record")).to_be_hidden()


def test_a_pause_a_dialog_and_a_lost_context_stop_the_match_and_the_frames(player):
    page = start_match(player).page
    fire(player, 40)
    page.evaluate(
        "window.gl = document.querySelector('.stage').getContext('webgl2').getExtension('WEBGL_lose_context')"
    )
    interruptions = [
        (player.button("Pause").click, "Paused"),
        (player.button("How to play").click, "How to play"),
        (page.locator("#wind").click, "Wind"),
        (lambda: page.evaluate("gl.loseContext()"), "Paused"),
    ]
    for interrupt, name in interruptions:
        interrupt()
        expect(page.get_by_role("dialog", name=name)).to_be_visible()
        player.frames(2)
        stopped_at = player.read("frame.time")
        player.frames(4, 250)
        assert (player.read("frame.time"), player.read("animating")) == (stopped_at, False)
        page.keyboard.press("Escape")
        page.wait_for_function("harness.animating", polling=20)
        player.frames(3, 100)
        assert 0 < player.read("frame.time") - stopped_at < 0.31
    page.evaluate("gl.restoreContext()")
    page.wait_for_function(
        "!document.querySelector('.stage').getContext('webgl2').isContextLost()", polling=20
    )
    player.frames(2)
    assert player.read("drawn.triangles") > 20_000
