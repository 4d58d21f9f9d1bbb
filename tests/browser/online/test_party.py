from playwright.sync_api import expect

from tests.browser.crazy_tanks.steps import PLAYERS_TURN, open_menu, play_online
from tests.browser.online.steps import Party, holds, in_lobby
from tests.browser.online.test_online import HUD, LOBBY, SHEET, forgive_lost_sockets
from tests.browser.player import SCREENS
from tests.rooms.pages import Page, shots
from tests.rooms.served.test_party import fire_at_own_feet


def faults_on_phones(player, panels):
    faults = []
    for size in (*SCREENS[:3], (1280, 720)):
        player.resize(size)
        faults += [(size, fault) for fault in player.layout_faults(panels)]
    return faults


def test_two_at_one_device_play_a_volley_of_six_through_a_reload_and_a_killed_server(new_player, server):
    player = open_menu(new_player(base_url=f"http://127.0.0.1:{server.port}/", size=(1280, 720)))
    page, party = player.page, Party(server, player)
    play_online(player)
    player.button("Create room").click()
    in_lobby(player)
    player.button("+ Player here").click()
    expect(page.locator("#crew")).to_contain_text("On this device")
    page.locator("#crew").get_by_label("Tank").nth(1).select_option("jade")
    friends = [Page(server, page.url[-6:], name) for name in ("Bo", "Cy", "W" * 16)]
    expect(page.locator("#crew")).to_contain_text("1 left")
    page.locator("#crew [data-presence=empty]").get_by_label("Add AI").select_option("gentle")
    for choice in ("2 teams", "Volley"):
        player.button(choice).click()
    expect(player.button("20 s")).to_be_visible()
    player.button("None").click()
    assert faults_on_phones(player, LOBBY) == []
    player.button("Start battle").click()

    def take_the_device():
        party.until(page.locator("#hand-over").is_visible)
        player.click("#hand-over .primary")
        party.until(lambda: holds(player, PLAYERS_TURN))

    def fire():
        page.keyboard.down("Space")
        party.play(1)
        page.keyboard.up("Space")
        party.play(0.5)

    take_the_device()
    start = player.state["tanks"]
    assert [tank["tank"] for tank in start[:2]] == ["jade", "jade"]
    page.keyboard.down("KeyW")
    party.play(1)
    page.keyboard.up("KeyW")
    party.play(0.5)
    there = player.state["tanks"][0]["position"]
    assert there != start[0]["position"]
    for friend in friends:
        friend.until(lambda friend=friend: friend.turn)
    fire_at_own_feet(friends[0])
    party.until(lambda: "2 of 6" in page.locator("#room-turn").inner_text())
    assert faults_on_phones(player, HUD) == []

    page.reload()
    take_the_device()
    assert player.state["tanks"][0]["position"] == there
    server.kill()
    fire()
    take_the_device()
    assert (player.state["seat"], player.state["tanks"][0]["position"]) == (1, start[0]["position"])
    fire()
    server.start()
    for friend in friends:
        friend.connect()
    party.until(lambda: friends[0].hear_all() or friends[0].turn["awaited"] == [3, 4])
    assert [friend.horizon for friend in friends] == [0, 0, 0]
    for friend in friends[1:]:
        fire_at_own_feet(friend)
    party.until(lambda: holds(player, "state.phase === 'flight' || state.phase === 'aftermath'"))
    party.until(lambda: player.state["round"] == 2)
    friends[0].until(lambda: friends[0].turn["since"])
    assert sorted(shots(friends[0])) == list(range(6))
    assert [tank["armour"] for tank in player.state["tanks"]] == [
        tank["armour"] for tank in friends[0].frame["state"]["tanks"]
    ]
    take_the_device()
    page.keyboard.press("Escape")
    assert faults_on_phones(player, SHEET) == []
    forgive_lost_sockets(player)
