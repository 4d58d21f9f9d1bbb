"""uvicorn's protocols, with limits on what never reaches an application, and so cannot be limited there."""

import asyncio
import logging
from functools import cached_property

from uvicorn.protocols.http.h11_impl import H11Protocol
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

from playbench.token_bucket import Pace, TokenBucket

REQUEST_SECONDS = 20.0
"""For a request's head to arrive, after the connection was made or its last response was sent."""
FRAMES = Pace(400, 60)
"""Of any kind: pings, pongs and the fragments of a message count too."""
PIECE = 1024
"""Bytes that are parsed before the frames are counted."""

# The client is told by the close code. A traceback for each would let it fill the log.
logging.getLogger("uvicorn.error").addFilter(lambda record: "Invalid UTF-8" not in str(record.msg))


class TimelyHttp(H11Protocol):
    """uvicorn's own timer runs only after a response, and any byte stops it."""

    _deadline: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._await_request()

    def on_response_complete(self) -> None:
        super().on_response_complete()
        self._await_request()

    def _await_request(self) -> None:
        if self._deadline:
            self._deadline.cancel()
        self._deadline = self.loop.call_later(REQUEST_SECONDS, self._close_if_idle)

    def _close_if_idle(self) -> None:
        # After an upgrade, the transport is a WebSocket's.
        if self.transport.get_protocol() is self and (self.cycle is None or self.cycle.response_complete):
            self.transport.close()


class BoundedWebSocket(WebSocketsSansIOProtocol):
    """Closing a transport waits until all is sent, which for a peer that has stopped reading is never."""

    @cached_property
    def _frames(self) -> TokenBucket:
        return TokenBucket(FRAMES)

    def data_received(self, data: bytes) -> None:
        for start in range(0, len(data), PIECE):
            if not self.transport.is_closing():
                super().data_received(data[start : start + PIECE])

    def handle_events(self) -> None:
        if self._frames.take(self.loop.time(), len(self.conn.events)):
            super().handle_events()
        else:
            self.transport.abort()

    def keepalive_timeout(self) -> None:
        super().keepalive_timeout()
        self.transport.abort()

    async def run_asgi(self) -> None:
        await super().run_asgi()
        self.loop.call_later(self.close_timeout, self._abort_if_open)

    def _abort_if_open(self) -> None:
        # asyncio raises for a transport that was closed first, and sent the rest afterwards.
        if not self.disconnected:
            self.transport.abort()
