"""What the commands that serve the site have in common."""

import signal
import webbrowser
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from threading import Thread
from typing import Annotated

from typer import Option

NoOpen = Annotated[bool, Option("--no-open", help="Do not open a browser.")]


@contextmanager
def until_stopped() -> Iterator[None]:
    """Ctrl-C or SIGTERM ends the block quietly."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt):
        yield


def announce(verb: str, address: str, no_open: bool) -> None:
    print(f"{verb} at {address} (Ctrl-C stops)", flush=True)
    if not no_open:
        # Some browsers do not return until they are closed.
        Thread(target=webbrowser.open, args=[address], daemon=True).start()
