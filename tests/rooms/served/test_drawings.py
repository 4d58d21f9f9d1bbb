"""Drawings that members show each other, which the server only keeps and passes on."""

import sqlite3
from contextlib import closing

import pytest
from websockets.exceptions import ConnectionClosed

from playbench.rooms.server.drawings import MOST_CHARACTERS
from playbench.rules.odd_arms import DEFINITION
from playbench.token_bucket import Pace
from tests.rooms.pages import Page

pytestmark = pytest.mark.server

PART = 15_000


class Player(Page):
    definition = DEFINITION

    def show(self, text, label="one"):
        for at in range(0, len(text) or 1, PART):
            self.send("show", label=text and label, text=text[at : at + PART], more=at + PART < len(text))

    def look(self, owner):
        self.send("look", member=owner.id)
        return self.next("drawn")["text"]

    @property
    def labels(self):
        return [member["drawing"] for member in self.room["members"]]


def test_the_largest_drawing_reaches_those_who_ask_through_a_restart(launch, store_address):
    server = launch(store_address)
    owner = Player(server)
    friend, drawing = Player(server, owner.code), "d" * MOST_CHARACTERS
    owner.show(drawing)
    friend.until(lambda: friend.labels == ["one", ""])
    assert "ddd" not in "".join(friend.texts)
    server.kill()
    server.start()
    assert friend.connect().look(owner) == drawing
    assert friend.look(friend) == ""


def test_a_larger_one_is_refused_as_soon_as_it_is_past_the_limit(launch):
    owner = Player(launch())
    for _ in range(MOST_CHARACTERS // PART + 1):
        owner.send("show", label="one", text="d" * PART, more=True)
    assert owner.next("refused")["reason"] == "too-large"
    with pytest.raises(ConnectionClosed):
        owner.next()
    for label, text in [("one", "<svg>"), ("x" * 33, "d"), ("", "d"), ("one", "")]:
        assert owner.connect().refused("show", label=label, text=text) == "nonsense"
    assert owner.connect().labels == [""]


@pytest.mark.parametrize("ending", ["taken back", "left", "turned off"])
def test_a_drawing_that_is_no_longer_shown_is_deleted(launch, tmp_path, ending):
    def stored():
        with closing(sqlite3.connect(tmp_path / "rooms.db")) as database:
            return database.execute("SELECT drawing FROM drawings").fetchall()

    host = Player(server := launch(str(tmp_path / "rooms.db")))
    owner = Player(server, host.code)
    owner.show("drawing")
    host.until(lambda: "one" in host.labels)
    assert stored() == [(b"drawing",)]
    host.send("start")
    host.until(lambda: host.turn)
    if ending == "turned off":
        assert owner.refused("choose", choices={"drawings": "off"}) == "not-allowed"
        host.send("choose", choices={"drawings": "off"})
    else:
        owner.send("leave") if ending == "left" else owner.show("")
    host.until(lambda: "one" not in host.labels)
    assert (host.look(owner), stored()) == ("", [])


def test_only_a_seated_player_shows_one_where_drawings_are_on_and_not_too_often(launch):
    server = launch(drawings=Pace(4, 0.001), looks=Pace(1, 0.001))
    show = {"label": "one", "text": "d"}
    assert Page(server).refused("show", **show) == "not-allowed"
    host = Player(server)
    watcher = Player(server, host.code)
    watcher.send("sit", slot=-1)
    assert watcher.refused("show", **show) == "not-allowed"
    host.send("choose", choices={"drawings": "off"})
    assert host.refused("show", **show) == "not-allowed"
    host.send("choose", choices={"drawings": "on"})
    host.show("d")
    assert host.refused("show", **show) == "limit"
    assert (host.look(host), host.refused("look", member=1)) == ("d", "limit")
    host.show("")
    host.until(lambda: not any(host.labels))


def test_a_slot_carries_a_power_that_the_rules_have_and_no_other(launch):
    host = Player(launch())
    for power in ("dash:nuke", "dash:ice:99"):
        assert host.refused("pick", slot=0, picks={"power": power}) == "not-allowed"
    host.send("pick", slot=0, picks={"power": "dash:ice"})
    host.send("fill", slot=1, bot="buddy")
    host.send("choose", choices={"mode": "night"})
    host.send("start")
    host.until(lambda: host.turn)
    assert host.began["config"]["setup"]["power"] == "dash:ice"


@pytest.mark.parametrize("way_out", ["leave", "sit", "fill"])
def test_a_power_leaves_the_slot_with_its_person(launch, way_out):
    host = Player(server := launch())
    guest = Player(server, host.code)
    guest.send("pick", slot=1, picks={"power": "dash:ice"})
    host.until(lambda: "power" in host.room["slots"][1]["picks"])
    if way_out == "fill":
        host.send("fill", slot=1, bot="buddy")
    else:
        guest.send(way_out, **({"slot": 2} if way_out == "sit" else {}))
    host.until(lambda: not host.room["slots"][1]["member"])
    assert list(host.room["slots"][1]["picks"]) == ["hero", "returning", "shooter"]
