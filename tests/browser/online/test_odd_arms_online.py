from playwright.sync_api import expect

from playbench.rules.odd_arms import DEFINITION
from tests.browser.online.party_steps import Run, create_room, join_room
from tests.browser.replays.steps import saved_and_verified
from tools.slow_line import SlowLine

SITE = "http://family.test/"
DELAY = (0.06, 0.09)
LOBBY = "#menu :is(.all-games, .set-switch, .tools > *, .brand), #own-hero, #lobby"


def test_friends_play_a_run_through_delay_a_reload_silence_and_a_killed_server(
    new_player, server, command, tmp_path
):
    host = new_player(base_url=SITE, proxy=SlowLine(server.port, DELAY).proxy)
    guest = new_player(base_url=SITE, proxy=SlowLine(server.port, DELAY).proxy, size=(390, 844), touch=True)
    code = create_room(host, "<i>Ann</i>")[-6:]
    guest.page.goto(f"crazy-tanks/?room={code}")
    guest.button("Join").click()
    guest.page.wait_for_url(f"{SITE}odd-arms/?room={code}")
    join_room(guest, "Yuki")
    guest.page.locator("#own-hero [data-choice=hero] button").last.tap()
    assert (guest.layout_faults(LOBBY), guest.axe_faults()) == ([], [])
    run = Run(server, code, host, guest)
    run.watcher.send("sit", slot=-1)
    run.watcher.until(lambda: [slot["member"] for slot in run.watcher.room["slots"]] == [1, 2, 0, 0])
    run.watcher.until(lambda: run.watcher.room["slots"][1]["picks"]["hero"] != "cat")
    host.button("Let's play").click()
    run.begin()
    run.until(lambda: run.watcher.horizon > DEFINITION.rate)

    before = host.state["hero"]["x"]
    host.page.keyboard.down("KeyA")
    run.until(lambda: guest.state["hero"]["x"] < before - 1)
    host.page.keyboard.up("KeyA")

    run.players.remove(guest)
    run.until(host.page.locator("[data-note^=Away]").count)
    guest.page.reload()
    run.players.append(guest)
    run.begin()
    run.until(lambda: "standIns" not in run.batch)

    seen = run.watcher.horizon
    server.kill()
    expect(host.page.locator("#room-status")).to_contain_text("Reconnecting")
    server.start()
    assert seen - run.watcher.connect().horizon <= 2 * DEFINITION.rate
    expect(host.page.locator("#room-status")).to_be_hidden()
    run.until(lambda: host.page.locator("#get-ready b").inner_text() in ("1", "2", "3"))

    run.until(lambda: all(player.page.locator("#result").is_visible() for player in run.players))
    assert host.read("frame.result") == guest.read("frame.result")
    expect(guest.page.locator("#party-result")).to_contain_text("<i>Ann</i>")
    saved_and_verified(guest, command, tmp_path)
    host.button("Play again").click()
    expect(guest.page.locator("#room-wishes")).to_contain_text("<i>Ann</i> wants another run!")
    expect(host.page.locator("#invitation")).to_be_visible()
    for player in run.players:
        player.forgive("WebSocket connection to")
