"""Up to six tanks, in turns and in volleys."""

import json

import pytest

import playbench
from playbench.rooms.match.timed import TIMER_SLACK
from playbench.rooms.server.runner import GRACE
from playbench.rules.replay_file import pack
from tests.rooms.pages import Page, agree, shots, start_party

pytestmark = pytest.mark.server

HIGH_EXPLOSIVE, CATACLYSM = 0, 4


def settle(*pages):
    """Twice, so that each has heard of the others' moves too."""
    for page in pages * 2:
        page.hear_all()


def next_round(*pages):
    settle(*pages)
    pages[0].watch_flight()
    assert agree(*pages)


def fire_at_own_feet(page, connected=True, ammo=CATACLYSM):
    """The quickest way to a result."""
    page.play(0.1, ("ammo", ammo), ("elevation", 90), ("charge",), connected=connected)
    page.play(0.1, ("fire",), connected=connected)
    page.flush(connected)


def tank_of(page, seat):
    return page.draw(0)["state"]["tanks"][seat]


@pytest.mark.parametrize("turns", ["alternate", "volley"])
def test_six_play_to_a_result_through_a_reload_and_a_killed_server(launch, store_address, turns, tmp_path):
    server = launch(store_address)
    pages = start_party(server, 6, turns=turns, teams=2)
    first, second = pages[:2]
    fire_at_own_feet(first)
    next_round(*pages)
    second.play(0.5, ("drive", 1, 0))
    second.play(0.5, ("drive", 0, 0))
    there = tank_of(second, 1)["position"]
    second.hear_all()
    second = pages[1] = Page(server, first.code, secret=second.secret)
    assert tank_of(second, 1)["position"] == there

    server.kill()
    fire_at_own_feet(second, connected=False)
    server.start()
    second = pages[1] = Page(server, first.code, secret=second.secret, draft=second.draft)
    for page in pages:
        page.connect().flush()
    next_round(*pages)
    while first.turn:
        for seat in first.turn.get("awaited", [first.turn["seat"]]):
            fire_at_own_feet(pages[seat])
        next_round(*pages)

    assert sorted(shots(first)[:6]) == list(range(6))
    assert len({page.frame["result"]["digest"] for page in pages}) == 1
    (tmp_path / "match.replay").write_bytes(pack(second.game.play.replay()))
    assert playbench.verify(tmp_path / "match.replay")
    winners = first.frame["state"]["winners"]
    assert [member["wins"] for member in first.room["members"]] == [seat in winners for seat in range(6)]


def heard_beside(server, secret_play):
    """All that a rival, a watcher and their rejoining pages hear while one person plays a volley."""
    host, rival = start_party(server, 2, ["hard"], turns="volley")
    watcher = Page(server, host.code)
    rival.until(lambda: rival.turn["awaited"] == [0, 1])
    settle(rival, watcher)
    rival.heard.clear()
    watcher.heard.clear()
    for command in secret_play:
        host.play(0.5, command)
    host.hear_all()
    for page in (rival, watcher):
        page.hear_all()
        page.connect()
    assert rival.turn["awaited"] == [1]
    return json.dumps([rival.heard, watcher.heard]).replace(host.code, "")


def test_until_the_launch_the_others_hear_the_same_whatever_a_person_plays(launch):
    server = launch()
    fight = heard_beside(server, [("drive", 1, 0), ("bearing", 123), ("charge",), ("fire",)])
    wait = heard_beside(server, [("ammo", 2), ("power", 5), ("turn", 0, 1), ("pass",)])
    assert fight == wait
    assert not any(command in fight for command in ("drive", "bearing", "charge", "fire"))


def test_a_volley_is_the_same_whoever_finishes_first_and_launches_without_a_cut(launch):
    server, digests = launch(), []
    for order in (1, -1):
        pages = start_party(server, 3, ["easy"], turns="volley")
        for page in pages[::order]:
            page.play(0.5, ("drive", page.id, 1))
            page.shoot()
            page.hear_all()
        settle(*pages)
        for page in pages:
            frame = page.draw(0.05, lead=page.due - server.clock())
            assert (frame["cut"], frame["state"]["phase"]) == (False, "reveal")
        assert agree(*pages)
        assert sorted(shots(pages[0])) == [0, 1, 2, 3]
        digests.append(pages[0].game.play.digest())
    assert digests[0] == digests[1]


@pytest.mark.parametrize(("present", "seconds"), [(6, 18), (5, 10)])
def test_six_people_finish_a_round_in_30_s_even_if_one_is_offline(launch, present, seconds):
    server = launch()
    pages = start_party(server, 6, turns="volley", roundTimer=20)
    server.clock.advance(GRACE)
    for page in pages:
        page.play(0.1, ("pass",))
    next_round(*pages)
    for absent in pages[present:]:
        absent.drop()
    pages, began = pages[:present], server.clock()
    pages[0].until(lambda: len(pages[0].online) == present)
    since = pages[0].turn["since"]
    server.clock.advance(seconds)
    for page in pages:
        page.draw(3, [("charge",)])
        page.draw(0.1, [("fire",)])
        page.flush()
    settle(*pages)
    if pages[0].turn["since"] == since:
        server.clock.advance(pages[0].turn["endsIn"] + TIMER_SLACK + 0.01)
        pages[0].until(lambda: pages[0].turn["since"] > since)
    assert pages[0].due - began < 30
    assert sorted(shots(pages[0])) == list(range(present))


@pytest.mark.parametrize("turns", ["alternate", "volley"])
def test_one_page_plays_several_seats_and_a_companions_win_is_its_own(launch, turns):
    host, guest = start_party(launch(), 2, companions=1, turns=turns)
    assert (host.seats, host.began["config"]["nicknames"]) == ([0, 2], ["Host", "Guest 1", ""])
    while host.turn:
        for seat in host.turn.get("awaited", [host.turn["seat"]]):
            page = guest if seat == 1 else host
            assert page.draw(0)["state"]["seat"] == seat
            page.play(0.2, ("pass",)) if seat == 2 else fire_at_own_feet(page)
        next_round(host, guest)
    assert [one["wins"] for one in (*host.room["members"], host.room["slots"][2])] == [0, 0, 1]


@pytest.mark.parametrize("turns", ["alternate", "volley"])
def test_a_player_who_is_out_chooses_where_a_crate_falls(launch, turns):
    out, *others = pages = start_party(launch(), 3, turns=turns)
    x, _, z = tank_of(out, 0)["position"]
    wish = {"match": 1, "row": [0, 0, "drop", round(x), round(z)]}
    assert out.refused("aside", **wish) == "not-allowed"

    def play_on(others_fire):
        for seat in out.turn.get("awaited", [out.turn["seat"]]):
            if others_fire or not seat:
                # A Cataclysm would sink the ground that the crate is wished onto.
                fire_at_own_feet(pages[seat], ammo=HIGH_EXPLOSIVE)
            else:
                pages[seat].play(0.2, ("pass",))
        next_round(*pages)

    while not tank_of(out, 0)["fate"]:
        play_on(others_fire=False)
    gifts = tank_of(out, 0)["gifts"]
    assert others[0].refused("aside", **wish) == "not-allowed"
    assert out.refused("aside", match=1, row=[0, 0, "fire"]) == "not-allowed"
    x, _, z = tank_of(out, 1)["position"]
    out.send("aside", match=1, row=(row := [0, 0, "drop", round(x), round(z)]))
    out.hear_all()
    held = [page.connect().heard[-2].get("asides") for page in pages]
    assert held == [[row], None, None]
    for _ in range(1 if turns == "volley" else 2):
        play_on(others_fire=True)
    assert tank_of(others[0], 0)["gifts"] == gifts - 1


def test_the_timer_passes_for_the_late_and_the_ai_stands_in_until_they_are_back(launch):
    server = launch()
    host, guest = start_party(server, 2, turns="volley", roundTimer=20)
    for _ in range(2):
        start = tank_of(guest, 1)["position"]
        guest.play(0.5, ("drive", 1, 0)) if not guest.turn["timeouts"][1] else None
        there = tank_of(guest, 1)["position"]
        host.play(0.2, ("pass",))
        host.until(lambda: host.turn["awaited"] == [1])
        since = host.turn["since"]
        server.clock.advance(host.turn["endsIn"] + TIMER_SLACK + 0.01)
        host.until(lambda since=since: host.turn["since"] > since)
        next_round(host, guest)
        assert tank_of(host, 1)["position"] == there
        assert (there != start) == (host.turn["timeouts"] == [0, 1])
    host.until(lambda: host.turn["awaited"] == [0])
    assert (host.turn["standIns"], host.turn["timeouts"]) == ([1], [0, 2])
    guest.send("back")
    host.until(lambda: host.turn["awaited"] == [0, 1])
    for page in (host, guest):
        page.play(0.2, ("pass",))
    next_round(host, guest)
    assert shots(host) == []


def test_a_volley_refuses_what_is_not_a_pages_to_play(server):
    host, guest = start_party(server, 2, turns="volley")
    move = {"match": 1, "since": 0, "until": 10, "rows": [[0, 0, "charge"]]}
    assert guest.refused("move", **move) == Page(server, host.code).refused("move", **move) == "out-of-turn"
    assert host.refused("move", **move | {"since": 1}) == "out-of-order"
    assert host.refused("move", **move | {"until": 290}) == "early"
    # It says that it is ready in mid-charge, and speaks for the other seat too.
    host.send("move", **move, ready=[0, 1])
    assert host.refused("move", **move | {"since": 10, "until": 20}) == "out-of-turn"
    guest.until(lambda: guest.turn["awaited"] == [1])
    fire_at_own_feet(guest)
    next_round(guest, host)
    assert shots(guest) == [1]
