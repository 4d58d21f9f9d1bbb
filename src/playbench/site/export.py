"""Copies the whole site, or one game standing alone, out of a build."""

import json
import re
from html import escape
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from playbench.errors import PlaybenchError
from playbench.site import online
from playbench.site.delivery import deliver

TWINS = (".br", ".gz")
LINK_OUT = re.compile(rb'<a href="https?:[^>]*>(.*?)</a>', re.DOTALL)
"""Every link to another site is in a page's HTML, where an export can take it out."""
INVITATION = re.compile(rb'<template id="tripo">.*?</template>', re.DOTALL)
"""It would be of no use as text."""
PREVIEW = b'property="og:image" content="'


def export_folder(
    built: Path,
    folder: Path,
    game: str | None,
    rooms: str | None = None,
    address: str = "",
    links: bool = True,
) -> Path:
    """`rooms` is the address of a room server for the site to use, and `address` the site's own."""
    files = {
        name + suffix: twin.read_bytes()
        for name, source in _site_files(built, game).items()
        # A publisher may edit a page, and a host would go on sending its twin.
        for suffix in (("",) if name.endswith(".html") else ("", *TWINS))
        if (twin := source.with_name(source.name + suffix)).exists()
    }
    deliver(
        files | _pages(built, game, rooms, address, links),
        folder,
        replacing=lambda name: "/" in name or not name.endswith(".zip"),
    )
    return folder


def export_zip(
    built: Path,
    folder: Path,
    game: str | None,
    rooms: str | None = None,
    address: str = "",
    links: bool = True,
) -> Path:
    """Portals compress for themselves, so the zip holds no precompressed twins."""
    packed, told = BytesIO(), _pages(built, game, rooms, address, links)
    with ZipFile(packed, "w") as archive:
        for name, source in _site_files(built, game).items():
            entry = ZipInfo.from_file(source, name, strict_timestamps=False)
            archive.writestr(entry, told.get(name) or source.read_bytes(), ZIP_DEFLATED)
    name = f"{game or 'playbench'}.zip"
    deliver({name: packed.getvalue()}, folder, replacing=lambda earlier: earlier == name)
    return folder / name


def _pages(built: Path, game: str | None, rooms: str | None, address: str, links: bool) -> dict[str, bytes]:
    """Those that differ from the build's. Some chat apps need the whole address of a page's picture."""
    pages = _online_pages(built, game, rooms)
    for name, source in _site_files(built, game).items():
        if not links and name.endswith("index.html"):
            page = pages.get(name) or source.read_bytes()
            pages[name] = LINK_OUT.sub(rb"\1", INVITATION.sub(b"", page))
        if address and name.endswith("index.html"):
            folder = escape(f"{address.rstrip('/')}/{name.removesuffix('index.html')}")
            pages[name] = (pages.get(name) or source.read_bytes()).replace(PREVIEW, PREVIEW + folder.encode())
    return pages


def _online_pages(built: Path, game: str | None, rooms: str | None) -> dict[str, bytes]:
    if rooms is None:
        return {}
    if game not in (None, *online.GAMES):
        raise PlaybenchError(f"Only {' and '.join(online.GAMES)} are played online: leave out --rooms.")
    names = ["index.html"] if game else [f"{each}/index.html" for each in online.GAMES]
    files, socket = _site_files(built, game), online.socket_of(rooms)
    return {name: online.with_rooms(files[name].read_bytes(), socket) for name in names}


def _site_files(built: Path, game: str | None) -> dict[str, Path]:
    sites = json.loads((built / "sites.json").read_text("utf-8"))
    return {name: built / source for name, source in sites[game or "site"].items()}
