"""Finds the built site. In a checkout it is built first, when its sources have changed."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from pathlib import Path

from playbench.errors import PlaybenchError
from playbench.paths import BUILT_SITE, checkout, in_checkout
from playbench.site.lock import exclusively

IN_THE_BROWSER = ("src/playbench/rules", "src/playbench/bots", "src/playbench/worker")
SOURCES = ("web", "assets", "tools", *IN_THE_BROWSER, "licences", "vite.config.js", "package-lock.json")


def built_site() -> Path:
    with locked_site() as site:
        return site


@contextmanager
def locked_site() -> Iterator[Path]:
    """The built site, which no other command rebuilds until the block ends."""
    if not in_checkout():
        yield BUILT_SITE
        return
    with _build_lock():
        # The build writes this last, so a build that was stopped is not taken for a whole one.
        if is_stale(BUILT_SITE / "sites.json", *SOURCES):
            _install_if_stale()
            print("Building the games. The first time takes a minute or two.", file=sys.stderr)
            npm("run", "build", "--", "--logLevel", "warn")
        yield BUILT_SITE


def install_node_packages() -> None:
    with _build_lock():
        _install_if_stale()


def _build_lock() -> AbstractContextManager[None]:
    if not os.access(checkout(), os.W_OK):
        return nullcontext()  # Nobody can build in it.
    return exclusively(checkout() / "build/site.lock", "Waiting for another build of the games.")


def _install_if_stale() -> None:
    if is_stale(checkout() / "node_modules/.package-lock.json", "package-lock.json"):
        npm("install", "--no-save")


def is_stale(product: Path, *sources: str) -> bool:
    if not product.exists():
        return True
    roots = [checkout() / source for source in sources]
    paths = (path for root in roots for path in (root, *root.rglob("*")) if "__pycache__" not in path.parts)
    return any(path.stat().st_mtime > product.stat().st_mtime for path in paths)


def npm(*arguments: str) -> None:
    node, program = shutil.which("node"), shutil.which("npm")
    if not node or not program or not suits_vite(_version_of(node)):
        raise PlaybenchError("Building the games needs Node 20.19+ or 22.12+: install it from nodejs.org.")
    if subprocess.run([program, *arguments], cwd=checkout(), stdout=sys.stderr).returncode:
        raise PlaybenchError(f"`npm {' '.join(arguments)}` failed: its output above says why.")


def suits_vite(node: tuple[int, ...]) -> bool:
    return (20, 19) <= node < (21, 0) or node >= (22, 12)


def _version_of(node: str) -> tuple[int, ...]:
    printed = subprocess.run([node, "--version"], capture_output=True, text=True).stdout
    return tuple(map(int, printed.lstrip("v").split(".")[:2]))
