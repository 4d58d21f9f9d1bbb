"""Builds the compiled rules into a folder."""

import re
import shutil
from contextlib import chdir
from pathlib import Path

from mypyc.build import mypycify

from playbench import native
from playbench.games import GAMES
from playbench.paths import PACKAGE
from tools.native import speedups
from tools.native.compiler import compile_into
from tools.native.marking import marked

LEFT_AS_SOURCE = re.compile(
    r"__init__|protocol|progress|catalogue|old_formats|/(setup|daily)\.py|^rules/(config|layout|replay_file|rerun)\.py"
)
"""What only declares or runs seldom, and what checks raw input, for which compiled code raises TypeError."""


def build(folder: Path, work: Path, apart: bool = False) -> None:
    """It makes a library for each game, or with `apart` one for each module."""
    sources = native.sources()
    compiled = {
        name: marked(text.decode()) for name, text in sources.items() if not LEFT_AS_SOURCE.search(name)
    }
    compiled["speedups.py"] = Path(speedups.__file__).read_text("utf-8")
    paths = [f"playbench/{name}" for name in compiled]
    work.mkdir(parents=True, exist_ok=True)
    with chdir(work):
        _lay_out(compiled)
        extensions = mypycify(
            paths,
            opt_level="1",
            debug_level="0",
            separate=apart or _by_game(paths),
            include_runtime_files=False,
        )
        shutil.rmtree(folder, ignore_errors=True)
        compile_into(folder, extensions)
    # Last, so that a build that was stopped is not taken for a whole one.
    receipt = [native.fingerprint(sources), *(extension.name for extension in extensions)]
    (folder / native.RECEIPT).write_text("\n".join(receipt), "utf-8")


def _lay_out(marked_sources: dict[str, str]) -> None:
    for stale in ("playbench", ".mypy_cache"):  # mypyc's own cache fails on our classes.
        shutil.rmtree(stale, ignore_errors=True)
    for part in native.PARTS:
        shutil.copytree(PACKAGE / part, Path("playbench", part))
    for name, text in {"__init__.py": "", **marked_sources}.items():
        Path("playbench", name).write_text(text, "utf-8")


def _by_game(paths: list[str]) -> list[tuple[list[str], str | None]]:
    games, groups = [game.replace("-", "_") for game in GAMES], dict[str, list[str]]()
    for path in paths:
        groups.setdefault(next((game for game in games if f"/{game}/" in path), "shared"), []).append(path)
    return [(group, f"playbench.{name}") for name, group in groups.items()]
