"""One page's socket. A room only ever queues news for it, and so never waits for a slow one."""

import asyncio
from collections import deque
from collections.abc import Iterable
from contextlib import suppress
from typing import Any, cast, get_args, get_type_hints

from msgspec import MsgspecError, convert, json
from starlette.websockets import WebSocket, WebSocketDisconnect

from playbench.rooms.limits import Limits
from playbench.rooms.protocol import VERSION, News, Reason, RefusalError, Request
from playbench.token_bucket import TokenBucket

REQUESTS: dict[str, Any] = {
    kind: shape for shape in get_args(Request) for kind in get_args(get_type_hints(shape)["kind"])
}


def encode(news: News) -> str:
    return json.encode(news).decode()


def decode(text: str | None) -> Request:
    try:
        message = json.decode(text or "", type=dict[str, Any])
        # Another version's hello may have any shape.
        if message.get("kind") == "hello" and message.get("version") != VERSION:
            raise RefusalError("edition")
        return cast(Request, convert(message, REQUESTS[message["kind"]]))
    except (MsgspecError, RecursionError, KeyError, TypeError) as error:
        raise RefusalError("nonsense") from error


class Connection:
    def __init__(self, limits: Limits, failed_joins: TokenBucket) -> None:
        self.member = 0
        self.said_hello_at = 0.0
        self.failed_joins = failed_joins
        """Its address's. One that has guessed at too many codes may still return to a seat."""
        self.messages = TokenBucket(limits.messages)
        self.emotes = TokenBucket(limits.emotes)
        self.looks = TokenBucket(limits.looks)
        self.closing = asyncio.Event()
        self._space_left = limits.unsent
        self._unsent: deque[tuple[str, int]] = deque()
        """Each text, with what it takes of the limit."""
        self._queued = asyncio.Event()

    def send(self, text: str) -> None:
        if len(text) > self._space_left:
            self.close()
        else:
            self._queue(text, len(text))

    def send_shared(self, texts: Iterable[str]) -> None:
        """For texts that the room keeps anyway, which take no memory of this page's own."""
        for text in texts:
            self._queue(text, 0)

    def refuse(self, reason: Reason) -> None:
        self.send(encode({"kind": "refused", "reason": reason}))

    def redirect(self, game: str) -> None:
        """Closes it, for its room is that other game's."""
        self.close()
        self._unsent.append((encode({"kind": "refused", "reason": "other-game", "game": game}), 0))

    def close(self, reason: Reason | None = None) -> None:
        """Drops what is queued. Without a reason, a page connects again."""
        if self.closing.is_set():
            return
        self._unsent.clear()
        if reason:
            self.send_shared([encode({"kind": "refused", "reason": reason})])
        self.closing.set()
        self._queued.set()

    async def write_to(self, socket: WebSocket) -> None:
        # uvicorn raises RuntimeError for a send after it has closed the socket itself.
        with suppress(WebSocketDisconnect, RuntimeError):
            while self._unsent or not self.closing.is_set():
                await self._queued.wait()
                self._queued.clear()
                while self._unsent:
                    text, size = self._unsent.popleft()
                    self._space_left += size
                    await socket.send_text(text)
                    if not size:
                        # A long record must not go out in one turn of the loop.
                        await asyncio.sleep(0)
            await socket.close()
        self.close()

    def _queue(self, text: str, size: int) -> None:
        if not self.closing.is_set():
            self._space_left -= size
            self._unsent.append((text, size))
            self._queued.set()
