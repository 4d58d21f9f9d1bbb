"""Playbench from a fresh clone: `python3 run.py` plays, and `python3 run.py test` checks everything.

`python3 run.py compile` compiles the rules again after an edit. Any other words go to the `playbench`
command. All Python packages go into `.venv` beside this file.
"""

import os
import subprocess
import sys
import venv
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
EXTRAS = {"test": "[dev]", "compile": "[compile]", "models": "[workshop]", "sounds": "[workshop]"}


def build_site() -> None:
    """It needs only the standard library. If it fails, `playbench` tries again and says why."""
    sys.path.insert(0, str(ROOT / "src"))
    from playbench.site.build import built_site

    built_site()


def install(extra: str, meanwhile: Callable[[], None] = lambda: None) -> None:
    """Does nothing when the same pins were installed before. It compiles the rules too, where it can."""
    pins = (ROOT / "constraints.txt").read_bytes() + (ROOT / "pyproject.toml").read_bytes()
    receipt = VENV / f"installed{extra}"
    if PYTHON.exists() and receipt.exists() and receipt.read_bytes() == pins:
        return
    print("Installing into .venv, which takes a minute or two …", file=sys.stderr)
    venv.create(VENV, with_pip=True, symlinks=os.name != "nt")
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--constraint", "constraints.txt"]
    if extra == EXTRAS["test"]:
        # Compiling every module is slow, and the tests import few of them.
        pip.append("--no-compile")
    # The verbs with an extra either compile the rules themselves, or play no games.
    later = {"PLAYBENCH_COMPILED": "off"} if extra else {}
    with ThreadPoolExecutor() as pool:
        pool.submit(meanwhile)
        done = subprocess.run([*pip, "--editable", f".{extra}"], cwd=ROOT, env={**os.environ, **later})
    if done.returncode:
        sys.exit("pip could not install Playbench: its output above says why.")
    receipt.write_bytes(pins)


def test(pytest_arguments: list[str]) -> int:
    """The checks need only the standard library to begin, so the site is built while pip installs."""
    sys.path.insert(0, str(ROOT / "src"))
    from tools.check import check

    check(PYTHON.parent, lambda: install(EXTRAS["test"]), pytest_arguments)
    return 0


def main(words: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 (this runs on whatever Python the user has)
        sys.exit("Playbench needs Python 3.11 or later: install it from python.org.")
    verb = words[0] if words else "play"
    if verb == "test":
        return test(words[1:])
    if verb == "play" and "--help" not in words:
        install("", meanwhile=build_site)
    else:
        install(EXTRAS.get(verb, ""))
    if verb == "compile":
        return subprocess.run([str(PYTHON), "-m", "tools.native", *words[1:]], cwd=ROOT).returncode
    command = [str(PYTHON), "-m", "playbench", *words]
    if os.name != "nt":
        # In this process's place, so that whatever stops it stops the server. Windows has no such call.
        os.execv(PYTHON, command)
    return subprocess.run(command).returncode


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
