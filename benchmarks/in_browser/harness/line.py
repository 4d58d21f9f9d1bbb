"""A home connection between the browser and the benchmark's own server.

DevTools can slow a page too, but on two cores its 20 Mbit/s deliver about 14.
"""

import asyncio
import socket
from contextlib import closing, suppress
from threading import Thread
from time import monotonic

BYTES_A_SECOND = 20e6 / 8
ROUND_TRIP = 0.02
PIECE = 16_384


class Line:
    """Relays its `port` to the server's. All connections share one rate, piece by piece."""

    def __init__(self, server_port: int) -> None:
        self._server_port = server_port
        self._listener = socket.create_server(("127.0.0.1", 0))
        self._listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self._busy_until = 0.0
        self.port: int = self._listener.getsockname()[1]
        Thread(target=asyncio.run, args=[self._serve()], daemon=True).start()

    async def _serve(self) -> None:
        await (await asyncio.start_server(self._relay, sock=self._listener)).serve_forever()

    async def _relay(self, requests: asyncio.StreamReader, browser: asyncio.StreamWriter) -> None:
        answers, server = await asyncio.open_connection("127.0.0.1", self._server_port)
        earliest = 0.0

        async def ask() -> None:
            nonlocal earliest
            with closing(server), suppress(ConnectionError):
                while request := await requests.read(PIECE):
                    earliest = monotonic() + ROUND_TRIP
                    server.write(request)

        async def answer() -> None:
            with closing(browser), suppress(ConnectionError):
                while piece := await answers.read(PIECE):
                    # Counted from the request, so that waking late costs the line none of its rate.
                    self._busy_until = max(self._busy_until, earliest) + len(piece) / BYTES_A_SECOND
                    await asyncio.sleep(self._busy_until - monotonic())
                    browser.write(piece)
                    await browser.drain()

        await asyncio.gather(ask(), answer())
