"""A bot in a process of its own, which shares nothing with the rules or a rival and can be ended."""

import multiprocessing
import os
import signal
import sys
from contextlib import suppress
from time import monotonic
from typing import Any

from playbench.rules.game import Command, Plain
from playbench.rules.playthrough import Playthrough
from playbench.tournament.bot_host import host
from playbench.user_bots.players import UserPlayer

LOADING_SECONDS = 30
DECIDING_SECONDS = 5
GAME_SECONDS = 120
"""For all its decisions in one game."""
GLANCE_SECONDS = 0.25

if sys.platform == "win32":
    PROCESSES = multiprocessing.get_context("spawn")
else:
    PROCESSES = multiprocessing.get_context("forkserver")


class ForfeitError(Exception):
    def __init__(self, seat: int, reason: str, slow: bool = False) -> None:
        super().__init__(reason)
        self.seat, self.slow = seat, slow


class BotProcess(UserPlayer):
    def __init__(self, file: str, play: Playthrough[Any], seat: int) -> None:
        super().__init__(play, seat)
        game = play.definition.name
        # Each process then begins as a copy of one that has imported these, and no user's code.
        PROCESSES.set_forkserver_preload(
            [host.__module__, "playbench.cli", f"playbench.bots.{game.replace('-', '_')}"]
        )
        self._pipe, far_end = PROCESSES.Pipe()
        self._process = PROCESSES.Process(target=host, args=(far_end, file, game, play.config["seed"]))
        self._process.start()
        far_end.close()
        self._thought = 0.0

    def wait_until_loaded(self) -> None:
        self._answer(LOADING_SECONDS)

    def decide(self, view: Plain) -> list[Command]:
        began = monotonic()
        self._send((view, self.when))
        commands = self._answer(DECIDING_SECONDS)
        self._thought += min(monotonic() - began, DECIDING_SECONDS)
        if self._thought > GAME_SECONDS:
            raise ForfeitError(
                self._seat, f"It took more than {GAME_SECONDS} seconds in one game.", slow=True
            )
        return commands

    def close(self) -> None:
        if sys.platform != "win32" and self._process.pid:
            with suppress(ProcessLookupError, PermissionError):  # Its group has ended, or not yet begun.
                os.killpg(self._process.pid, signal.SIGKILL)
        self._process.kill()
        self._process.join()
        self._process.close()
        self._pipe.close()

    def _answer(self, seconds: float) -> list[Command]:
        waited = 0.0
        while waited < seconds:
            began = monotonic()
            if self._pipe.poll(GLANCE_SECONDS):
                kind, content = self._receive()
                if kind == "commands":
                    return list(content)
                if kind == "failed":
                    raise ForfeitError(self._seat, content)
                self._send(self.fork())
            # The time for which the machine slept is not held against a bot.
            waited += min(monotonic() - began, 2 * GLANCE_SECONDS)
        raise ForfeitError(self._seat, f"It did not answer in {seconds:g} seconds.", slow=True)

    def _send(self, message: object) -> None:
        try:
            self._pipe.send(message)
        except OSError as error:
            raise self._exit() from error

    def _receive(self) -> tuple[str, Any]:
        try:
            kind, content = self._pipe.recv()
        except (EOFError, OSError) as error:
            raise self._exit() from error
        return kind, content

    def _exit(self) -> ForfeitError:
        self._process.join(GLANCE_SECONDS)
        return ForfeitError(self._seat, f"It exited, with status {self._process.exitcode}.")
