"""Makes a page's frames from a playthrough."""

from collections.abc import Sequence
from typing import Any

from playbench.rules.game import Plain
from playbench.rules.playthrough import Playthrough
from playbench.rules.replay import rows_of
from playbench.worker.protocol import Frame


class Frames:
    """Its first frame is a cut. Make a new one whenever the game has jumped."""

    def __init__(self, play: Playthrough[Any], seats: Sequence[int] | None = None) -> None:
        """It shows the secrets of `seats`, which are the config's own unless they are given."""
        self._play = play
        private, seats = play.definition.private_encoder, play.config["seats"] if seats is None else seats
        self._encoder = private(seats) if private else play.definition.encoder()
        self._cut = True
        self._told = len(play.record)

    def switch_to(self, play: Playthrough[Any]) -> None:
        """Goes on without a cut, from a game to its copy or back."""
        self._play, self._told = play, len(play.record)

    def next(self, events: Sequence[Plain], clock_ticks: int) -> Frame:
        play, cut, told = self._play, self._cut, self._told
        self._cut, self._told = False, len(play.record)
        state, arrays, events = self._encoder.encode(play.game, events)
        return {
            "state": state,
            "arrays": arrays,
            "events": events,
            "time": clock_ticks / play.definition.rate,
            "tick": 1 / play.definition.rate,
            "ticks": play.tick,
            "recorded": list(rows_of(play.record[told:], since=play.record[told - 1][0] if told else 0)),
            "cut": cut,
            "config": play.config if cut else None,
            "catalogue": play.definition.catalogue(play.edition) if cut else None,
            "outcome": play.outcome,
            "result": play.result() if play.outcome else None,
        }
