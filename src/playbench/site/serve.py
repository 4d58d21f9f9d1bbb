"""Serves a built site, with its precompressed files, ranges and caching."""

import errno
import logging
import socket
from collections.abc import Iterable
from pathlib import Path
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from waitress.server import BaseWSGIServer, MultiSocketServer, create_server
from whitenoise import WhiteNoise

from playbench.errors import PlaybenchError

EVERY_INTERFACE = "0.0.0.0"


def site_server(site: Path, host: str, port: int) -> tuple[BaseWSGIServer | MultiSocketServer, int]:
    """A server that listens already, and the port that it got. `run()` makes it answer."""
    files = WhiteNoise(
        _not_found,
        root=site,
        index_file=True,
        max_age=0,
        allow_all_origins=False,
        immutable_file_test=r"^/(assets|runtime)/",  # Their names change with their content.
        mimetypes={".glb": "model/gltf-binary", ".webmanifest": "application/manifest+json"},
    )
    # A page asks for dozens of files at once, and waitress would warn about the queue.
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    listener = _listen(host, port)
    return create_server(_keeping_queries(files), sockets=[listener]), listener.getsockname()[1]


def reachable_address(host: str) -> str:
    """What to type into a browser to reach a server on `host`."""
    if host != EVERY_INTERFACE:
        return f"[{host}]" if ":" in host else host
    with socket.socket(type=socket.SOCK_DGRAM) as probe:
        # Connecting a datagram socket sends nothing: it asks the system which interface leads out.
        if probe.connect_ex(("192.0.2.1", 9)):
            return socket.gethostname()
        return str(probe.getsockname()[0])


def _listen(host: str, port: int) -> socket.socket:
    try:
        return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise PlaybenchError(
                f"Port {port} is busy: choose another, such as --port {port + 1}."
            ) from error
        raise PlaybenchError(
            f"Cannot listen on {host}:{port} ({error.strerror}): check --host and --port."
        ) from error


def _keeping_queries(application: WSGIApplication) -> WSGIApplication:
    """WhiteNoise sends `/odd-arms?seed=4` on to `/odd-arms/`, and would lose the seed."""

    def answer(request: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        query = f"?{request['QUERY_STRING']}" if request["QUERY_STRING"] else ""

        def start(status: str, headers: list[tuple[str, str]], *fault: Any) -> Any:
            kept = [(name, value + query if name == "Location" else value) for name, value in headers]
            return start_response(status, kept, *fault)

        return application(request, start)

    return answer


def _not_found(_: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
    start_response("404 Not Found", [("Content-Type", "text/plain")])
    return [b"Not found"]
