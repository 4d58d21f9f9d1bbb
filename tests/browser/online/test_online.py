import re

from playwright.sync_api import expect

import playbench
from playbench.rooms.match.timed import AI_ALONE
from tests.browser.crazy_tanks.steps import open_menu, open_party, play_online, speak
from tests.browser.online.steps import Party, aim, in_lobby, shoot
from tests.browser.player import SCREENS
from tests.browser.replays.steps import faults as faults_in_sheet
from tests.rooms.pages import Page, shots
from tools.slow_line import SlowLine

# Not localhost, so that the page is no secure context, as on a home network.
SITE = "http://family.test/"
JOIN_DIALOG = "h2, p, label, form button, .recent button"
LOBBY = (
    "#menu :is(.all-games, .set-switch, .tools > *, .title), #lobby > :not(#terms, #room-go), #lobby button"
)
LOBBY += ", .slot > div, #terms .choice > *, #room-go > *, #invitation > *"
HUD = "#hud :is(.card, .set-switch, .tools, #hint, #deck, #room-status)"
SHEET = "h2, li, table, #room-tally, #room-wishes, .emotes button, .tools > *, .set-switch, form button"


def forgive_lost_sockets(*players):
    for player in players:
        player.forgive("WebSocket connection to")


def test_two_friends_play_a_match_through_delay_and_every_mishap(new_player, server, tmp_path):
    lines = [SlowLine(server.port), SlowLine(server.port)]
    host = open_menu(new_player(base_url=SITE, proxy=lines[0].proxy, size=(1280, 720)))
    assert not host.page.evaluate("isSecureContext")
    play_online(host)
    host.page.get_by_label("Nickname").fill("<i>Ann</i>")
    host.button("Create room").dblclick()
    link = host.page.get_by_label("Room link").input_value()
    code = re.fullmatch(rf"{SITE}crazy-tanks/\?room=([A-Z]{{6}})", link)[1]

    guest = new_player(base_url=SITE, proxy=lines[1].proxy, size=(390, 844), touch=True, locale="ja")
    guest.page.goto(f"{link}).")
    guest.page.get_by_label("ニックネーム").fill("ゆき")
    assert faults_in_sheet(guest, JOIN_DIALOG) == []
    guest.button("参加").dblclick()
    expect(guest.page.locator("#crew")).to_contain_text("<i>Ann</i>")
    expect(host.page.locator("#crew")).to_contain_text("ゆき")
    host.page.locator("#terms .island").click()
    host.page.locator("dialog[open] [data-island=atoll]").click()
    host.button("90 s").click()
    expect(guest.button("90秒")).to_have_attribute("aria-pressed", "true")
    host.button("Start battle").click()
    for player in (host, guest):
        expect(player.page.locator("#hud")).to_be_visible()
    assert guest.state["island"] == "atoll"
    party, watcher = Party(server, host, guest), Page(server, code)
    assert len(watcher.room["members"]) == 3

    def drive_in_view(player):
        start = guest.state["tanks"][0]["position"]
        player.page.keyboard.down("KeyW")
        party.play(0.5)
        player.page.keyboard.up("KeyW")
        party.play(0.25)
        there = player.state["tanks"][0]["position"]
        assert there != start
        # A menu stops nothing.
        guest.page.locator("#hud [data-label=pause]").tap()
        party.until(lambda: guest.state["tanks"][0]["position"] == there)
        expect(guest.page.locator("#room-turn")).to_contain_text("<i>Ann</i> の番")
        guest.page.locator("#paused [data-label='online.face.laugh']").tap()
        expect(host.page.locator("#emote-feed")).to_contain_text("ゆきHa ha!")

    def hide(player):
        player.set_hidden(True)
        expect(player.page).to_have_title(re.compile("あなたの番"))
        player.set_hidden(False)

    def cut(player):
        lines[0].cut()
        party.until(player.page.locator("#room-status").is_visible)
        party.until(guest.page.locator("#armour [data-presence=away]").count)

    def kill(player):
        server.kill()
        party.until(player.page.locator("#room-status").is_visible)

    def reload_and_restart():
        party.play(2)
        assert guest.state["phase"] == "windup"
        guest.page.goto("about:blank")
        server.start()
        watcher.connect()
        guest.page.go_back()
        expect(guest.page.locator("#hud")).to_be_visible()

    # Each has their own, since either may open the second round.
    mishaps = {
        host: [(drive_in_view, None), (cut, lambda: setattr(lines[0], "is_cut", False))],
        guest: [(hide, None), (kill, reload_and_restart)],
    }
    fired = []
    while player := party.next_on_turn():
        assert len(fired) < 30, "The match does not end."
        power = aim(player, watcher)
        strike, mend = mishaps[player].pop(0) if mishaps[player] else (None, None)
        if strike:
            strike(player)
        shoot(party, player, power, touch=player is guest)
        fired.append(party.players.index(player))
        if mend:
            mend()
    assert not any(mishaps.values())

    watcher.until(lambda: not watcher.turn)
    assert shots(watcher) == fired
    assert {player.read("frame.result.digest") for player in party.players} == {watcher.game.play.digest()}
    party.until(lambda: all(player.page.locator("#result").is_visible() for player in party.players))
    assert sorted(host.page.locator("#room-tally b").all_inner_texts()) == ["0", "1"]
    guest.page.locator("#result-more").tap()
    with guest.page.expect_download() as download:
        guest.page.locator("#save-replay").tap()
    download.value.save_as(tmp_path / "match.replay")
    assert playbench.verify(tmp_path / "match.replay")
    watcher.send("rematch")
    expect(host.page.locator("#result")).to_contain_text("Guest 3 wants a rematch!")
    assert faults_everywhere(host, SHEET) == []
    host.button("Rematch").click()
    expect(guest.page.locator("#room-wishes")).to_contain_text("<i>Ann</i>")
    expect(host.page.locator("#room-go")).to_contain_text("Guest 3 wants a rematch!")

    guest.page.locator("#watch-replay").tap()
    expect(guest.page.locator("#viewer")).to_be_visible()
    host.page.locator("#crew .slot:visible").get_by_label("Add AI").last.select_option("hard")
    host.button("Start battle").click()
    expect(guest.page.locator("#viewer")).not_to_be_attached()
    for player in party.players:
        expect(player.page.locator("#hud")).to_be_visible()
    assert party.next_on_turn() is guest
    assert guest.read("frame.state.tanks.length") == 3
    forgive_lost_sockets(host, guest)


def faults_everywhere(player, panels):
    faults = []
    for size in SCREENS:
        player.resize(size)
        for language in ("zh-Hans", "ja", "ko", "en"):
            speak(player, language)
            faults += [(size, language, fault) for fault in player.layout_faults(panels)]
    player.resize((1280, 720))
    return faults or player.axe_faults()


def test_each_refusal_has_a_way_on_and_every_screen_fits(new_player, server):
    line = SlowLine(server.port)
    player = open_menu(new_player(base_url=SITE, proxy=line.proxy, size=(1280, 720)))
    page, message, faults = player.page, player.page.locator("#join-message"), {}
    closed, full = Page(server), Page(server)
    closed.refused("leave")
    for _ in range(25):
        Page(server, full.code)
    open_party(player)
    faults["menu"] = faults_everywhere(player, "#party .ways > *")
    play_online(player)
    spaced = " ".join(closed.code.lower())
    for typed, said in [("abc", "six letters"), ("BBBBBB", "no room"), (spaced, "over"), (full.code, "full")]:
        page.get_by_label("Room code").fill(typed)
        player.button("Join").click()
        expect(message).to_contain_text(said)
    faults["join"] = faults_everywhere(player, JOIN_DIALOG)
    line.cut()
    player.button("Create room").click()
    expect(message).to_contain_text("cannot be reached")
    line.is_cut = False
    in_lobby(player)
    code = page.url[-6:]
    friend = Page(server, code, "W" * 16)
    expect(page.locator("#crew")).to_contain_text("WWW")
    faults["lobby"] = faults_everywhere(player, LOBBY)

    player.button("Start battle").click()
    expect(page.locator("#hud")).to_be_visible()
    player.frames(1)
    friend.until(lambda: friend.turn)
    for _ in range(2):
        server.clock.advance(friend.turn["endsIn"] + 2)
        friend.see_turn_end()
        expect(page.locator("#emote-feed")).to_contain_text("Your time ran out")
        friend.watch_flight()
        friend.catch_up()
        friend.play(0.25, ("pass",))
        friend.see_turn_end()
    party = Party(server, player)
    party.until(player.button("I’m back").is_visible)
    faults["hud"] = faults_everywhere(player, HUD)
    player.button("I’m back").click()
    friend.until(lambda: not friend.turn["standIns"])
    page.keyboard.press("Escape")
    faults["paused"] = faults_everywhere(player, SHEET)
    assert {name: found[:5] for name, found in faults.items() if found} == {}

    Page(server, code, secret=page.evaluate("history.state.ticket.secret"))
    expect(message).to_contain_text("another tab")
    player.button("Play here").click()
    expect(page.locator("#hud")).to_be_visible()
    page.keyboard.press("Escape")
    player.button("Back to menu").click()
    play_online(player)
    player.button(f"Back to room {code}").click()
    expect(page.locator("#hud")).to_be_visible()
    page.keyboard.press("Escape")
    player.button("Leave room").click()
    player.agree()
    expect(page.locator("#start-party")).to_be_visible()
    friend.until(lambda: len(friend.room["members"]) == 1)

    play_online(player)
    page.get_by_label("Room code").fill(f"({code}).")
    player.button("Join").click()
    expect(page.locator("#hud")).to_be_visible()
    party.until(page.locator("#room-status", has_text="You are watching.").is_visible)
    watcher = Page(server, code)
    assert friend.refused("leave") == "over"
    while watcher.turn:
        watcher.watch_flight()
        server.clock.advance(AI_ALONE)
        watcher.see_turn_end()
    party.until(page.locator("#result").is_visible)
    watcher.catch_up()
    winner = ("Jade", "W" * 16)[watcher.frame["state"]["winner"]]
    expect(page.locator("#verdict")).to_have_text(f"{winner} wins!")
    for size in SCREENS[:2]:
        player.resize(size)
        assert player.layout_faults(SHEET) == []
    forgive_lost_sockets(player)


def test_a_site_without_a_room_server_hides_online_play(new_player):
    player = new_player()
    asked = []
    player.page.on("request", lambda request: asked.append(request.url))
    player.page.on("websocket", lambda socket: asked.append(socket.url))
    player.page.goto("crazy-tanks/?room=BCDFGH")
    expect(player.page.locator("#start")).to_be_visible()
    open_party(player)
    assert not player.page.locator("#play-online, #join-dialog").count()
    assert [url for url in asked if re.search("/online-|/rooms", url)] == []
