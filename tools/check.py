"""All that CI runs: linters, type checkers, then the tests, to which any arguments go."""

import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from playbench.errors import PlaybenchError
from playbench.paths import checkout
from playbench.site.build import built_site, install_node_packages, npm


def run(*command: str) -> None:
    print("$", *command, flush=True)
    if subprocess.run(command, cwd=checkout()).returncode:
        raise PlaybenchError(f"{Path(command[0]).name} failed.")


def tool(name: str, *arguments: str) -> None:
    run(str(Path(sys.executable).with_name(name)), *arguments)


def install_browser() -> None:
    if os.environ.get("CHROMIUM") or shutil.which("chromium"):
        return
    if shutil.which("apt-get") and os.geteuid() == 0:
        run("apt-get", "update", "-qq")
        run("apt-get", "install", "-y", "-qq", "chromium", "fonts-noto-color-emoji")
    else:
        tool("playwright", "install", "chromium")


def install_redis() -> None:
    if shutil.which("redis-server") or shutil.which("valkey-server"):
        return
    if shutil.which("apt-get") and os.geteuid() == 0:
        run("apt-get", "update", "-qq")
        run("apt-get", "install", "-y", "-qq", "--no-install-recommends", "redis-server")
    else:
        print("The tests of rooms on Redis are skipped: install redis-server or valkey-server to run them.")


def install_programs() -> None:
    install_browser()
    install_redis()


def check_python() -> None:
    tool("ruff", "check")
    tool("ruff", "format", "--check")
    tool("mypy")
    tool("lint-imports")


def check_and_build_pages() -> None:
    install_node_packages()
    npm("run", "lint")
    npm("run", "typecheck")
    built_site()


def keep_bytecode() -> None:
    """The tests start many processes, each of which would compile all that it imports."""
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    # Before the build, because a folder that gains a __pycache__ later makes the site look stale.
    run(sys.executable, "-m", "compileall", "-q", "src", "tools")


def check(pytest_arguments: list[str]) -> None:
    keep_bytecode()
    with ThreadPoolExecutor() as pool:
        for job in [*map(pool.submit, (install_programs, check_python, check_and_build_pages))]:
            job.result()
    # File by file, in order: the long browser tests come first, so neither worker ends far behind the other.
    tool("pytest", "--numprocesses=2", "--dist=loadfile", "--no-loadscope-reorder", *pytest_arguments)


if __name__ == "__main__":
    try:
        check(sys.argv[1:])
    except PlaybenchError as error:
        sys.exit(str(error))
