"""A room as its log tells it. The same entries give the same room in every process."""

from collections.abc import Container, Generator, Iterator, Sequence
from contextlib import contextmanager
from math import inf
from traceback import format_exc

from msgspec.structs import replace

from playbench.rooms.entries import ENTRIES, Arranged, Entry, Opened, Played, Returned, Started
from playbench.rooms.limits import KEPT_SECONDS, Limits
from playbench.rooms.lobby import Lobby
from playbench.rooms.process import logger
from playbench.rooms.protocol import RoomState, Stretch, TurnState
from playbench.rooms.referee import MISSES, Referee

AI_AHEAD = 1.0
"""Seconds before its turn is due on screen that the AI plays it."""
LAST_WORD = 1.5
"""Seconds past the timer, for a shot that is on its way to the server."""


class History:
    def __init__(self, first: Opened) -> None:
        """Makes the island if it begins a match, which is too slow for a server's own process."""
        self.lobby = first.lobby
        self.referee: Referee | None = None
        self.changed_at = first.at
        self.match_bytes = self.lobby_bytes = 0
        self.fault = ""
        """The traceback of what stopped the match, until it is logged. A helper process has no log."""
        if isinstance(first, Started):
            with self._stopping_at_a_fault():
                self.referee = Referee(first)

    @property
    def running(self) -> Referee | None:
        return self.referee if self.referee and not self.referee.over else None

    def take(self, text: bytes, now: float) -> Iterator[Stretch | None]:
        """For any entry that is not whole."""
        entry, referee = ENTRIES.decode(text), self.referee
        self.changed_at = entry.at
        if isinstance(entry, Arranged):
            self.lobby = entry.lobby
            self.lobby_bytes += len(text)
        elif referee and isinstance(entry, Returned):
            referee.missed[entry.seat] = 0
            referee.timed_from = max(referee.timed_from, entry.at)
        elif referee and isinstance(entry, Played):
            self.match_bytes += len(text)
            with self._stopping_at_a_fault():
                yield from referee.take(entry, now)
                match = referee.play.game
                if match.winner is not None:
                    self.lobby = self.lobby.won_by(match.field.tanks[match.winner].chassis.name)

    def overdue(self, referee: Referee, seat: int, now: float) -> Generator[None, None, Entry]:
        """The entry for a turn that the room itself must play."""
        if not self.ai_plays(referee, seat):
            return referee.time_out(seat, now)
        try:
            return (yield from referee.ai_turn(seat, now))
        except Exception:
            logger.exception("The AI failed, so its match is stopped.")
            return Opened(now, replace(self.lobby, stopped=True))

    def arranged(self, lobby: Lobby, now: float) -> Entry | None:
        """The entry that makes a change to the lobby, if it is one."""
        if lobby == self.lobby:
            return None
        return Arranged(now, lobby) if self.referee else Opened(now, lobby)

    def cut_short(self, limits: Limits, now: float) -> Entry | None:
        """The entry that drops the latest match, past a limit. No watcher can end one that is on."""
        referee = self.referee
        too_long = referee and (referee.too_long or self.match_bytes > limits.match_bytes)
        if referee and (too_long or (referee.over and self.lobby_bytes > limits.lobby_bytes)):
            return Opened(now, replace(self.lobby, stopped=not referee.over))
        return None

    def is_over(self, now: float) -> bool:
        return not self.lobby.members or now > self.changed_at + KEPT_SECONDS

    def returned(self, member: int, now: float) -> Entry | None:
        referee = self.running
        if referee and member in referee.members and referee.missed[referee.members.index(member)] >= MISSES:
            return Returned(now, referee.members.index(member))
        return None

    def ai_plays(self, referee: Referee, seat: int) -> bool:
        return referee.missed[seat] >= MISSES or not self.lobby.member(referee.members[seat])

    def due(self, not_before: float) -> float:
        """When the room itself must play the seat on turn. `not_before` holds back only the timer."""
        referee = self.running
        if not referee or (seat := referee.on_turn) is None:
            return inf
        if not self.ai_plays(referee, seat):
            return self._deadline(referee, not_before) + LAST_WORD
        # Once no person can play again, the rest is played at once, so that a page may skip to the end.
        living = referee.play.game.field.living()
        return (
            referee.clock - AI_AHEAD if any(self.lobby.member(referee.members[t.seat]) for t in living) else 0
        )

    def state(self, online: Container[int], now: float, not_before: float) -> RoomState:
        lobby, referee = self.lobby, self.running
        state: RoomState = {
            "kind": "room",
            "members": [
                {"id": one.id, "nickname": one.nickname, "online": one.id in online, "wins": one.wins}
                for one in lobby.members
            ],
            "host": lobby.host(online),
            "chairs": [
                {"tank": chair.tank, "member": chair.member, "bot": chair.bot, "wins": chair.wins}
                for chair in lobby.chairs
            ],
            "choices": lobby.choices,
            "stopped": lobby.stopped,
        }
        if referee and (seat := referee.on_turn) is not None:
            people = [seat for seat, member in enumerate(referee.members) if member]
            turn: TurnState = {
                "seat": seat,
                "beginsIn": round(max(0.0, referee.turn_began - now), 3),
                "standIns": [seat for seat in people if self.ai_plays(referee, seat)],
            }
            if lobby.choices["timer"] and not self.ai_plays(referee, seat):
                turn["endsIn"] = round(self._deadline(referee, not_before) - now, 3)
            state["turn"] = turn
        return state

    @contextmanager
    def _stopping_at_a_fault(self) -> Iterator[None]:
        """The entry is in the store already, and would fail again whenever the room was read."""
        try:
            yield
        except Exception:
            self.fault = format_exc()
            self.referee, self.lobby = None, replace(self.lobby, stopped=True)

    def _deadline(self, referee: Referee, not_before: float) -> float:
        return max(referee.timed_from + (self.lobby.choices["timer"] or inf), not_before)


def rebuilt(log: Sequence[bytes]) -> History:
    """From a log whose first entry, and no other, is whole."""
    first = ENTRIES.decode(log[0])
    assert isinstance(first, Opened)
    history = History(first)
    for text in log[1:]:
        for _ in history.take(text, first.at):
            pass
    return history
