"""Says where a bot is when it does not answer, and ends the process if it never does."""

import os
import sys
import threading
import time
import traceback
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import NamedTuple

NAP_SECONDS = 1.0
SLOW_SECONDS = 5
STUCK_SECONDS = 60
DEBUGGERS = ("bdb.py", "pdb.py", "pydevd")
HERE = str(Path(__file__).parent)


class Call(NamedTuple):
    file: str
    when: str
    may_take_long: bool
    """Loading may, because a bot can train or fetch a model then."""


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
    ours = max((place for place, frame in enumerate(stack) if frame.filename.startswith(HERE)), default=0)
    where = traceback.format_list(users_frames(stack[ours:]))
    print(f"{message} It is at:\n{''.join(where)}", end="", file=sys.__stderr__, flush=True)


def watchdog() -> Watchdog:
    return _watchdog_of(os.getpid())


@cache
def _watchdog_of(_process: int) -> Watchdog:
    """A forked worker has its parent's objects, but none of its threads."""
    return Watchdog()


def users_frames(stack: Iterable[traceback.FrameSummary]) -> list[traceback.FrameSummary]:
    return [frame for frame in stack if not frame.filename.startswith((HERE, "<frozen "))]
