"""The run on screen. It is played ahead as the bot's answers come, and shown from the record of that."""

from bisect import bisect_right
from collections.abc import Sequence

from playbench.rules.game import Plain
from playbench.stage.bot_game import BotGame
from playbench.worker.playhead import Playhead
from playbench.worker.protocol import Frame

# A rival's turn is shown this many times as fast as it was.
RIVAL_AIMING_PACE = 4
RIVAL_SHOT_PACE = 2


class Showing(Playhead):
    def __init__(self, game: BotGame) -> None:
        super().__init__(game.play, {})
        self.game = game
        self._seen: tuple[int, Plain] | None = None
        self._rivals_turn = False

    def lead(self, seconds: float) -> None:
        """Plays ahead, and takes about that long at most."""
        game, record = self.game, self.game.play.record
        told = len(record)
        for _ in game.steps(seconds):
            self.reach(game.play)
        for tick, command in record[told:]:
            self._script.setdefault(tick, []).append(command)

    def seek(self, ticks: int) -> Frame:
        self._rivals_turn = False
        return super().seek(ticks)

    def view(self) -> tuple[int, Plain]:
        """The tick of the decision on screen, and what the bot saw. Before its first, what it would see."""
        shown = self._shown
        tick = self._decision_tick
        if tick is None or tick == shown.tick:
            return shown.tick, shown.view(self.game.seat)
        if not self._seen or self._seen[0] != tick:
            earlier = self._copy_before(tick).copy()
            while earlier.tick < tick:
                earlier.replay_tick(self._script)
            self._seen = tick, earlier.view(self.game.seat)
        return self._seen

    @property
    def _decision_tick(self) -> int | None:
        game, now = self.game, self._shown.tick
        # The call in which a bot failed was never played.
        if now == game.play.tick and game.is_due:
            return now
        before = bisect_right(game.asked, now)
        return game.asked[before - 1] if before else None

    def _takes_time(self) -> bool:
        shown = self._shown
        aiming = any(shown.game.awaits(seat) for seat in self.game.play.players)
        self._rivals_turn = aiming or (self._rivals_turn and not shown.game.awaits(self.game.seat))
        pace = RIVAL_AIMING_PACE if aiming else RIVAL_SHOT_PACE if self._rivals_turn else 1
        return super()._takes_time() and shown.tick % pace == 0

    def _advance_tick(self) -> Sequence[Plain]:
        # It is cheaper to look in passing than to come back.
        if self._decision_tick == self._shown.tick:
            self._seen = self._shown.tick, self._shown.view(self.game.seat)
        return self._shown.replay_tick(self._script)
