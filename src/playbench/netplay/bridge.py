"""What a page may ask of its worker in a real-time match, beyond what it does otherwise."""

from collections.abc import Iterable, Mapping
from typing import Any

from playbench.netplay.game import PredictionMaker, RealTimeGame
from playbench.netplay.protocol import CatchingUp, LiveFrame, LiveLink
from playbench.rules.game import GameDefinition, Plain, PlayerMaker
from playbench.rules.replay_file import pack
from playbench.worker.bridge import Bridge
from playbench.worker.protocol import Stamped


class NetplayBridge(Bridge):
    _match: RealTimeGame

    def __init__(
        self, definition: GameDefinition[Any], bots: Mapping[str, PlayerMaker], predict: PredictionMaker
    ) -> None:
        super().__init__(definition, bots)
        self._predict = predict

    def enter(self, config: Plain, seat: int) -> None:
        """Takes a room's match. `follow` follows, in place of `advance`."""
        self._match = RealTimeGame(self._definition, config, seat, self._predict)

    def follow(self, now: float, commands: Iterable[Stamped], link: LiveLink) -> LiveFrame | CatchingUp:
        return self._match.frame(now, commands, link)

    def save_match(self) -> bytes:
        return pack(self._match.stream.play.replay())
