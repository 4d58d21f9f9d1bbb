"""Tells a bot's writer what went wrong, in terms of their own file."""

import re
from linecache import getlines
from traceback import StackSummary, TracebackException, extract_stack
from types import FrameType
from typing import NotRequired, TypedDict

SHOWN_NAME = "bot.py"
LONGEST_TRACEBACK = 4000


class Mistake(TypedDict):
    cause: str
    traceback: str
    line: NotRequired[int]


def from_error(error: BaseException, file: str) -> Mistake:
    cause = "memory" if isinstance(error, MemoryError) else "error"
    if isinstance(error, ModuleNotFoundError):
        cause = "not-in-lab"
        missing = ModuleNotFoundError(f"{error.name or error} is not in the Lab.")
        error = missing.with_traceback(error.__traceback__)
    report = TracebackException.from_exception(error)
    link: TracebackException | None = report
    while link:
        link.stack = _own(link.stack, file)
        link = link.__cause__ or link.__context__
    line = report.stack[-1].lineno if report.stack else _line_of_answer(error, file)
    if isinstance(error, SyntaxError) and error.filename == file:
        line = error.lineno
    return _mistake(cause, "".join(report.format()), line, file)


def from_overrun(frame: FrameType | None, file: str) -> Mistake:
    """Where the bot was when its time ran out."""
    stack = _own(extract_stack(frame), file)
    return _mistake("too-long", "".join(stack.format()), stack[-1].lineno if stack else None, file)


def _line_of_answer(error: BaseException, file: str) -> int | None:
    """For an error outside the bot's code: the one line that makes the refused command, or else `decide`."""
    lines = list(enumerate(getlines(file), 1))
    if named := re.match(r"(?:There is no command called )?'([^']+)'", str(error)):
        call = re.compile(rf"""^[^#]*Command\(\s*["']{re.escape(named[1])}["']""")
        if len(makers := [number for number, text in lines if call.match(text)]) == 1:
            return makers[0]
    if "decide" not in str(error) and not named:
        return None
    return next((number for number, text in lines if re.match(r"\s*def decide\b", text)), None)


def _own(stack: StackSummary, file: str) -> StackSummary:
    return StackSummary.from_list([frame for frame in stack if frame.filename == file])


def _mistake(cause: str, traceback: str, line: int | None, file: str) -> Mistake:
    lines = [text[:400] for text in traceback.replace(file, SHOWN_NAME).rstrip().splitlines()]
    mistake: Mistake = {"cause": cause, "traceback": "\n".join(lines)[-LONGEST_TRACEBACK:]}
    if line:
        mistake["line"] = line
    return mistake
