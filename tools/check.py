"""All that CI runs: linters, type checkers and the tests, to which any arguments go.

`--quick` leaves out the tests that need the built site, the compiled rules, a browser or a server.
"""

import os
import shutil
import subprocess
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from playbench.errors import PlaybenchError
from playbench.paths import checkout
from playbench.site.build import built_site, install_node_packages, npm

# File by file, in order: the long browser tests come first, so neither worker ends far behind the other.
TWO_WORKERS = ("--numprocesses=2", "--dist=loadfile", "--no-loadscope-reorder")

Job = Callable[[], object]


def run(*command: str | Path) -> None:
    print("$", *command, flush=True)
    if subprocess.run(command, cwd=checkout()).returncode:
        raise PlaybenchError(f"{Path(command[0]).name} failed.")


def has_browser() -> bool:
    return bool(os.environ.get("CHROMIUM") or shutil.which("chromium"))


def install_debians_browser() -> None:
    if not has_browser() and shutil.which("apt-get") and os.geteuid() == 0:
        run("apt-get", "update", "-qq")
        run("apt-get", "install", "-y", "-qq", "chromium", "fonts-noto-color-emoji")


def install_redis() -> None:
    if shutil.which("redis-server") or shutil.which("valkey-server"):
        return
    if shutil.which("apt-get") and os.geteuid() == 0:
        run("apt-get", "update", "-qq")
        run("apt-get", "install", "-y", "-qq", "--no-install-recommends", "redis-server")
    else:
        print("The tests of rooms on Redis are skipped: install redis-server or valkey-server to run them.")


def install_programs() -> None:
    install_debians_browser()
    install_redis()


def check_python(tools: Path) -> None:
    run(tools / "ruff", "check")
    run(tools / "ruff", "format", "--check")
    run(tools / "mypy")
    run(tools / "lint-imports")


def check_pages() -> None:
    npm("run", "lint")
    npm("run", "typecheck")
    npm("test")


def keep_bytecode() -> None:
    """The tests start many processes, each of which would compile all that it imports."""
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    # Before the build, because a folder that gains a __pycache__ later makes the site look stale.
    run(sys.executable, "-m", "compileall", "-q", "src", "tools")


def check(tools: Path, install_packages: Job, pytest_arguments: list[str]) -> None:
    """`tools` is the folder in which `install_packages` puts Python's programs."""
    try:
        keep_bytecode()
        if "--quick" in pytest_arguments:
            check_quickly(tools, install_packages, pytest_arguments)
        else:
            check_all(tools, install_packages, pytest_arguments)
    except PlaybenchError as error:
        sys.exit(str(error))


def check_quickly(tools: Path, install_packages: Job, pytest_arguments: list[str]) -> None:
    side_by_side([install_packages], [install_node_packages])
    pytest = partial(run, tools / "pytest", "--numprocesses=2", "--dist=worksteal", *pytest_arguments)
    side_by_side([partial(check_python, tools), check_pages], [pytest])


def check_all(tools: Path, install_packages: Job, pytest_arguments: list[str]) -> None:
    side_by_side(
        [install_programs],
        [install_packages, partial(check_python, tools)],
        [install_node_packages, built_site, check_pages],
    )
    if not has_browser():
        run(tools / "playwright", "install", "chromium")
    run(tools / "pytest", *TWO_WORKERS, *pytest_arguments)


def side_by_side(*lanes: list[Job]) -> None:
    """The jobs of one lane run in turn."""
    with ThreadPoolExecutor() as pool:
        for lane in [pool.submit(lambda jobs: [job() for job in jobs], jobs) for jobs in lanes]:
            lane.result()
