"""Where a server listens, and the addresses that lead to it.

A browser keeps progress apart for each host name and port, so this computer always plays at the same one.
"""

import errno
import socket
from contextlib import suppress

from playbench.errors import PlaybenchError

LOOPBACK = "127.0.0.1"
USUAL_PORT = 8642
EVERY_INTERFACE = {"0.0.0.0": "192.0.2.1", "::": "2001:db8::1"}
"""For each, an address that is reserved for documentation, and so lies beyond the local network."""


class BusyPortError(PlaybenchError):
    def __init__(self, port: int) -> None:
        super().__init__(
            f"Port {port} is busy: choose another, such as --port {port + 1}, or stop what uses it. "
            "A browser keeps progress apart for each port, and Back up and Restore carry it over."
        )


def listen(host: str, port: int) -> list[socket.socket]:
    """On `host`, and on the same port of loopback too, unless that is taken or `host` covers it."""
    listeners = [_listen(host, port)]
    if not _covers_loopback(listeners[0]):
        with suppress(BusyPortError):
            listeners.append(_listen(LOOPBACK, listeners[0].getsockname()[1]))
    return listeners


def local_name(listeners: list[socket.socket]) -> str:
    """The host name for a browser on this computer."""
    return LOOPBACK if any(map(_covers_loopback, listeners)) else _in_url(listeners[0].getsockname()[0])


def network_name(host: str) -> str:
    """The host name for other devices."""
    if host not in EVERY_INTERFACE:
        return _in_url(host)
    with socket.socket(_family(host), socket.SOCK_DGRAM) as probe:
        # Connecting a datagram socket sends nothing: it asks the system which interface leads out.
        if probe.connect_ex((EVERY_INTERFACE[host], 9)):
            return socket.gethostname()
        return _in_url(probe.getsockname()[0])


def _listen(host: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server((host, port), family=_family(host))
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise BusyPortError(port) from error
        raise PlaybenchError(
            f"Cannot listen on {host}:{port} ({error.strerror}): check --host and --port."
        ) from error
    # Connections inherit this. asyncio sets it only for a socket that was made with IPPROTO_TCP.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _covers_loopback(listener: socket.socket) -> bool:
    return listener.getsockname()[0] in (LOOPBACK, "0.0.0.0")


def _family(host: str) -> socket.AddressFamily:
    return socket.AF_INET6 if ":" in host else socket.AF_INET


def _in_url(host: str) -> str:
    return f"[{host}]" if ":" in host else host
