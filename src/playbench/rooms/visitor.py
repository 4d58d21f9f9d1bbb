"""One page's connection. A room only ever queues words for it, and so never waits for a slow one."""

import asyncio
from contextlib import suppress
from typing import Any, cast, get_args, get_type_hints

from msgspec import MsgspecError, convert, json
from starlette.websockets import WebSocket, WebSocketDisconnect

from playbench.rooms.limits import Limits
from playbench.rooms.protocol import VERSION, News, Reason, RefusalError, Request
from playbench.token_bucket import TokenBucket

SHAPES: dict[str, Any] = {
    kind: shape for shape in get_args(Request) for kind in get_args(get_type_hints(shape)["kind"])
}


def encoded(news: News) -> str:
    return json.encode(news).decode()


def decoded(text: str | None) -> Request:
    try:
        message = json.decode(text or "", type=dict[str, Any])
        # Another version's hello may have any shape.
        if message.get("kind") == "hello" and message.get("version") != VERSION:
            raise RefusalError("edition")
        return cast(Request, convert(message, SHAPES[message["kind"]]))
    except (MsgspecError, RecursionError, KeyError, TypeError) as error:
        raise RefusalError("nonsense") from error


class Visitor:
    def __init__(self, limits: Limits, failed_joins: TokenBucket) -> None:
        self.member = 0
        self.came = 0.0
        """When it said hello."""
        self.failed_joins = failed_joins
        """Its address's. One that has guessed at too many codes may still return to a seat."""
        self.messages = TokenBucket(limits.messages)
        self.emotes = TokenBucket(limits.emotes)
        self.dismissed = asyncio.Event()
        self._most_unsent = limits.unsent
        self._unsent: asyncio.Queue[str | None] = asyncio.Queue()

    def tell(self, text: str) -> None:
        if self._unsent.qsize() >= self._most_unsent:
            self.dismiss()
        elif not self.dismissed.is_set():
            self._unsent.put_nowait(text)

    def refuse(self, reason: Reason) -> None:
        self.tell(encoded({"kind": "refused", "reason": reason}))

    def dismiss(self, reason: Reason | None = None) -> None:
        """Ends the connection, after what is queued. Without a reason, a page connects again."""
        if self.dismissed.is_set():
            return
        if reason:
            self.refuse(reason)
        self._unsent.put_nowait(None)
        self.dismissed.set()

    async def speak(self, socket: WebSocket) -> None:
        # uvicorn raises RuntimeError for a send after it has closed the socket itself.
        with suppress(WebSocketDisconnect, RuntimeError):
            while (text := await self._unsent.get()) is not None:
                await socket.send_text(text)
            await socket.close()
        self.dismiss()
