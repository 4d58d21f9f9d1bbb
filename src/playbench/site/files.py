"""A site's files, served from memory, so that nothing that happens on disk later can reach a server."""

import asyncio
from io import BytesIO
from pathlib import Path
from typing import Self, cast

from servestatic import ServeStaticASGI
from servestatic.responders import StaticFile
from starlette.routing import Router
from starlette.types import ASGIApp


def site_files(site: Path) -> ASGIApp:
    """With precompressed twins, ranges and caching. A build in a checkout deletes the one before it."""
    files = ServeStaticASGI(
        Router(),
        root=site,
        index_file=True,
        max_age=0,
        allow_all_origins=False,
        immutable_file_test=r"^/(assets|runtime)/",  # Their names change with their content.
        mimetypes={".glb": "model/gltf-binary", ".webmanifest": "application/manifest+json"},
    )
    for url, file in files.files.items():
        if isinstance(file, StaticFile):
            files.files[url] = _LoadedFile(file)
    return cast(ASGIApp, files)


class _LoadedFile(StaticFile):  # type: ignore[misc]
    def __init__(self, file: StaticFile) -> None:
        self.__dict__ = vars(file)
        self._contents = {path: Path(path).read_bytes() for _, path, _ in file.alternatives}

    def _open_for_send(self, path: str, method: str, _zerocopysend: bool) -> "_AsyncBytes | None":
        return None if method == "HEAD" else _AsyncBytes(self._contents[path])


class _AsyncBytes:
    """What ServeStatic asks of an open file."""

    def __init__(self, content: bytes) -> None:
        self._stream = BytesIO(content)

    async def read(self, size: int = -1) -> bytes:
        await asyncio.sleep(0)  # A long download must let the rooms have their turns.
        return self._stream.read(size)

    async def seek(self, offset: int) -> int:
        return self._stream.seek(offset)

    async def close(self) -> None:
        self._stream.close()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()
