"""What the Lab may ask of a game's worker, beyond what the game's own page does."""

from collections.abc import Mapping, Sequence
from typing import Any

from playbench.rules.game import GameDefinition, Plain, PlayerMaker
from playbench.rules.replay import GameConfig
from playbench.rules.replay_file import pack
from playbench.simulation.shares import interval
from playbench.stage.bot_game import BotGame
from playbench.stage.judging import Judging, judgement_of
from playbench.stage.lessons import GOALS
from playbench.stage.outline import outline
from playbench.stage.protocol import Answer, Judgement, Lead, Seen
from playbench.stage.showing import Showing
from playbench.worker.bridge import Bridge


class StageBridge(Bridge):
    _playhead: Showing

    def __init__(self, definition: GameDefinition[Any], bots: Mapping[str, PlayerMaker]) -> None:
        super().__init__(definition, bots)
        self._judgings: dict[int, Judging] = {}

    def stage(self, config: Plain) -> GameConfig:
        """Begins a run on screen. `feed` and `lead` follow, among `seek` and `watch`."""
        self._playhead = Showing(BotGame(self._definition, config, self._bots))
        return self._playhead.game.play.config

    def feed(self, answers: Sequence[Answer], until: int) -> None:
        self._playhead.game.feed(answers, until)

    def lead(self, seconds: float) -> Lead:
        """Takes about that long at most, since a frame of the picture may be waiting."""
        self._playhead.lead(seconds)
        game = self._playhead.game
        return {"reached": judgement_of(game.play), "more": game.can_step}

    def view(self) -> Seen:
        tick, view = self._playhead.view()
        return {"tick": tick, "view": outline(view)}

    def replay(self) -> bytes:
        return pack(self._playhead.game.play.replay())

    def open_judging(
        self, number: int, config: Plain, answers: Sequence[Answer], until: int | None, lesson: str
    ) -> None:
        """Takes a game to judge, under a number of the page's choice. `judge` follows."""
        game = BotGame(self._definition, config, self._bots)
        game.feed(answers, until)
        self._judgings[number] = Judging(game, GOALS[lesson]() if lesson else None)

    def judge(self, number: int, seconds: float) -> Judgement | None:
        """Plays one more stretch of it."""
        return self._judgings[number].play_on(seconds)

    def close_judging(self, number: int) -> None:
        del self._judgings[number]

    def interval(self, wins: int, games: int) -> tuple[float, float]:
        return interval(wins, games)
