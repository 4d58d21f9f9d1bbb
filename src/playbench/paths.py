"""Where things lie, in an installed package and in a checkout."""

from pathlib import Path

from playbench.errors import PlaybenchError

PACKAGE = Path(__file__).resolve().parent
BUILT_SITE = PACKAGE / "built"
_ROOT = PACKAGE.parent.parent


def in_checkout() -> bool:
    return (_ROOT / "vite.config.js").is_file()


def checkout() -> Path:
    """The repository's root, for the commands that work on its sources."""
    if not in_checkout():
        raise PlaybenchError(
            "This command works on Playbench's sources: run it from a clone of the repository."
        )
    return _ROOT
