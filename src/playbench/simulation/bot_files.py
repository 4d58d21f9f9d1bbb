"""A user's bot: a file with a class `Bot`, whose `decide(view)` returns commands."""

import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout
from functools import cache
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from typing import Any
from zlib import crc32

from playbench.errors import PlaybenchError
from playbench.rules.game import Command, Plain
from playbench.rules.playthrough import Playthrough
from playbench.rules.replay import exact

DECISIONS_A_SECOND = 10


def is_bot_file(name: str) -> bool:
    return name.lower().endswith(".py")


def load_bot(file: str) -> Callable[[], Any]:
    if not Path(file).is_file():
        raise PlaybenchError(f"There is no bot file {file!r}.")
    with _blaming(lambda: f"{file} could not be loaded"):
        bot: Callable[[], Any] | None = getattr(_module(Path(file).resolve()), "Bot", None)
    if bot is None or not callable(getattr(bot, "decide", None)):
        raise PlaybenchError(f"{file} needs a class Bot with a method decide(self, view).")
    return bot


class FileBot:
    def __init__(self, file: str, play: Playthrough[Any]) -> None:
        self.interval = play.definition.rate // DECISIONS_A_SECOND
        self._file, self._play = file, play
        make = load_bot(file)
        with _blaming(self._place):
            self._bot = make()

    def decide(self, view: Plain) -> list[Command]:
        with _blaming(self._place):
            answer = self._bot.decide(view)
            commands = list(answer) if isinstance(answer, list | tuple | Iterator) else answer or []
        if isinstance(answer, Command):
            commands = [answer]
        try:
            if not isinstance(commands, list) or not all(isinstance(each, Command) for each in commands):
                raise ValueError(f"decide must return a list of Command, not {answer!r:.80}.")
            return [exact(self._play.definition, command) for command in commands]
        except ValueError as error:
            raise PlaybenchError(f"{self._place()}: {error}") from error

    def _place(self) -> str:
        return f"{self._file} failed with seed {self._play.config['seed']} at tick {self._play.tick}"


@cache
def _module(path: Path) -> object:
    """Loaded once a process, under a name of its own, so that two files called `bot.py` stay apart."""
    sys.path.insert(0, str(path.parent))
    spec = spec_from_file_location(f"playbench_bot_{crc32(bytes(path)):x}", path)
    assert spec and spec.loader
    module = sys.modules[spec.name] = module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


@contextmanager
def _blaming(place: Callable[[], str]) -> Iterator[None]:
    """Runs the user's code. It prints to standard error, and a failure shows its own frames alone."""
    try:
        with redirect_stdout(sys.stderr):
            yield
    except (Exception, SystemExit) as error:
        report = traceback.TracebackException.from_exception(error)
        report.stack[:] = [
            frame for frame in report.stack if frame.filename != __file__ and "<frozen " not in frame.filename
        ]
        raise PlaybenchError(f"{place()}:\n{''.join(report.format()).rstrip()}") from error
