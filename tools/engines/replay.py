"""Gives CPython the very requests that a page gave its rules, and compares where the two ended."""

import json
from importlib import import_module

from playbench.errors import PlaybenchError
from playbench.rules.chance import Chance
from playbench.rules.playback import Playback

from .visitor import Visitor


def compare_with_cpython(visitor: Visitor, game: str) -> str:
    (_, setup, seed), *advances = visitor.read("witness.requests")
    rules = import_module(f"playbench.rules.{game.replace('-', '_')}")
    playback = Playback(rules.start(setup, Chance.seeded(seed)))
    frame = playback.advance(0, [])
    for _, now, commands in advances:
        frame = playback.advance(now, commands)
    for part in ("time", "digest", "state"):
        ours, theirs = json.loads(json.dumps(frame[part])), visitor.read(f"harness.frame.{part}")
        if ours != theirs:
            raise PlaybenchError(f"The {part} differs.\nCPython: {ours}\nBrowser: {theirs}")
    same = f"digest {frame['digest']}" if frame["digest"] else "state"
    count = sum(len(commands) for *_, commands in advances)
    return f"{frame['time']:.0f} s and {count} commands gave CPython's {same}"
