"""Which of a room's members are connected, to this process or to another."""

from msgspec import MsgspecError, Struct, json

from playbench.rooms.protocol import Emoted
from playbench.rooms.server.connection import Connection

HEARTBEAT = 10.0
"""Seconds between a process's notes."""
SILENCE = 25.0
"""After this long without one, its members count as gone."""


class Note(Struct, omit_defaults=True):
    """What the processes that hold a room tell each other."""

    sender: str
    at: float
    online: dict[int, float]
    """When each of its members said hello."""
    since: float
    """From when it has had any without a break."""
    emoted: Emoted | None = None


def read_note(text: bytes) -> Note | None:
    """A damaged one must not keep anyone out of the room."""
    try:
        return json.decode(text, type=Note)
    except MsgspecError:
        return None


class Presence:
    def __init__(self, name: str) -> None:
        self.connections: dict[int, Connection] = {}
        """This process's, by member."""
        self._name = name
        self._since = self._forgot_at = 0.0
        self._others: dict[str, Note] = {}

    def add(self, connection: Connection, now: float) -> None:
        self._since = self._since if self.connections else now
        self.connections[connection.member] = connection

    def online(self, now: float) -> set[int]:
        self._others = {name: note for name, note in self._others.items() if now < note.at + SILENCE}
        return set(self.connections).union(*(note.online for note in self._others.values()))

    def other_processes(self) -> list[str]:
        """Those that have members here."""
        return [name for name, note in self._others.items() if note.online]

    @property
    def attended_since(self) -> float:
        """From when anybody has been there without a break, as far as is known."""
        return min([self._since, *(note.since for note in self._others.values() if note.online)])

    def hear(self, note: Note, now: float) -> list[int]:
        """Returns this process's members who have said hello to the other since they did here."""
        last = self._others.get(note.sender)
        if note.sender == self._name or note.at < (last.at if last else self._forgot_at):
            return []
        # The store keeps a dead process's last note for as long as any other writes beside it.
        if now >= note.at + SILENCE:
            return []
        self._others[note.sender] = note
        here = self.connections
        return [
            member
            for member, came in note.online.items()
            if member in here and here[member].said_hello_at < came
        ]

    def forget_others(self, now: float) -> None:
        """When the store fails, they could not say that their members had gone."""
        self._others, self._forgot_at = {}, now

    def note(self, now: float, emoted: Emoted | None = None) -> Note:
        online = {member: connection.said_hello_at for member, connection in self.connections.items()}
        return Note(self._name, now, online, self._since, emoted)

    def broadcast(self, text: str) -> None:
        for connection in self.connections.values():
            connection.send(text)
