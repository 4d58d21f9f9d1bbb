"""Finds the bots among the files, folders and names that were given."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from playbench.errors import PlaybenchError
from playbench.tournament.text import printable
from playbench.user_bots.bot_file import is_bot_file

HIDDEN = (".", "__")
IMPORT_LINE = re.compile(r"^\s*(?:import|from)\s.*", re.MULTILINE)


class Entrant(NamedTuple):
    name: str
    player: str
    """A file's path, or a built-in bot's name."""


def entrants_of(asked: Sequence[str], built_in: Sequence[str]) -> list[Entrant]:
    """A file is named by as much of its path's end as tells it from the others."""
    names = list(dict.fromkeys(name for name in asked if name in built_in))
    given = [Path(name).expanduser() for name in asked if name not in built_in]
    files = list(
        {file.resolve(): file.absolute() for path in given for file in _files(path, built_in)}.values()
    )
    ends = Counter(file.parts[-depth:] for file in files for depth in range(1, len(file.parts) + 1))

    def name_of(file: Path) -> str:
        own_ends = (file.parts[-depth:] for depth in range(1, len(file.parts) + 1))
        return printable(Path(*next(end for end in own_ends if ends[end] == 1)).as_posix())

    return [*(Entrant(name_of(file), str(file)) for file in files), *(Entrant(name, name) for name in names)]


def _files(path: Path, built_in: Sequence[str]) -> list[Path]:
    if path.is_dir():
        try:
            if found := list(_bots_in(path)):
                return found
        except OSError as error:
            raise PlaybenchError(f"Cannot read {error.filename!r}: {error.strerror}.") from error
        raise PlaybenchError(f"There is no .py file in the folder {str(path)!r}.")
    if path.is_file() and is_bot_file(path.name):
        return [path]
    raise PlaybenchError(
        f"{str(path)!r} is no .py file, no folder and no built-in bot ({', '.join(built_in)})."
    )


def _bots_in(folder: Path) -> Iterator[Path]:
    """Every Python file below it, except the modules and packages that a neighbour imports."""
    entries = [entry for entry in sorted(folder.iterdir()) if not entry.name.startswith(HIDDEN)]
    sources = {file: file.read_bytes() for file in entries if is_bot_file(file.name) and file.is_file()}
    imports = {file: _imported_by(source) for file, source in sources.items()}
    for entry in entries:
        imported = any(entry.stem in names for file, names in imports.items() if file != entry)
        if entry in sources and (b"class Bot" in sources[entry] or not imported):
            yield entry
        elif entry.is_dir() and not (imported or entry.is_symlink() or (entry / "pyvenv.cfg").exists()):
            yield from _bots_in(entry)


def _imported_by(source: bytes) -> list[str]:
    """By its text, since a file that does not parse still has its helpers."""
    return re.findall(r"\w+", " ".join(IMPORT_LINE.findall(source.decode(errors="replace"))))
