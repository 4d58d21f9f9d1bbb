"""Asks a user's bot for its commands, and lets it look ahead while it decides."""

from collections.abc import Callable, Iterator, Sequence
from contextvars import ContextVar
from itertools import islice
from typing import Any

from playbench.rules.game import Command, GameDefinition, Plain
from playbench.rules.playthrough import Playthrough
from playbench.rules.replay import exact
from playbench.rules.replay_file import MOST_COMMANDS

Fork = Callable[[], Playthrough[Any]]
_fork: ContextVar[Fork | None] = ContextVar("fork", default=None)


def ask(bot: Any, view: Plain, definition: GameDefinition[Any], fork: Fork) -> list[Command]:
    """Raises ValueError for an answer that makes no sense."""
    token = _fork.set(fork)
    try:
        answer = bot.decide(view)
        if isinstance(answer, Iterator):
            answer = list(islice(answer, MOST_COMMANDS + 1))
    finally:
        _fork.reset(token)
    return [exact(definition, command) for command in _commands_in(answer)]


def fork_for_deciding_bot() -> Playthrough[Any]:
    if fork := _fork.get():
        return fork()
    raise ValueError("look_ahead() works inside a bot's decide. In a loop of your own, use Game.copy().")


def _commands_in(answer: object) -> Sequence[Command]:
    commands = [answer] if isinstance(answer, Command) else answer or []
    if not (isinstance(commands, list | tuple) and all(isinstance(each, Command) for each in commands)):
        raise ValueError(f"decide must return a list of Command, not {answer!r:.80}.")
    if len(commands) > MOST_COMMANDS:
        raise ValueError(f"decide gave more than {MOST_COMMANDS:,} commands, which is all that a game holds.")
    return commands
