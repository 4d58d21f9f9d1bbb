"""A user's file with a class `Bot`, whose `decide(view)` returns commands."""

import os
import sys
import traceback
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from importlib.machinery import ModuleSpec, SourceFileLoader
from importlib.util import module_from_spec
from pathlib import Path
from typing import Any, Self
from zlib import crc32

from playbench.errors import PlaybenchError
from playbench.paths import PACKAGE
from playbench.user_bots.imports import ImportScope

ENCODING_ADVICE = {
    "null bytes": "The file seems to be saved as UTF-16, which Python cannot read: save it as UTF-8.",
    "utf-8": "The file is not saved as UTF-8, which Python expects: save it as UTF-8.",
}


class BotError(PlaybenchError):
    """A user's bot has failed."""


def is_bot_file(name: str) -> bool:
    return name.lower().endswith(".py")


class BotFile:
    def __init__(self, file: str) -> None:
        path = Path(file).expanduser().resolve()
        if not path.is_file():
            raise BotError(f"There is no bot file {file!r}.")
        self.name = file
        self._imports = ImportScope(path.parent)
        # Under a name of its own, so that two files called `bot.py` stay apart.
        name = f"playbench_bot_{crc32(bytes(path)):x}"
        loader = SourceFileLoader(name, str(path))
        module = module_from_spec(ModuleSpec(name, loader))
        module.__file__ = str(path)
        sys.modules[name] = module
        with self.running("while it was loaded", may_take_long=True):
            # Cached bytecode would hide an edit that was made within a second and kept the file's length.
            exec(compile(path.read_bytes(), path, "exec"), vars(module))
        self.make: Any = getattr(module, "Bot", None)
        if not callable(getattr(self.make, "decide", None)):
            raise BotError(f"{file} needs a class Bot with a method decide(self, view).")

    @contextmanager
    def running(self, when: str, may_take_long: bool = False) -> Iterator[None]:  # noqa: ARG002
        """Runs the user's code. Loading it and making its bot may take long, to train or fetch a model."""
        try:
            with self._imports:
                yield
        except (Exception, SystemExit) as error:
            raise BotError(f"{self.name} failed {when}:\n{_report(error)}") from error

    def __deepcopy__(self, memo: object) -> Self:
        return self

    def __reduce__(self) -> tuple[type[Self], tuple[str]]:
        return type(self), (self.name,)


def users_frames(stack: Iterable[traceback.FrameSummary]) -> list[traceback.FrameSummary]:
    return [frame for frame in stack if not frame.filename.startswith((f"{PACKAGE}{os.sep}", "<frozen "))]


def _report(error: BaseException) -> str:
    report = traceback.TracebackException.from_exception(error)
    report.stack[:] = users_frames(report.stack)
    lines = ["".join(report.format()).rstrip()]
    if isinstance(error, SyntaxError) or "source code" in str(error):
        lines += [advice for sign, advice in ENCODING_ADVICE.items() if sign in str(error).lower()]
    return "\n".join(lines)
