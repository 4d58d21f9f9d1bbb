"""Copies the whole site, or one game standing alone, out of a build."""

import json
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from playbench.site.delivery import deliver

TWINS = (".br", ".gz")


def export_folder(built: Path, folder: Path, game: str | None) -> Path:
    files = {
        name + suffix: twin.read_bytes()
        for name, source in _edition(built, game).items()
        for suffix in ("", *TWINS)
        if (twin := source.with_name(source.name + suffix)).exists()
    }
    deliver(files, folder, replacing=lambda name: "/" in name or not name.endswith(".zip"))
    return folder


def export_zip(built: Path, folder: Path, game: str | None) -> Path:
    """Portals compress for themselves, so the zip holds no precompressed twins."""
    packed = BytesIO()
    with ZipFile(packed, "w", ZIP_DEFLATED, strict_timestamps=False) as archive:
        for name, source in _edition(built, game).items():
            archive.write(source, name)
    name = f"{game or 'playbench'}.zip"
    deliver({name: packed.getvalue()}, folder, replacing=lambda earlier: earlier == name)
    return folder / name


def _edition(built: Path, game: str | None) -> dict[str, Path]:
    editions = json.loads((built / "editions.json").read_text("utf-8"))
    return {name: built / source for name, source in editions[game or "site"].items()}
