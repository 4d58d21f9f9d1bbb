"""A room as its log tells it. The same entries give the same room in every process."""

from collections.abc import Container, Iterator, Mapping, Sequence
from contextlib import contextmanager
from traceback import format_exc

from msgspec.structs import replace

from playbench.rooms.game import OnlineGame
from playbench.rooms.limits import KEPT_SECONDS, Limits
from playbench.rooms.lobby import Lobby
from playbench.rooms.log.entries import Entry, LobbyChanged, LobbySet, MatchEntry, MatchStarted, Moves
from playbench.rooms.log.reader import UnreadableError, read_entry
from playbench.rooms.match.match import Match
from playbench.rooms.match.pacing import Attendance, DivergedError, Pacing
from playbench.rooms.protocol import CommandBatch, RoomState

CLOCK_SLACK = 2.0
"""Seconds by which two processes' clocks may differ."""
RECENT_ENTRIES, AI_TURN_WEIGHT = 1000, 25
"""A rebuilt match takes digests, and shows bots their turns, only in its last entries."""


class Room:
    def __init__(self, game: OnlineGame, first: LobbySet | MatchStarted) -> None:
        """Starting a match may be too slow for a server's own process."""
        self.game = game
        self.lobby = first.lobby
        self.pacing: Pacing | None = None
        """Of the latest match."""
        self.changed_at = first.at
        self.fault = ""
        """What stopped the match, until it is logged. A helper process has no log."""
        self._joined_before = first.lobby.joined
        self._match_bytes = self._lobby_bytes = 0
        if isinstance(first, MatchStarted):
            with self._stopping_at_a_fault():
                self.pacing = game.pacing_for(first.lobby.choices)(Match(game.definition, first), first)

    @property
    def running(self) -> Pacing | None:
        return self.pacing if self.pacing and not self.pacing.over else None

    def apply(self, entry: Entry | None, size: int, now: float) -> Iterator[CommandBatch | None]:
        """For any entry but the first. None is one that could not be read."""
        if not isinstance(entry, LobbyChanged | MatchEntry):
            self._stop_match("Its log has a damaged or unknown entry, or lacks one.")
            return
        self.rewind_to(entry.at)
        self.changed_at = entry.at
        if isinstance(entry, LobbyChanged):
            self.lobby = replace(entry.applied_to(self.lobby), stopped=self.lobby.stopped)
            self._lobby_bytes += size
        elif pacing := self.running:
            self._match_bytes += size
            with self._stopping_at_a_fault():
                yield from pacing.apply(entry, self.game.bots, now)
                if pacing.over:
                    self.lobby = self.lobby.won_by(pacing.match.winning_slots())

    def rewind_to(self, now: float) -> None:
        """A match whose entries are dated in the future would stand still until then."""
        if self.changed_at > now + CLOCK_SLACK:
            if self.pacing:
                self.pacing.rewind(self.changed_at - now)
            self.changed_at = now

    def change_to(self, lobby: Lobby, now: float) -> Entry | None:
        """The entry that makes a change to the lobby, if it is one. A stopped match's log is kept too."""
        if lobby == self.lobby:
            return None
        keeps_log = self.pacing or lobby.stopped
        return LobbyChanged.between(self.lobby, lobby, now) if keeps_log else LobbySet(now, lobby)

    def dropping_match(self, now: float) -> LobbySet:
        return LobbySet(now, replace(self.lobby, stopped=self.lobby.stopped or bool(self.running)))

    def is_too_long(self, limits: Limits) -> bool:
        """Whether its latest match is to be dropped. No watcher can end one that is on."""
        if self.running:
            return self.running.match.too_long or self._match_bytes > limits.match_bytes
        return self._lobby_bytes > limits.lobby_bytes

    def takes_newcomers(self, limits: Limits) -> bool:
        return not self.running or self.lobby.joined - self._joined_before < limits.joins

    def is_over(self, now: float) -> bool:
        return not self.lobby.members or now > self.changed_at + KEPT_SECONDS

    def attendance(self, online: Container[int], not_before: float, process: str = "") -> Attendance:
        return Attendance({member.id for member in self.lobby.members}, online, not_before, process)

    def state(self, attendance: Attendance, now: float) -> RoomState:
        lobby = self.lobby
        state: RoomState = {
            "kind": "room",
            "members": [
                {
                    "id": member.id,
                    "nickname": member.nickname,
                    "online": member.id in attendance.online,
                    "wins": member.wins,
                    "wantsRematch": member.wants_rematch,
                    "drawing": member.drawing,
                }
                for member in lobby.members
            ],
            "host": lobby.host(attendance.online),
            "slots": [
                {
                    "picks": slot.picks,
                    "member": slot.member,
                    "bot": slot.bot,
                    "wins": slot.wins,
                    "companion": slot.companion,
                }
                for slot in lobby.slots
            ],
            "choices": lobby.choices,
            "stopped": lobby.stopped,
        }
        if self.running:
            state["turn"] = self.running.state(attendance, now)
        return state

    @contextmanager
    def _stopping_at_a_fault(self) -> Iterator[None]:
        """The entry is in the store already, and would fail again whenever the room was read."""
        try:
            yield
        except DivergedError:
            raise
        except Exception:
            self._stop_match(format_exc())

    def _stop_match(self, fault: str) -> None:
        self.fault, self.pacing, self.lobby = fault, None, replace(self.lobby, stopped=True)


def rebuild(games: Mapping[str, OnlineGame], log: Sequence[bytes]) -> Room:
    """Raises UnreadableError for a log that is a newer release's, or whose first entry is damaged."""
    first, *entries = map(read_entry, log)
    if not isinstance(first, LobbySet | MatchStarted):
        raise UnreadableError("damaged")
    game = games.get(first.lobby.game)
    if not game or first.lobby.edition not in game.definition.editions:
        raise UnreadableError("edition")
    room, weight_left = Room(game, first), sum(map(_weight, entries))
    for entry, text in zip(entries, log[1:], strict=True):
        if room.pacing:
            room.pacing.match.skimming = weight_left > RECENT_ENTRIES
        weight_left -= _weight(entry)
        for _ in room.apply(entry, len(text), first.at):
            pass
    return room


def _weight(entry: Entry | None) -> int:
    return (AI_TURN_WEIGHT if entry.by == "ai" else 1) if isinstance(entry, Moves) else 0
