"""A page without a browser: a plain WebSocket, and the same Python that a page's worker runs."""

import json
import secrets
from contextlib import ExitStack

from websockets.sync.client import connect

from playbench.bots.crazy_tanks import BOTS
from playbench.rooms.match.timed import TIMER_SLACK
from playbench.rooms.protocol import VERSION
from playbench.rules.crazy_tanks import DEFINITION
from playbench.worker.shared import SharedGame
from playbench.worker.volleys import VolleyGame

PATIENCE = 120
FRAME = 0.25
OPEN_SOCKETS = ExitStack()
"""Closed after each test."""


def socket_to(server, **options):
    address = f"ws://127.0.0.1:{server.port}/rooms"
    return OPEN_SOCKETS.enter_context(
        connect(address, proxy=None, open_timeout=PATIENCE, max_queue=None, **options)
    )


class Page:
    definition, releases = DEFINITION, ("cancel", "drive", "turn")

    def __init__(self, server, room="", nickname="", secret=None, draft=None, **hello):
        self.draft = self._kept_draft = draft
        self._record = []
        self.code, self.secret = room, secret or secrets.token_hex(16)
        self._hello = {
            "version": VERSION,
            "game": self.definition.name,
            "editions": list(self.definition.editions),
            "nickname": nickname,
            **hello,
        }
        self.began = self.room = self.socket = self._game = self.frame = None
        self.heard, self.texts, self.moves = [], [], []
        self._batches, self._connections, self.now, self.horizon = [], 0, 0.0, 0
        self.connect(server)

    def connect(self, server=None):
        """Afterwards `refusal` says why it was turned away, if it was."""
        self.server = server or self.server
        self.socket = socket_to(self.server)
        self._connections += 1
        self.send("hello", **{"room": self.code, "secret": self.secret, **self._hello})
        self.refusal = self.next("room", "refused").get("reason")
        return self

    def drop(self):
        """As a network does: with no goodbye."""
        self.socket.close_socket()

    def send(self, kind, **fields):
        self.socket.send(json.dumps({"kind": kind, **fields}))

    def next(self, *kinds):
        while (news := self._read())["kind"] not in kinds:
            assert news["kind"] != "refused", news
        return news

    def refused(self, kind, **fields):
        self.send(kind, **fields)
        return self.next("refused")["reason"]

    def until(self, condition):
        while not condition():
            assert (news := self._read())["kind"] != "refused", news

    def _read(self):
        self.texts.append(self.socket.recv(PATIENCE))
        news = json.loads(self.texts[-1])
        self.heard.append(news)
        if news["kind"] == "welcome":
            self.code, self.id = news["room"], news["you"]
        elif news["kind"] == "room":
            self.room = news
        elif news["kind"] == "began" and news != self.began:
            self.began, self._game, self._batches, self.now = news, None, [], 0.0
        elif news["kind"] == "record":
            self._record += news["rows"]
        elif news["kind"] == "batch":
            news["rows"], self._record = self._record + news["rows"], []
            self._batches.append(news)
            self.horizon, self.due = news["until"], self.server.clock() + news["lead"]
        return news

    @property
    def seats(self):
        return [seat for seat, member in enumerate(self.began["members"]) if member == self.id]

    @property
    def seat(self):
        """The one that it would play now."""
        awaited = filter(self.on_screen.game.awaits, self.seats) if self._game else ()
        return [*awaited, *self.seats, -1][0]

    @property
    def turn(self):
        return self.room.get("turn", {})

    @property
    def online(self):
        return [member["id"] for member in self.room["members"] if member["online"]]

    @property
    def game(self):
        kind = VolleyGame if self.began["config"]["setup"].get("turns") == "volley" else SharedGame
        self._game = self._game or kind(self.definition, self.began["config"], self.seats, self.releases)
        return self._game

    @property
    def on_screen(self):
        return getattr(self.game, "on_screen", self.game.play)

    def draw(self, seconds=FRAME, commands=(), connected=True, lead=0):
        """One frame. Each command is a name and its values."""
        stamped = [(self.now, name, *[*values, 0, 0][:2], self.seat) for name, *values in commands]
        self.now += seconds
        link = {"heard": self._batches, "lead": lead, "connection": self._connections * connected}
        link["draft"], self._kept_draft, self._batches = self._kept_draft, None, []
        self.frame = self.game.share(self.now, stamped, link)
        self.draft = self.frame["draft"] or self.draft
        if move := self.frame["move"]:
            self.moves.append(move)
            self.send("move", match=self.began["match"], **move)
        return self.frame

    def play(self, seconds, *commands, connected=True):
        """The same time passes for the server."""
        self.server.clock.advance(seconds)
        return self.draw(seconds, commands, connected)

    def catch_up(self):
        self.draw()
        while self.game.play.tick < self.horizon:
            self.draw()
        assert not self.frame["disagrees"]

    def hear_all(self):
        """Reads whatever the room has sent by the time that it has dealt with this page's messages."""
        self.send("sit", slot=-2)
        while self._read() != {"kind": "refused", "reason": "not-allowed"}:
            pass

    def watch_flight(self):
        """Lets the time pass that the room has played ahead."""
        self.server.clock.advance(max(0, self.due - self.server.clock()))

    def shoot(self, connected=True):
        """Plays its turn with the aim that the best AI would take."""
        self.catch_up()
        twin = self.on_screen.copy()
        twin.seat(seat := self.seat, BOTS["hard"])
        since, known = twin.tick, len(twin.record)
        while twin.game.awaits(seat):
            twin.step()
        for tick, (name, x, y, _) in twin.record[known:]:
            if tick > since:
                self.play((tick - since - 1) / DEFINITION.rate, connected=connected)
            self.play((tick > since) / DEFINITION.rate, (name, x, y), connected=connected)
            since = tick
        self.play(FRAME, connected=connected)
        self.flush(connected)

    def flush(self, connected=True):
        while self.draw(0, connected=connected)["move"]:
            pass

    def see_turn_end(self):
        """Reads on to the next digest that the page has not had, and the room's state after it."""
        since = self.horizon
        while not ((news := self.next("batch")).get("digest", [0])[0] > since):
            pass
        self.next("room")
        return news


def start_duel(host_server, guest_server=None, timer=0, bot=""):
    host = Page(host_server, nickname="Host")
    guest = Page(guest_server or host_server, host.code, "Guest")
    host.send("choose", choices={"timer": timer})
    host.send("fill", slot=2, bot=bot)
    host.send("start")
    for page in (host, guest):
        page.until(lambda page=page: page.turn)
    return host, guest


def start_party(server, people, bots=(), companions=0, **choices):
    """The host's companions sit after the people, and the AIs last."""
    host = Page(server, nickname="Host")
    pages = [host, *(Page(server, host.code, f"Guest {number}") for number in range(1, people))]
    for slot in range(people, people + companions):
        host.send("sit", slot=slot, also=True)
    for slot, bot in enumerate(bots, people + companions):
        host.send("fill", slot=slot, bot=bot)
    host.send("choose", choices={"timer": 0, "roundTimer": 0, **choices})
    host.send("start")
    for page in pages:
        page.until(lambda page=page: page.turn)
        page.draw(0)
    return pages


def take_turn(page, *others):
    page.watch_flight()
    page.shoot()
    for each in (page, *others):
        each.see_turn_end()


def run_out_the_timer(page, *others):
    page.server.clock.advance(page.turn["endsIn"] + TIMER_SLACK + 0.01)
    for each in (page, *others):
        each.see_turn_end()


def shots(page):
    page.catch_up()
    return [command.seat for _, command in page.game.play.record if command.name == "fire"]


def agree(*pages):
    for page in pages:
        page.catch_up()
    return len({(page.game.play.tick, page.game.play.digest()) for page in pages}) == 1
