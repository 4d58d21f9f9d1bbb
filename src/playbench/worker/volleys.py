"""A room's game whose seats all play a round at once. The page plays its own in private, on a copy."""

from collections.abc import Iterable, Sequence
from typing import Any

from playbench.rules.game import Command, Plain
from playbench.rules.playthrough import Playthrough
from playbench.rules.replay import rows_of, script_of
from playbench.worker.frames import Frames
from playbench.worker.protocol import Frame, Move, Stamped
from playbench.worker.shared import SharedGame, agrees, recorded


class VolleyGame(SharedGame):
    """`play` waits at the round's first tick until the room has laid everyone's moves over each other."""

    _sealed: Move | None = None
    """What the room has of this page's round, as it said when the page connected."""
    _draft: Move | None = None
    _round = 0
    """The tick at which the twin was made."""
    _unseen: Sequence[tuple[int, int]] = ()
    """The spans of the record that were played in private, and take no time on screen."""

    @property
    def on_screen(self) -> Playthrough[Any]:
        return self._twin or self.play

    def advance(self, now: float, commands: Iterable[Stamped]) -> Frame:
        self._take_up_round()
        return super().advance(now, commands)

    def _begin(self) -> None:
        super()._begin()
        self._twin: Playthrough[Any] | None = None
        self._ready_at: dict[int, int] = {}
        """The tick of the twin's at which each of this page's seats had finished."""

    def _hear(self, batch: Any) -> bool:
        self._sealed = batch.get("sealed", self._sealed)
        if batch.get("unseen"):
            ahead = [span for span in self._unseen if span[1] > self.play.tick]
            self._unseen = [*ahead, (batch["since"], batch["until"])]
        return super()._hear(batch)

    def _restore(self, draft: Move) -> None:
        self._draft = draft

    def _tick_before(self, tick: int, shown: int) -> int:
        tick -= shown
        for since, until in reversed(self._unseen):
            tick -= (until - since) * (tick < until)
        return tick

    @property
    def _behind(self) -> int:
        behind = super()._behind
        for since, until in self._unseen:
            behind -= max(0, min(until, self._present) - max(since, self.play.tick))
        return behind

    def _tick(self, due: Sequence[Command]) -> Sequence[Plain]:
        play = self.play
        if play.tick >= self._horizon and play.game.unready:
            return self._lead_in_private(due)
        events = [] if play.game.unready else list(super()._tick(()))
        while play.game.unready and play.tick < self._horizon:
            launch = play.replay_tick(self._script)
            events += () if play.game.unready else launch
        self._take_up_round()
        return events

    def _lead_in_private(self, due: Sequence[Command]) -> Sequence[Plain]:
        twin = self._twin
        if not twin or not (seats := self._unready(twin)) or (own := self._own(twin, seats[0], due)) is None:
            return ()
        events = twin.step(own)
        self._note_ready(twin)
        # If this page has every seat, the twin has launched. The room's launch is the one to show.
        return events if twin.game.unready else ()

    def _take_up_round(self) -> None:
        """Has the twin on screen from a round's beginning to its launch."""
        play = self.play
        if play.tick < self._horizon or not self._unready(play):
            self._show_twin(None)
        elif not self._twin or self._round != play.tick:
            self._sent = self._drafted = self._round = play.tick
            self._show_twin(play.copy())
        if self._twin and self._sealed and self._sealed["since"] == play.tick:
            if self._twin.tick < self._sealed["until"] or not self._twin_agrees(self._twin, self._sealed):
                self._replay(self._sealed)
            self._sent, self._sealed = self._sealed["until"], None
        if self._twin and self._draft and self._draft["since"] == play.tick:
            if self._twin.tick < self._draft["until"] and self._twin_agrees(self._twin, self._draft):
                self._replay(self._draft)
            self._draft = None

    def _show_twin(self, twin: Playthrough[Any] | None) -> None:
        if twin or self._twin:
            self._twin, self._ready_at, self._controls_held = twin, {}, False
            self._frames.switch_to(self.on_screen)

    def _twin_agrees(self, twin: Playthrough[Any], move: Move) -> bool:
        script = script_of(twin.definition, move["rows"], move["since"])
        return agrees(twin, script, move["since"], move["until"])

    def _replay(self, move: Move) -> None:
        """Makes the twin anew, from what an earlier page played of this round."""
        self._show_twin(twin := self.play.copy())
        script = script_of(twin.definition, move["rows"], move["since"])
        while twin.tick < move["until"] and self._unready(twin):
            twin.replay_tick(script)
            self._note_ready(twin)
        self._frames, self._controls_held = Frames(twin, self._seats), True

    def _unready(self, play: Playthrough[Any]) -> list[int]:
        return [seat for seat in self._seats if seat in play.game.unready]

    def _note_ready(self, twin: Playthrough[Any]) -> None:
        for seat in self._unready(self.play):
            if seat not in twin.game.unready:
                self._ready_at.setdefault(seat, twin.tick)

    def _next_move(self) -> Move | None:
        twin = self._twin
        if not twin or twin.tick <= self._sent:
            return None
        if move := self._part_to_send(twin, self._sent, twin.tick, settled=not self._unready(twin)):
            move["ready"] = [seat for seat, tick in self._ready_at.items() if tick <= move["until"]]
        return move

    def _next_draft(self) -> Move | None:
        """The whole round, since the room confirms none of it until the launch."""
        twin, since = self._twin, self.play.tick
        if not twin or not self._is_worth_drafting(twin, self._drafted, twin.tick):
            return None
        self._drafted = twin.tick
        return {
            "since": since,
            "until": twin.tick,
            "rows": list(rows_of(recorded(twin, since, twin.tick), since)),
        }
