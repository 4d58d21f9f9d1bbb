"""A slow network on loopback: a SOCKS proxy that leads every name to one local port."""

import asyncio
from contextlib import suppress
from random import Random
from threading import Thread

DELAY = (0.12, 0.18)
"""Each way, in seconds."""


class SlowLine:
    def __init__(self, port, delay=DELAY):
        self._delays = delay
        self._port, self._jitter, self._writers, self.is_cut = port, Random(1), set(), False
        self._loop = asyncio.new_event_loop()
        Thread(target=self._loop.run_forever, daemon=True).start()
        starting = asyncio.start_server(self._carry, "127.0.0.1", 0)
        server = asyncio.run_coroutine_threadsafe(starting, self._loop).result()
        self.proxy = {"server": f"socks5://127.0.0.1:{server.sockets[0].getsockname()[1]}"}

    def cut(self):
        """Breaks every connection, and lets no new one through while `is_cut` stays true."""
        self.is_cut = True
        self._loop.call_soon_threadsafe(lambda: [writer.transport.abort() for writer in self._writers])

    async def _carry(self, from_page, to_page):
        writers = {to_page}
        with suppress(OSError, asyncio.IncompleteReadError):
            await from_page.readexactly(3)
            to_page.write(b"\5\0")
            name_length = (await from_page.readexactly(5))[4]
            await from_page.readexactly(name_length + 2)
            from_server, to_server = await asyncio.open_connection("127.0.0.1", self._port)
            writers.add(to_server)
            if not self.is_cut:
                self._writers |= writers
                to_page.write(b"\5\0\0\1" + bytes(6))
                await asyncio.gather(self._delay(from_page, to_server), self._delay(from_server, to_page))
        self._writers -= writers
        for writer in writers:
            writer.close()

    async def _delay(self, reader, writer):
        due = 0

        def later(action, *values):
            nonlocal due
            due = max(due + 1e-5, self._loop.time() + self._jitter.uniform(*self._delays))
            self._loop.call_at(due, lambda: writer.is_closing() or action(*values))

        with suppress(OSError):
            while chunk := await reader.read(1 << 20):
                later(writer.write, chunk)
        later(writer.close)
        await asyncio.sleep(due - self._loop.time())
