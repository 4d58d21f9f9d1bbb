"""Serves rooms, and a copy of the site whose pages carry the test harness, which WebDriver cannot inject."""

import shutil
import time
from collections.abc import Iterator
from contextlib import contextmanager
from ctypes import c_double
from dataclasses import dataclass
from math import inf
from multiprocessing import Process, RawValue, SimpleQueue
from pathlib import Path
from tempfile import TemporaryDirectory

from playbench.online import ONLINE_GAMES
from playbench.paths import checkout
from playbench.rooms.limits import Limits
from playbench.rooms.server.process.clock import TimeSource
from playbench.rooms.server.service import RoomService
from playbench.rooms.stores import open_store
from playbench.site.online import BESIDE_THE_SITE, GAMES, with_rooms
from playbench.site.serve import site_server

SCRIPTS = (checkout() / "tests/browser/harness.js", Path(__file__).with_name("witness.js"))
# A window cannot be as narrow as a phone, but a frame can.
FRAME = '<!doctype html><body style="margin: 0"><iframe style="border: 0" allow="autoplay"></iframe>'


@dataclass(frozen=True)
class Site:
    address: str
    room_clock: c_double

    def pass_time(self, seconds: float) -> None:
        self.room_clock.value += seconds


@contextmanager
def hosted(site: Path) -> Iterator[Site]:
    """The site stops answering when the block ends."""
    with TemporaryDirectory() as folder:
        copy = shutil.copytree(site, Path(folder, "site"), ignore=shutil.ignore_patterns("*.html.*"))
        scripts = "".join(f"<script>{path.read_text('utf-8')}</script>" for path in SCRIPTS)
        for page in copy.rglob("index.html"):
            # Before the page's first script, which starts the worker that the harness listens to.
            html = page.read_bytes().replace(b"</title>", f"</title>{scripts}".encode(), 1)
            page.write_bytes(with_rooms(html, BESIDE_THE_SITE) if page.parent.name in GAMES else html)
        (copy / "frame.html").write_text(FRAME)
        ports: SimpleQueue[int] = SimpleQueue()
        clock = RawValue(c_double, time.time())
        server = Process(target=_serve, args=(copy, ports, clock))
        server.start()
        try:
            yield Site(f"http://127.0.0.1:{ports.get()}/", clock)
        finally:
            server.terminate()
            server.join()


def _serve(site: Path, ports: "SimpleQueue[int]", clock: c_double) -> None:
    store, source = open_store(str(site.with_name("rooms.sqlite"))), TimeSource(lambda: clock.value)
    rooms = RoomService(ONLINE_GAMES, store, limits=Limits(stall_seconds=inf), time=source)
    server, port = site_server(site, "127.0.0.1", 0, rooms.routes, rooms.lifespan)
    ports.put(port)
    server.run()
