"""All that a page may ask of its worker, a method each. Arguments and answers are plain data."""

from collections.abc import Iterable, Mapping, Sequence
from json import loads
from typing import Any

from playbench.rules.config import open_game
from playbench.rules.game import GameDefinition, Plain, PlayerMaker
from playbench.rules.playthrough import Playthrough
from playbench.rules.replay import GameConfig, ReplayError
from playbench.rules.replay_file import MOST_BYTES, MOST_COMMANDS, pack, unfinished, unpack
from playbench.rules.rerun import DivergenceError, Rerun
from playbench.worker.live import LiveGame
from playbench.worker.playhead import Playhead
from playbench.worker.protocol import Facts, Frame, Link, Refusal, SharedFrame, Stamped, Timeline
from playbench.worker.viewing import Viewing

SECONDS_IN_A_STRETCH = 4


class Bridge:
    _game: LiveGame
    _unfinished: Rerun[Any]
    _viewing: Viewing
    _playhead: Playhead

    def __init__(self, definition: GameDefinition[Any], bots: Mapping[str, PlayerMaker]) -> None:
        self._definition = definition
        self._bots = bots
        self._named_game = definition.name
        """What the latest file says that it is of."""

    def catalogue(self) -> Plain:
        """The newest edition's, for the menus."""
        definition = self._definition
        return definition.catalogue(definition.editions[definition.newest_edition])

    def facts(self) -> Facts:
        definition = self._definition
        return {
            "rate": definition.rate,
            "editions": list(definition.editions),
            "rankedBy": list(definition.ranked_by),
            "bots": list(self._bots),
            "held": list(definition.held),
            "marked": list(definition.marked),
            "limits": {"bytes": MOST_BYTES, "commands": MOST_COMMANDS, "seconds": definition.longest},
        }

    def ask(self, question: str, given: str) -> Plain:
        """One of the definition's questions, with its arguments as JSON."""
        return self._definition.questions[question](**loads(given))

    def start(self, config: Plain) -> Frame:
        self._game = LiveGame(Playthrough(self._definition, config, self._bots))
        return self.advance(0, ())

    def advance(self, now: float, commands: Iterable[Stamped]) -> Frame:
        return self._game.advance(now, commands)

    def join(self, config: Plain, seats: Sequence[int], letting_go: Sequence[str], at_once: bool) -> None:
        """Takes a room's game. `share` follows, in place of `advance`."""
        # Only a game that is played in turns ships these.
        from playbench.worker.shared import SharedGame
        from playbench.worker.volleys import VolleyGame

        shared = (VolleyGame if at_once else SharedGame)(self._definition, config, seats, letting_go)
        self._game, self._share = shared, shared.share

    def share(self, now: float, commands: Iterable[Stamped], link: Link) -> SharedFrame:
        return self._share(now, commands, link)

    def save(self, slowed: bool = False) -> bytes:
        """The game so far, as a replay file. Only the page knows how fast it was played."""
        self._game.play.slowed = slowed
        return pack(self._game.play.replay())

    def validate(self, asked: str) -> GameConfig | Refusal:
        """Checks a challenge's config, in JSON. What these rules do not know, a newer release wrote."""
        config = loads(asked)
        try:
            settled = open_game(self._definition, config)[0]
        except ValueError:
            return {"refused": "newer", "game": self._definition.name}
        known = all(choice in settled["setup"] for choice in config["setup"])
        return settled if known else {"refused": "newer", "game": self._definition.name}

    def recall(self, written: str) -> Refusal | None:
        """Takes a game in progress, as the JSON `[config, rows, ticks]`. `rebuild` and `resume` follow."""
        config, rows, ticks = loads(written)
        try:
            replay = unfinished(config, rows, ticks, self._definition_of)
            self._unfinished = Rerun(self._definition, replay, self._bots)
        except ReplayError as error:
            return self._refusal(error)
        return None

    def rebuild(self) -> float | Refusal:
        """Plays one more stretch of it, and says how much is done."""
        rerun = self._unfinished
        try:
            rerun.step(SECONDS_IN_A_STRETCH * self._definition.rate)
        except ReplayError as error:
            return self._refusal(error)
        return 1 if rerun.done else min(rerun.play.tick / rerun.claim["ticks"], 0.99)

    def resume(self) -> Frame:
        self._game = LiveGame(self._unfinished.play)
        return self.advance(0, ())

    def open(self, content: bytes) -> Refusal | None:
        """Takes a replay file to watch. `scan` and `timeline` follow, then `seek` and `watch`."""
        try:
            replay = unpack(bytes(content), self._definition_of)
            self._viewing = Viewing(Rerun(self._definition, replay), replay.get("drawings"))
        except ReplayError as error:
            return self._refusal(error)
        self._playhead = self._viewing.playhead
        return None

    def scan(self) -> float | Refusal:
        """Plays one more stretch of it, and says how much is done."""
        try:
            return self._viewing.load()
        except ReplayError as error:
            return self._refusal(error)

    def timeline(self) -> Timeline:
        return self._viewing.timeline()

    def seek(self, ticks: int) -> Frame:
        return self._playhead.seek(ticks)

    def watch(self, now: float) -> Frame:
        return self._playhead.advance(now)

    def _definition_of(self, game: str) -> GameDefinition[Any] | None:
        self._named_game = game[:40]
        return self._definition if game == self._definition.name else None

    def _refusal(self, error: ReplayError) -> Refusal:
        refusal: Refusal = {"refused": error.cause, "game": self._named_game}
        if isinstance(error, DivergenceError) and error.until:
            refusal["between"] = (error.since, error.until)
        return refusal
