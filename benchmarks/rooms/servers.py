"""Room servers to measure. Run as a program, this file is one."""

import os
import shutil
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from playbench.online import ONLINE_GAMES
from playbench.rooms.limits import Limits
from playbench.rooms.server.service import RoomService
from playbench.rooms.stores import open_store
from playbench.site.serve import site_server
from playbench.token_bucket import Pace

UNLIMITED = Pace(1e9, 1e9)
REDIS = shutil.which("redis-server") or shutil.which("valkey-server")


class Measured:
    def __init__(self, process: "subprocess.Popen[bytes]", port: int) -> None:
        self.port = port
        self._folder = Path(f"/proc/{process.pid}")

    @property
    def megabytes(self) -> float:
        return int((self._folder / "statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1e6

    @property
    def cpu_seconds(self) -> float:
        user, system = (self._folder / "stat").read_text().rpartition(")")[2].split()[11:13]
        return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


@contextmanager
def room_server(store: str, limited: bool = False) -> Iterator[Measured]:
    """Unless it is `limited`, one address may bring all of its load."""
    with subprocess.Popen(
        [sys.executable, __file__, store, *["--limited"] * limited], stdout=subprocess.PIPE
    ) as process:
        try:
            assert process.stdout
            yield Measured(process, int(process.stdout.readline()))
        finally:
            process.terminate()


@contextmanager
def redis_server(folder: str) -> Iterator[Measured]:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    options = ["--bind", "127.0.0.1", "--port", str(port), "--dir", folder, "--appendonly", "yes"]
    with subprocess.Popen([str(REDIS), *options], stdout=subprocess.DEVNULL) as process:
        try:
            while process.poll() is None:
                with socket.socket() as probe:
                    if not probe.connect_ex(("127.0.0.1", port)):
                        break
                time.sleep(0.05)
            yield Measured(process, port)
        finally:
            process.terminate()


if __name__ == "__main__":
    limits = Limits(
        sockets=100_000, helpers=100, connections=UNLIMITED, new_rooms=UNLIMITED, starts=UNLIMITED
    )
    rooms = RoomService(ONLINE_GAMES, open_store(sys.argv[1]), limits=Limits() if sys.argv[2:] else limits)
    with TemporaryDirectory() as site:
        server, port = site_server(Path(site), "127.0.0.1", 0, rooms.routes, rooms.lifespan)
        print(port, flush=True)
        server.run()
