"""Builds the compiled rules into a folder."""

import re
import shutil
from contextlib import chdir
from pathlib import Path

from mypyc.build import mypycify

from playbench import native
from tools.native.compiler import compile_into
from tools.native.marking import marked

LEFT_AS_SOURCE = re.compile(
    r"__init__|board_breaker|protocol|progress|catalogue|old_formats|/(edition|setup|daily|tables)\.py"
    r"|^rules/(config|replay_file|rerun|game|layout|replay|playthrough)\.py"
)


def build(folder: Path, work: Path) -> None:
    sources = native.sources()
    compiled = [name for name in sources if not LEFT_AS_SOURCE.search(name)]
    work.mkdir(parents=True, exist_ok=True)
    with chdir(work):
        for stale in ("playbench", ".mypy_cache"):
            shutil.rmtree(stale, ignore_errors=True)
        for part in ("rules", "bots"):
            shutil.copytree(native.PACKAGE / part, Path("playbench", part))
        Path("playbench/__init__.py").touch()
        for name in compiled:
            Path("playbench", name).write_text(marked(sources[name].decode()), "utf-8")
        extensions = mypycify(
            [f"playbench/{name}" for name in compiled],
            opt_level="1",
            debug_level="0",
            separate=True,
            include_runtime_files=False,
        )
        shutil.rmtree(folder, ignore_errors=True)
        compile_into(folder, extensions)
    lines = [native.fingerprint(sources), *(extension.name for extension in extensions)]
    (folder / native.RECEIPT).write_text("\n".join(lines), "utf-8")
