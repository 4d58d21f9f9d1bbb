"""Users' bots as players of a playthrough."""

from pathlib import PurePath
from typing import Any

from playbench.games import bots_of
from playbench.rules.config import LONGEST_NAME
from playbench.rules.game import Command, Plain
from playbench.rules.playthrough import Playthrough
from playbench.rules.rng import Rng
from playbench.user_bots.asking import ask
from playbench.user_bots.bot_file import BotFile
from playbench.user_bots.limits import DECISIONS_A_SECOND


class UserPlayer:
    """What every user's bot is given, wherever its code runs."""

    def __init__(self, play: Playthrough[Any], seat: int) -> None:
        self.interval = play.definition.rate // DECISIONS_A_SECOND
        self._play, self._seat = play, seat
        self._futures = Rng(play.config["seed"], f"futures-{seat}")

    @property
    def when(self) -> str:
        return f"with seed {self._play.config['seed']} at tick {self._play.tick}"

    def fork(self) -> Playthrough[Any]:
        """Each has another future, and the same ones come in the same order for the same seed."""
        play = self._play
        seed = int(self._futures.between(0, 1 << 52))
        return play.fork(seed, self._seat, bots_of(play.definition.name))


class ObjectPlayer(UserPlayer):
    def __init__(self, bot: object, play: Playthrough[Any], seat: int) -> None:
        super().__init__(play, seat)
        self._bot = bot

    def decide(self, view: Plain) -> list[Command]:
        return ask(self._bot, view, self._play.definition, self.fork)


class FilePlayer(UserPlayer):
    def __init__(self, file: BotFile, play: Playthrough[Any], seat: int) -> None:
        super().__init__(play, seat)
        self._file = file
        with file.running(self.when, may_take_long=True):
            self._bot = file.make()

    def decide(self, view: Plain) -> list[Command]:
        with self._file.running(self.when):
            return ask(self._bot, view, self._play.definition, self.fork)


def recorded_name(player: str) -> str:
    """A replay keeps a bot file's name, but not the folders that it lay in."""
    return PurePath(player).name[-LONGEST_NAME:]
