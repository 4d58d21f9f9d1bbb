"""Serves a built site, and any routes beside it."""

import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import uvicorn
from starlette.applications import Starlette
from starlette.routing import BaseRoute, Mount
from starlette.types import ASGIApp, Lifespan

from playbench.site.addresses import listen, local_name
from playbench.site.connections import BoundedWebSocket, TimelyHttp
from playbench.site.files import site_files

OPEN_FILES = 10_240
"""Each connection is an open file. Systems start a process with 256 or 1,024, and macOS allows this many."""
MESSAGE_BYTES = 16_384
PING_SECONDS = 10
"""A WebSocket that has died without a word is closed within twice this."""


class Server:
    """Listens from the start, so that a visitor who comes before `run` only waits."""

    def __init__(self, application: ASGIApp, host: str, port: int) -> None:
        self._listeners = listen(host, port)
        self.port: int = self._listeners[0].getsockname()[1]
        self.origin = f"http://{local_name(self._listeners)}:{self.port}"
        """For a browser on this computer."""
        config = uvicorn.Config(
            application,
            log_level="warning",
            timeout_graceful_shutdown=1,
            http=TimelyHttp,
            ws=BoundedWebSocket,
            ws_max_size=MESSAGE_BYTES,
            ws_ping_interval=PING_SECONDS,
            ws_ping_timeout=PING_SECONDS,
            ws_per_message_deflate=False,  # It would cost each socket more memory than its messages do.
        )
        self._uvicorn = uvicorn.Server(config)

    def run(self) -> None:
        """Answers until Ctrl-C or `stop`. Any thread may call it."""
        _allow_open_files(OPEN_FILES)
        self._uvicorn.run(self._listeners)

    def stop(self) -> None:
        self._uvicorn.should_exit = True


def site_server(
    site: Path,
    host: str,
    port: int,
    routes: Sequence[BaseRoute] = (),
    lifespan: Lifespan[Starlette] | None = None,
) -> tuple[Server, int]:
    """A server of `routes` and, behind them, of the site's files as they are now. Also gives its port."""
    application = Starlette(routes=[*routes, Mount("", site_files(site))], lifespan=lifespan)
    server = Server(application, host, port)
    return server, server.port


def _allow_open_files(wanted: int) -> None:
    if sys.platform != "win32":
        import resource

        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 <= allowed < wanted:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (most if 0 <= most < wanted else wanted, most))
