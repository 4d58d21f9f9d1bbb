"""Plays one game with a bot, and reports each of its decisions to the page."""

import random
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout, suppress
from json import dumps, loads
from types import FrameType
from typing import Any, NoReturn

from playbench import draw
from playbench.games import bots_of, definition_of
from playbench.lab import mistakes
from playbench.lab.output import Canvas, Console
from playbench.rules.game import Command, Plain
from playbench.rules.playthrough import Playthrough
from playbench.rules.replay import script_of
from playbench.rules.replay_file import MOST_COMMANDS
from playbench.user_bots.bot_file import BotError, BotFile
from playbench.user_bots.limits import ROUND_LIMIT, TURN_SECONDS
from playbench.user_bots.players import FilePlayer

MOST_COMMANDS_AT_ONCE = 1000
RESERVE_BYTES = 4 << 20
"""Given back to report that memory has run out."""


class Failed(BaseException):
    """The run has ended with a mistake, which the page has been told."""


class Run:
    def __init__(
        self, file: str, request: Any, send: Callable[[str], None], begin_call: Callable[[], None]
    ) -> None:
        """`send` takes a report, as JSON. From `begin_call` to the next report, the time is the bot's."""
        self._file, self._send, self._begin_call = file, send, begin_call
        game = request["game"]
        self._play: Playthrough[Any] = Playthrough(definition_of(game), request["config"], bots_of(game))
        (self._seat,) = self._play.config["seats"]
        self._console, self._canvas = Console(), Canvas()
        self._reserve = bytearray(RESERVE_BYTES)
        self._reported = self._commands = self._turn_began = 0

    def play(self) -> None:
        with suppress(Failed):
            self._play.give_seat(self._seat, self._load_bot())
            while not self._is_over():
                self._step()
            self._report(done=True)

    def overrun(self, frame: FrameType | None) -> None:
        """The page is told before the bot is, since a bot could catch the exception."""
        self._fail(mistakes.from_overrun(frame, self._file))

    @contextmanager
    def calling(self) -> Iterator[None]:
        """Runs the bot's own code."""
        token = draw.canvas.set(self._canvas.add)
        self._begin_call()
        try:
            with redirect_stdout(self._console), redirect_stderr(self._console):
                yield
        except Failed:
            raise
        except BaseException as error:
            self._reserve.clear()
            # This stops the bot's clock, since a deep traceback is slow to write.
            self._report()
            self._fail(mistakes.from_error(error, self._file))
        finally:
            draw.canvas.reset(token)

    def decided(self, commands: list[Command]) -> None:
        self._commands += len(commands)
        if len(commands) > MOST_COMMANDS_AT_ONCE or self._commands > MOST_COMMANDS:
            limits = f"{MOST_COMMANDS_AT_ONCE:,} commands at once, and {MOST_COMMANDS:,} in a game"
            self._fail({"cause": "error", "traceback": f"A bot may give {limits}."})
        self._report(decision=self._decision(commands))

    def _load_bot(self) -> "LabPlayer":
        seed = self._play.config["seed"]
        random.seed(seed)
        try:
            file = LabFile(self._file, self)
        except BotError:
            self._fail(
                {"cause": "error", "traceback": "A bot needs a class Bot with a method decide(self, view)."}
            )
        # `simulate` seeds it here, after loading the file.
        random.seed(seed)
        player = LabPlayer(file, self._play, self._seat, self)
        self._report()
        return player

    def _step(self) -> None:
        play = self._play
        if any(event["kind"] == "turn" for event in play.step()):
            self._turn_began = play.tick
        self._report_progress()

    def _report_progress(self) -> None:
        if self._play.tick - self._reported >= self._play.definition.rate:
            self._report()

    def _is_over(self) -> bool:
        """It ends where `simulate` would."""
        play, rate = self._play, self._play.definition.rate
        if play.game.outcome or play.tick >= play.definition.longest * rate:
            return True
        if play.definition.name != "crazy-tanks":
            return False
        return bool(play.tick - self._turn_began > TURN_SECONDS * rate or play.game.round > ROUND_LIMIT)

    def _decision(self, commands: list[Command]) -> Plain:
        return {
            "tick": self._play.tick,
            "commands": [command[:3] for command in commands],
            "drawings": self._canvas.take(),
            "printed": self._console.take(),
        }

    def _fail(self, mistake: mistakes.Mistake) -> NoReturn:
        self._report(decision=self._decision([]), done=True, mistake=mistake)
        raise Failed

    def _report(self, **news: object) -> None:
        self._reported = self._play.tick
        self._send(dumps({"until": self._play.tick, **news}))


class Follower(Run):
    """Keeps a copy of a game that the page is playing, and asks the bot when the page does."""

    def play(self) -> None:
        # The built-in rivals' commands come with the record.
        self._play.players.clear()
        self._last_row = 0
        with suppress(Failed):
            self._player = self._load_bot()

    def answer(self, question: str) -> None:
        """Takes the JSON `[rows, ticks]`: what has been recorded since the last question, and how far."""
        play, (rows, ticks) = self._play, loads(question)
        script = script_of(play.definition, rows, since=self._last_row)
        self._last_row = max(script, default=self._last_row)
        for _ in range(ticks - play.tick):
            play.replay_tick(script)
            self._report_progress()
        with suppress(Failed):
            self._player.decide(play.view(self._seat))


class LabFile(BotFile):
    def __init__(self, file: str, run: Run) -> None:
        self._run = run
        super().__init__(file)

    @contextmanager
    def running(self, when: str, may_take_long: bool = False) -> Iterator[None]:  # noqa: ARG002
        with self._run.calling():
            yield


class LabPlayer(FilePlayer):
    def __init__(self, file: LabFile, play: Playthrough[Any], seat: int, run: Run) -> None:
        super().__init__(file, play, seat)
        self._run = run

    def decide(self, view: Plain) -> list[Command]:
        commands = super().decide(view)
        self._run.decided(commands)
        return commands
