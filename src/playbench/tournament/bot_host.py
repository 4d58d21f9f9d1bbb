"""The process in which one bot plays one game. It answers `BotProcess` over a pipe."""

import io
import os
import random
import re
import sys
from contextlib import suppress
from multiprocessing.connection import Connection
from typing import Any

from playbench.games import definition_of
from playbench.rules.playthrough import Playthrough
from playbench.simulation.workers import follow_parent
from playbench.user_bots.asking import ask
from playbench.user_bots.bot_file import BotError, BotFile

MOST_PRINTED = 1_000_000
"""Characters in one call."""
MOST_MEMORY = 4 << 30


class Console(io.TextIOWrapper):
    """Drops what a bot prints, and ends one that never stops. It has all that a real `sys.stdout` has."""

    def __init__(self, pipe: Connection) -> None:
        super().__init__(io.FileIO(os.devnull, "w"), "utf-8")
        self.printed = 0
        self._pipe = pipe

    def write(self, text: str) -> int:
        self.printed += len(text)
        if self.printed > MOST_PRINTED:
            self._pipe.send(("failed", "It printed without end."))
            os._exit(1)
        return len(text)


def host(pipe: Connection, file: str, game: str, seed: int) -> None:
    if sys.platform != "win32":
        os.setpgid(0, 0)  # Whatever the bot starts is then ended with it.
    follow_parent()
    _limit_memory()
    for descriptor in (1, 2):
        os.dup2(os.open(os.devnull, os.O_WRONLY), descriptor)
    sys.stdout = sys.stderr = console = Console(pipe)

    def fork() -> Playthrough[Any]:
        pipe.send(("fork", None))
        forked: Playthrough[Any] = pipe.recv()
        return forked

    try:
        definition, loaded = definition_of(game), BotFile(file)
        random.seed(seed)
        with loaded.running("when it was made"):
            bot = loaded.make()
        pipe.send(("commands", []))
        while True:
            view, when = pipe.recv()
            console.printed = 0
            with loaded.running(when):
                commands = ask(bot, view, definition, fork)
            pipe.send(("commands", commands))
    except BotError as error:
        pipe.send(("failed", _reason(error, file)))


def _reason(error: BotError, file: str) -> str:
    """One line: the mistake, and where in the bot's own file it is."""
    message = str(error.__cause__)
    lines = str(error).replace(message, " ".join(message.split())).replace(file, "It", 1).splitlines()
    places = re.findall(rf'File "{re.escape(os.path.realpath(file))}", (line \d+)', str(error))
    return f"{lines[-1][:200]} ({places[-1]})" if places else lines[-1][:200]


def _limit_memory() -> None:
    if sys.platform == "linux":
        import resource

        with suppress(ValueError):  # The limit is lower already.
            resource.setrlimit(resource.RLIMIT_DATA, (MOST_MEMORY, MOST_MEMORY))
