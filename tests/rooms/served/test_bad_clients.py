import asyncio
import json
import socket
from contextlib import suppress

import pytest
import uvicorn
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from uvicorn.server import ServerState
from websockets.exceptions import ConnectionClosed

from playbench.rooms.limits import Limits
from playbench.rooms.server.connection import REQUESTS, Connection
from playbench.rules.crazy_tanks import DEFINITION
from playbench.site.connections import BoundedWebSocket
from playbench.site.serve import MESSAGE_BYTES
from tests.rooms.loops import run_apart
from tests.rooms.pages import PATIENCE, Page, shots, start_duel, take_turn
from tests.site.test_serve import serving

pytestmark = pytest.mark.server

NUMBERS = st.integers(-3, 12) | st.floats() | st.integers()
ANYTHING = st.recursive(
    st.none() | st.booleans() | NUMBERS | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.text(max_size=4), inner, max_size=3),
    max_leaves=6,
)
FIELDS = sorted({field for shape in REQUESTS.values() for field in shape.__annotations__} - {"kind"})
SHAPED = st.builds(
    lambda kind, fields: {"kind": kind, **fields},
    st.sampled_from(sorted(REQUESTS.keys() - {"leave"})) | ANYTHING,
    st.dictionaries(st.sampled_from(FIELDS), ANYTHING),
)
COMMANDS = st.sampled_from([name for name in DEFINITION.commands if name not in ("fire", "pass")])
ROWS = st.tuples(st.integers(0, 2), st.just(0), COMMANDS, NUMBERS, NUMBERS) | ANYTHING
NONSENSE = (SHAPED | ANYTHING).map(json.dumps) | st.text() | st.binary() | st.just('{"a":' + "[" * 9000)


def test_no_nonsense_from_the_seat_on_turn_harms_the_match(server):
    host, guest = start_duel(server)

    @settings(max_examples=80, suppress_health_check=list(HealthCheck))
    @given(NONSENSE | st.lists(ROWS, max_size=3))
    def send(message):
        server.clock.advance(1)
        if isinstance(message, list):
            host.send("move", match=1, since=host.horizon, until=host.horizon + 8, rows=message)
        else:
            host.socket.send(message)
        host.socket.close()
        assert host.connect().refusal is None

    send()
    guest.until(lambda: guest.horizon >= host.horizon > 0)
    take_turn(host, guest)
    assert shots(host) == shots(guest) == [0]
    assert "Traceback" not in server.log.read_text()


def test_a_flood_or_a_huge_message_ends_only_its_own_connection(server):
    host, guest = start_duel(server)
    flooder, shouter = Page(server, host.code), Page(server, host.code)
    with suppress(ConnectionClosed):
        for _ in range(150):
            flooder.send("ping")
    assert flooder.next("refused")["reason"] == "flood"
    shouter.send("ping", padding="x" * MESSAGE_BYTES)
    with pytest.raises(ConnectionClosed, match="1009"):
        shouter.next("pong")
    host.until(lambda: len(host.room["members"]) == 4 and host.online == [1, 2])
    take_turn(host, guest)
    assert shots(guest) == [0]


@pytest.mark.parametrize(
    "frames", [b"\x89\x80mask" * 5000, b"\x01\x80mask" + b"\x00\x80mask" * 5000], ids=["pings", "fragments"]
)
def test_pings_and_fragments_that_no_room_ever_sees_are_limited_too(server, frames):
    page = Page(server)
    with pytest.raises((ConnectionClosed, ConnectionError)):
        page.socket.socket.sendall(frames)
        page.next()
    assert page.connect().refusal is None


def test_a_connection_that_never_finishes_a_request_is_closed(tmp_path, monkeypatch):
    monkeypatch.setattr("playbench.site.connections.REQUEST_SECONDS", 0.05)
    with serving(tmp_path) as port, socket.create_connection(("127.0.0.1", port), PATIENCE) as silent:
        assert silent.recv(1) == b""


def test_a_reader_that_has_stopped_is_dismissed_and_never_waited_for():
    class Stuck:
        async def send_text(self, _):
            await asyncio.Event().wait()

    async def run():
        connection = Connection(Limits(unsent=20), None)
        writing = asyncio.create_task(connection.write_to(Stuck()))
        told = 0
        while not connection.closing.is_set():
            connection.send("news")
            told += 1
            await asyncio.sleep(0)
        writing.cancel()
        return told

    assert run_apart(run()) == 7


@pytest.mark.parametrize("reads", [True, False])
def test_a_socket_that_closes_with_words_unsent_ends_without_a_fault(reads):
    async def application(_scope, _receive, _send):
        pass

    async def run():
        loop, faults = asyncio.get_running_loop(), []
        loop.set_exception_handler(lambda _, fault: faults.append(fault))
        config = uvicorn.Config(application, log_config=None, proxy_headers=False)
        protocol = BoundedWebSocket(config, ServerState(), {})
        protocol.scope, protocol.handshake_complete, protocol.close_timeout = {}, True, 0
        ours, theirs = socket.socketpair()
        with theirs:
            theirs.setblocking(False)
            transport, _ = await loop.connect_accepted_socket(lambda: protocol, ours)
            transport.write(bytes(4_000_000))
            transport.close()
            while reads and await loop.sock_recv(theirs, 1_000_000):
                pass
            await protocol.run_asgi()
            for _ in range(10):
                await asyncio.sleep(0)
            return protocol.disconnected, faults

    assert run_apart(run()) == (True, [])
