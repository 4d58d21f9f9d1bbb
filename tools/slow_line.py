"""A slow network on loopback: a SOCKS proxy that leads every name to one local port."""

import asyncio
from asyncio import StreamReader, StreamWriter
from collections.abc import Callable
from contextlib import suppress
from random import Random
from threading import Thread

DELAY = (0.12, 0.18)
"""The least and the most on each way, in seconds."""
HTTPS = 443


class SlowLine:
    def __init__(self, port: int, delay: tuple[float, float] = DELAY) -> None:
        self._port, self._delays, self._jitter, self.is_cut = port, delay, Random(1), False
        self._writers: set[StreamWriter] = set()
        self._loop = asyncio.new_event_loop()
        Thread(target=self._loop.run_forever, daemon=True).start()
        starting = asyncio.start_server(self._carry, "127.0.0.1", 0)
        server = asyncio.run_coroutine_threadsafe(starting, self._loop).result()
        self.proxy = {"server": f"socks5://127.0.0.1:{server.sockets[0].getsockname()[1]}"}

    def cut(self) -> None:
        """Breaks every connection, and lets no new one through while `is_cut` stays true."""
        self.is_cut = True
        self._loop.call_soon_threadsafe(self._abort)

    def _abort(self) -> None:
        for writer in self._writers:
            writer.transport.abort()

    async def _carry(self, from_page: StreamReader, to_page: StreamWriter) -> None:
        writers = {to_page}
        with suppress(OSError, asyncio.IncompleteReadError):
            await from_page.readexactly(3)
            to_page.write(b"\5\0")
            name_length = (await from_page.readexactly(5))[4]
            port = int.from_bytes((await from_page.readexactly(name_length + 2))[-2:])
            from_server, to_server = await asyncio.open_connection("127.0.0.1", self._port)
            writers.add(to_server)
            # The browser tries TLS for errands of its own.
            if not self.is_cut and port != HTTPS:
                self._writers |= writers
                to_page.write(b"\5\0\0\1" + bytes(6))
                await asyncio.gather(self._delay(from_page, to_server), self._delay(from_server, to_page))
        self._writers -= writers
        for writer in writers:
            writer.close()

    async def _delay(self, reader: StreamReader, writer: StreamWriter) -> None:
        due = 0.0

        def later(action: Callable[..., object], *values: bytes) -> None:
            nonlocal due
            due = max(due + 1e-5, self._loop.time() + self._jitter.uniform(*self._delays))
            self._loop.call_at(due, lambda: writer.is_closing() or action(*values))

        with suppress(OSError):
            while chunk := await reader.read(1 << 20):
                later(writer.write, chunk)
        later(writer.close)
        await asyncio.sleep(due - self._loop.time())
