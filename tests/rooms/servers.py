"""Real servers on loopback, whose clock the tests move by hand."""

import mmap
import multiprocessing
import os
import struct
import sys
import time
from math import inf
from pathlib import Path

from playbench.online import ONLINE_GAMES
from playbench.rooms import requests
from playbench.rooms.limits import Limits
from playbench.rooms.server.process.clock import TimeSource
from playbench.rooms.server.service import RoomService
from playbench.rooms.stores import open_store
from playbench.site.online import online_pages
from playbench.site.serve import site_server
from tests.rooms.nim import NimOnline

# A fork of a process that has imported everything starts in a tenth of the time.
PROCESSES = multiprocessing.get_context("spawn" if os.name == "nt" else "forkserver")
multiprocessing.set_forkserver_preload([__name__, "pytest", "playbench.rooms.stores.redis"])


class Clock:
    """A monotonic clock and a system clock, which processes share through a file."""

    def __init__(self, file):
        self.file = Path(file)
        if not self.file.exists():
            self.file.write_bytes(struct.pack("dd", 1000, round(time.time())))
        with self.file.open("r+b") as stream:
            self._times = memoryview(mmap.mmap(stream.fileno(), 0)).cast("d")
        self.source = TimeSource(self, lambda: self._times[0] + self._times[1])

    def __call__(self):
        return self._times[0]

    def advance(self, seconds):
        self._times[0] += seconds

    def jump(self, seconds):
        """Of the system clock alone."""
        self._times[1] += seconds


class RoomServer:
    def __init__(self, folder, store, clock, site=None, origins=(), **limits):
        """Unless a test says otherwise, no leap of its clock is a stall, and no busy helper is frozen."""
        limits = {"stall_seconds": inf, "helper_seconds": 100, **limits}
        self.clock, self.port = clock, 0
        self.log = folder / f"server-{id(self)}.log"
        self._options = (store, clock.file, site, origins, limits, self.log)
        self.start()

    def start(self):
        """On the port that it had, if it is started again."""
        ports, theirs = PROCESSES.Pipe(duplex=False)
        self._process = PROCESSES.Process(target=serve, args=(*self._options, self.port, theirs), daemon=True)
        self._process.start()
        theirs.close()
        with ports:
            self.port = ports.recv()

    @property
    def pid(self):
        return self._process.pid

    def kill(self):
        self._process.kill()
        self._process.join()

    def stop(self):
        self._process.terminate()
        self._process.join()
        assert "Traceback" not in self.log.read_text()


def serve(store, clock, site, origins, limits, log, port, ports):
    os.dup2(os.open(log, os.O_WRONLY | os.O_APPEND | os.O_CREAT), sys.stderr.fileno())
    sys.modules["__main__"].__file__ = None  # Or each helper process would import pytest.
    requests.SEEDS = 1  # Every run then plays on the same islands.
    games = [*ONLINE_GAMES, NimOnline()]
    rooms = RoomService(games, open_store(store), origins, Limits(**limits), Clock(clock).source)
    no_site = Path(clock).with_name("no-site")
    no_site.mkdir(exist_ok=True)
    routes = [*online_pages(Path(site)), *rooms.routes] if site else rooms.routes
    server, port = site_server(Path(site or no_site), "127.0.0.1", port, routes, rooms.lifespan)
    ports.send(port)
    server.run()
