"""Says where a bot is when it does not answer, and ends the process if it never does."""

import os
import sys
import threading
import time
import traceback
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from functools import cache
from itertools import dropwhile
from pathlib import Path
from typing import NamedTuple

from playbench.paths import PACKAGE
from playbench.user_bots.bot_file import BotFile, users_frames

NAP_SECONDS = 1.0
SLOW_SECONDS = 5
STUCK_SECONDS = 60
DEBUGGERS = ("bdb.py", "pdb.py", "pydevd")


class Call(NamedTuple):
    file: str
    when: str
    may_take_long: bool


class Watchdog:
    def __init__(self) -> None:
        self.call: Call | None = None
        self._watched = threading.get_ident()
        threading.Thread(target=self._watch, daemon=True).start()

    def _watch(self) -> None:
        """It counts its own naps, so the time for which the machine slept is not held against a bot."""
        last, seconds = None, 0
        while True:
            time.sleep(NAP_SECONDS)
            call = self.call
            last, seconds = call, seconds + 1 if call is last else 0
            if call is None or seconds < SLOW_SECONDS:
                continue
            stack = traceback.extract_stack(sys._current_frames()[self._watched])
            if any(Path(frame.filename).name.startswith(DEBUGGERS) for frame in stack):
                continue
            silence = f"{call.file} has not answered for {seconds} seconds {call.when}"
            if seconds == SLOW_SECONDS:
                _say(f"{silence}. Ctrl-C stops it.", stack)
            if seconds >= STUCK_SECONDS and not call.may_take_long:
                _say(f"{silence}, so it was stopped.", stack)
                # Any exception raised in the bot's thread could be caught by the bot.
                os._exit(1)


def _say(message: str, stack: traceback.StackSummary) -> None:
    called = dropwhile(lambda frame: Path(frame.filename).parent != PACKAGE / "user_bots", stack)
    where = traceback.format_list(users_frames(called))
    print(f"{message} It is at:\n{''.join(where)}", end="", file=sys.__stderr__, flush=True)


@cache
def _watchdog_of(_process: int) -> Watchdog:
    """A forked worker has its parent's objects, but none of its threads."""
    return Watchdog()


class WatchedBotFile(BotFile):
    """What it prints goes to standard error, where it cannot spoil `--json`."""

    @contextmanager
    def running(self, when: str, may_take_long: bool = False) -> Iterator[None]:
        watchdog = _watchdog_of(os.getpid())
        watchdog.call = Call(self.name, when, may_take_long)
        try:
            with redirect_stdout(sys.stderr), super().running(when):
                yield
        finally:
            watchdog.call = None


@cache
def watched_bot(file: str) -> BotFile:
    """Loaded once a process."""
    return WatchedBotFile(file)
