"""The drawings that members show each other. They lie beside a room's log, and the server never opens one."""

import re

from playbench.rooms.limits import DRAWING_BYTES
from playbench.rooms.lobby import Lobby
from playbench.rooms.protocol import Drawn, RefusalError, Show
from playbench.rooms.stores.base import Store

MOST_CHARACTERS = -(-DRAWING_BYTES * 4 // 3)
LABEL, TEXT = re.compile(r"[\w-]{0,32}", re.ASCII), re.compile(r"[\w-]*", re.ASCII)


class Upload:
    """Joins the parts of one socket's drawing, each of which is within the limit for any message."""

    def __init__(self) -> None:
        self._parts: list[str] = []
        self._size = 0

    def add(self, part: Show) -> Show | None:
        """Gives the whole with its last part. Raises RefusalError as soon as it is past the limit."""
        if not (LABEL.fullmatch(part["label"]) and TEXT.fullmatch(part["text"])):
            raise RefusalError("nonsense")
        if part["text"]:
            self._parts.append(part["text"])
            self._size += len(part["text"])
        if self._size > MOST_CHARACTERS:
            raise RefusalError("too-large")
        if part.get("more"):
            return None
        text, self._parts, self._size = "".join(self._parts), [], 0
        if bool(text) != bool(part["label"]):
            raise RefusalError("nonsense")
        return {"kind": "show", "label": part["label"], "text": text}


class Drawings:
    """One room's. The lobby has each one's label, and the store has it for as long as that is so."""

    def __init__(self, code: str, store: Store) -> None:
        self._code = code
        self._store = store

    async def keep(self, lobby: Lobby, member: int, show: Show) -> None:
        """Before the lobby names it. Raises RefusalError if the lobby would not."""
        lobby.showing(member, show["label"])
        if show["text"]:
            await self._store.keep_drawing(self._code, member, show["text"].encode())

    async def drop_unnamed(self, before: Lobby, after: Lobby) -> None:
        shown = {member.id for member in after.members if member.drawing}
        for member in before.members:
            if member.drawing and member.id not in shown:
                await self._store.keep_drawing(self._code, member.id, b"")

    async def of(self, lobby: Lobby, member: int) -> Drawn:
        """Its text is empty if there is none."""
        label = owner.drawing if (owner := lobby.member(member)) else ""
        text = await self._store.drawing(self._code, member) if label else b""
        return {"kind": "drawn", "member": member, "label": label, "text": text.decode("ascii", "ignore")}
