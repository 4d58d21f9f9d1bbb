"""Has CPython play what a page has played, and compares where the two ended."""

import json
import subprocess
import sys

from playbench.errors import PlaybenchError
from playbench.games import bots_of, definition_of
from playbench.worker.bridge import Bridge
from tools.engines.visitor import Visitor


def verify_saved(visitor: Visitor) -> str:
    """Saves the replay from the result screen, for `playbench replay --verify`."""
    visitor.read("document.querySelector('#result-more[aria-expanded=false]')?.click()")
    file = visitor.download("#save-replay")
    command = [sys.executable, "-m", "playbench", "replay", str(file), "--verify", "--json"]
    finding = json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=False).stdout)
    digest = visitor.read("harness.frame.result.digest")
    visitor.expect(finding["verified"] and finding["digest"] == digest, f"{digest} was not met: {finding}")
    return f"replay of {finding['seconds']:.0f} s verified"


def compare_with_cpython(visitor: Visitor, game: str) -> str:
    """By the very requests that the page made of its rules."""
    (_, config), *advances = visitor.read("witness.requests")
    bridge = Bridge(definition_of(game), bots_of(game))
    frame = bridge.start(config)
    for _, now, commands in advances:
        frame = bridge.advance(now, commands)
    for part, value in (("time", frame["time"]), ("result", frame["result"]), ("state", frame["state"])):
        ours, theirs = json.loads(json.dumps(value)), visitor.read(f"witness.frame.{part}")
        if ours != theirs:
            raise PlaybenchError(f"The {part} differs.\nCPython: {ours}\nBrowser: {theirs}")
    count = sum(len(commands) for *_, commands in advances)
    return f"{frame['time']:.0f} s and {count} commands gave CPython's state"
