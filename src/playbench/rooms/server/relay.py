"""A real-time match in one process: inputs go to its keeper, and the keeper's batches to every page.

None of this waits in the room's queue of jobs, which may be waiting for the store.
"""

from collections.abc import Callable

from playbench.rooms.match.real_time import InRealTime
from playbench.rooms.match.timekeeper import Timekeeper, commands_of
from playbench.rooms.protocol import CommandBatch, Input
from playbench.rooms.room import Room
from playbench.rooms.server.connection import encode
from playbench.rooms.server.context import ServerContext, logger
from playbench.rooms.server.presence import Presence
from playbench.rooms.server.process.courier import Parcel


class Relay:
    def __init__(
        self, code: str, context: ServerContext, presence: Presence, on_end: Callable[[], None]
    ) -> None:
        """`on_end` is called when the match has reached its outcome, or has `failed`."""
        self.failed: InRealTime | None = None
        self._code = code
        self._context = context
        self._presence = presence
        self._on_end = on_end
        self._pacing: InRealTime | None = None
        self._timekeeper: Timekeeper | None = None

    @property
    def keeps_clock(self) -> bool:
        """It goes on for the other processes' pages, even with none of its own."""
        return self._timekeeper is not None

    def update(self, room: Room | None) -> None:
        """After anything that may have changed the room, or who is in it."""
        context, running = self._context, room and room.running
        self._pacing = pacing = running if isinstance(running, InRealTime) else None
        now = context.clock.now()
        if not (room and pacing and pacing.keeper == context.name and self._presence.online(now)):
            self._timekeeper = None
            context.metronome.remove(self._beat)
        elif not self._timekeeper or self._timekeeper.pacing is not pacing:
            self._timekeeper = Timekeeper(pacing, room.game.bots, now)
            context.metronome.add(self._beat)

    def take(self, member: int, given: Input) -> None:
        """From a page of this process. It ignores a late one, and raises RefusalError for nonsense."""
        pacing = self._pacing
        if not (pacing and given["match"] == pacing.match.number and member in pacing.match.members):
            return
        seat = pacing.match.members.index(member)
        if self._timekeeper:
            self._timekeeper.take(seat, given, self._context.clock.now())
        elif pacing.keeper:
            commands_of(pacing.match.play.definition, seat, given)
            parcel = Parcel(self._code, given["match"], self._context.name, seat, given=given)
            self._context.courier.send(pacing.keeper, parcel)

    def receive(self, parcel: Parcel) -> None:
        """From another process. A batch must not come while an entry is being played."""
        pacing, now = self._pacing, self._context.clock.now()
        if not pacing or parcel.match != pacing.match.number:
            return
        if parcel.given and self._timekeeper:
            self._timekeeper.take(parcel.seat, parcel.given, now)
        elif parcel.batch:
            for batch in pacing.follow(parcel.batch, parcel.sender, now):
                self._presence.broadcast(encode(batch))

    def _beat(self) -> None:
        timekeeper, context = self._timekeeper, self._context
        if not timekeeper or timekeeper.pacing.keeper != context.name or timekeeper.pacing is self.failed:
            return
        try:
            batch = timekeeper.beat(context.clock.now())
        except Exception:
            logger.exception("A match cannot go on, and is stopped.")
            self.failed = timekeeper.pacing
            self._on_end()
            return
        if batch:
            self._pass_on(batch, timekeeper.pacing.match.number)
            if timekeeper.pacing.match.over:
                self._on_end()

    def _pass_on(self, batch: CommandBatch, match: int) -> None:
        self._presence.broadcast(encode(batch))
        for process in self._presence.other_processes():
            self._context.courier.send(process, Parcel(self._code, match, self._context.name, 0, batch=batch))
