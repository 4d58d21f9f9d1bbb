"""A user's bot: a file with a class `Bot`, whose `decide(view)` returns commands."""

import sys
import traceback
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, redirect_stdout
from functools import cache
from itertools import islice
from pathlib import Path
from types import ModuleType
from typing import Any
from zlib import crc32

from playbench.errors import PlaybenchError
from playbench.rules.game import Command, Plain
from playbench.rules.playthrough import Playthrough
from playbench.rules.replay import exact
from playbench.rules.replay_file import MOST_COMMANDS
from playbench.simulation.user_bots.imports import ImportScope
from playbench.simulation.user_bots.watchdog import Call, users_frames, watchdog

DECISIONS_A_SECOND = 10
ENCODING_ADVICE = {
    "null bytes": "The file seems to be saved as UTF-16, which Python cannot read: save it as UTF-8.",
    "'utf-8' codec": "The file is not saved as UTF-8, which Python expects: save it as UTF-8.",
}


def is_bot_file(name: str) -> bool:
    return name.lower().endswith(".py")


class BotFile:
    def __init__(self, file: str) -> None:
        path = Path(file).expanduser().resolve()
        if not path.is_file():
            raise PlaybenchError(f"There is no bot file {file!r}.")
        self.name = file
        self._imports = ImportScope(path.parent)
        # Under a name of its own, so that two files called `bot.py` stay apart.
        module = ModuleType(f"playbench_bot_{crc32(bytes(path)):x}")
        module.__file__ = str(path)
        sys.modules[module.__name__] = module
        with self.running("while it was loaded", may_take_long=True):
            exec(compile(path.read_bytes(), path, "exec"), vars(module))
        self.make: Any = getattr(module, "Bot", None)
        if not callable(getattr(self.make, "decide", None)):
            raise PlaybenchError(f"{file} needs a class Bot with a method decide(self, view).")

    @contextmanager
    def running(self, when: str, may_take_long: bool = False) -> Iterator[None]:
        """Runs the user's code. It prints to standard error, and a failure shows its own frames alone."""
        dog = watchdog()
        dog.call = Call(self.name, when, may_take_long)
        try:
            with redirect_stdout(sys.stderr), self._imports:
                yield
        except (Exception, SystemExit) as error:
            raise PlaybenchError(f"{self.name} failed {when}:\n{_report(error)}") from error
        finally:
            dog.call = None


@cache
def load_bot(file: str) -> BotFile:
    """Once a process."""
    return BotFile(file)


class FileBot:
    def __init__(self, file: BotFile, play: Playthrough[Any]) -> None:
        self.interval = play.definition.rate // DECISIONS_A_SECOND
        self._file, self._play = file, play
        with file.running(self._when(), may_take_long=True):
            self._bot = file.make()

    def decide(self, view: Plain) -> list[Command]:
        with self._file.running(self._when()):
            answer = self._bot.decide(view)
            if isinstance(answer, Iterator):
                answer = list(islice(answer, MOST_COMMANDS + 1))
        try:
            return [exact(self._play.definition, command) for command in _commands_in(answer)]
        except ValueError as error:
            raise PlaybenchError(f"{self._file.name} failed {self._when()}: {error}") from error

    def _when(self) -> str:
        return f"with seed {self._play.config['seed']} at tick {self._play.tick}"


def _commands_in(answer: object) -> Sequence[Command]:
    commands = [answer] if isinstance(answer, Command) else answer or []
    if not (isinstance(commands, list | tuple) and all(isinstance(each, Command) for each in commands)):
        raise ValueError(f"decide must return a list of Command, not {answer!r:.80}.")
    if len(commands) > MOST_COMMANDS:
        raise ValueError(f"decide gave more than {MOST_COMMANDS:,} commands, which is all that a game holds.")
    return commands


def _report(error: BaseException) -> str:
    report = traceback.TracebackException.from_exception(error)
    report.stack[:] = users_frames(report.stack)
    lines = ["".join(report.format()).rstrip()]
    if isinstance(error, SyntaxError) or "source code" in str(error):
        lines += [advice for sign, advice in ENCODING_ADVICE.items() if sign in str(error)]
    return "\n".join(lines)
