"""`playbench replay`"""

import json
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Exit, Option

from playbench.cli.serving import NoOpen
from playbench.cli.watching import watch
from playbench.errors import PlaybenchError
from playbench.replays import rerun_file
from playbench.rules.replay import ReplayError
from playbench.rules.rerun import DivergenceError

UNCHECKED = ("players", "nicknames")
"""Commands do not show who gave them."""


def replay(
    files: Annotated[
        list[Path],
        Argument(metavar="FILE...", help="Saved by a page or by simulate, or a tournament's folder."),
    ],
    verify: Annotated[bool, Option("--verify", help="Play each here, and check its result.")] = False,
    as_json: Annotated[bool, Option("--json", help="With --verify, print one object a line.")] = False,
    port: Annotated[
        int | None, Option(min=0, max=65535, help="To watch on. By default that of play, if it is free.")
    ] = None,
    no_open: NoOpen = False,
) -> None:
    """Watch a replay in the browser, or verify some."""
    if verify:
        _verify(files, as_json)
    elif as_json or len(files) > 1:
        raise PlaybenchError(
            "The browser shows one replay at a time. Several files and --json need --verify."
        )
    else:
        watch(files[0], port, no_open)


def _verify(files: list[Path], as_json: bool) -> None:
    all_true = True
    for file in files:
        finding = {"file": str(file), **_finding(file)}
        all_true = all_true and finding["verified"]
        print(json.dumps(finding) if as_json else _in_words(finding), flush=True)
    if not all_true:
        raise Exit(1)


def _finding(file: Path) -> dict[str, Any]:
    try:
        rerun = rerun_file(file)
        try:
            rerun.verify()
            fault = {}
        except DivergenceError as error:
            fault = {"error": str(error), "diverged": [error.since, error.until] if error.until else None}
    except (ReplayError, PlaybenchError) as error:
        unknown = dict.fromkeys(("game", "seed", "outcome", "seconds", "digest"))
        return {**unknown, "verified": False, "error": str(error)}
    play = rerun.play
    return {
        "game": play.config["game"],
        "seed": play.config["seed"],
        "outcome": play.outcome or "unfinished",
        "seconds": round(play.seconds, 2),
        "digest": play.digest(),
        "verified": not fault,
        "tuned": bool(play.config["tuning"]),
        "slowed": play.slowed,
        "figures": play.figures(),
        "players": play.config["players"],
        "unchecked": UNCHECKED,
        **fault,
    }


def _in_words(finding: dict[str, Any]) -> str:
    facts = [
        f"{name} {finding[name]}"
        for name in ("game", "seed", "outcome", "seconds", "digest")
        if finding["game"]
    ]
    facts += [label for label in ("tuned", "slowed") if finding.get(label)]
    facts.append("verified (not who played)" if finding["verified"] else f"not verified. {finding['error']}")
    return f"{finding['file']!r}: {', '.join(facts)}"
