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
from playbench.rooms import requests
from playbench.rooms.game import OnlineGame
from playbench.rooms.limits import Limits
from playbench.rooms.lobby import Lobby
from playbench.rooms.log.entries import MatchStarted
from playbench.rooms.requests import start
from playbench.rooms.server.service import RoomService
from playbench.rooms.stores import open_store
from playbench.site.online import online_pages
from playbench.site.serve import site_server
from playbench.token_bucket import Pace

UNLIMITED = Pace(1e9, 1e9)
REDIS = shutil.which("redis-server") or shutil.which("valkey-server")


class Measured:
    def __init__(self, process: "subprocess.Popen[bytes]", port: int) -> None:
        self.port = port
        self._folder = Path(f"/proc/{process.pid}")
        self._process = process

    def kill(self) -> None:
        self._process.kill()
        self._process.wait()

    @property
    def megabytes(self) -> float:
        return int((self._folder / "statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1e6

    @property
    def cpu_seconds(self) -> float:
        user, system = (self._folder / "stat").read_text().rpartition(")")[2].split()[11:13]
        return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


@contextmanager
def room_server(
    store: str, limited: bool = False, site: Path | None = None, port: int = 0, seconds: int = 180
) -> Iterator[Measured]:
    """Unless it is `limited`, one address may bring all its load. A Classic run lasts for `seconds`."""
    with subprocess.Popen(
        [sys.executable, __file__, store, "limited" * limited, str(site or ""), str(port), str(seconds)],
        stdout=subprocess.PIPE,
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


@contextmanager
def two_servers_on_redis(folder: str) -> Iterator[tuple[Measured, Measured, Measured]]:
    """Gives the two, and then Redis."""
    if not REDIS:
        print("  It is skipped: neither redis-server nor valkey-server is installed.")
        raise SystemExit
    with redis_server(folder) as redis:
        address = f"redis://127.0.0.1:{redis.port}"
        with room_server(address) as first, room_server(address) as second:
            yield first, second, redis


def start_sturdy(game: OnlineGame, lobby: Lobby, now: float) -> MatchStarted:
    """Heroes who steer blind then last into the thickest of the fight."""
    started = start(game, lobby, now)
    if lobby.game == "odd-arms":
        started.config["tuning"] = {"body.safe_after_hit": 100, "arena.duration": int(seconds)}
    return started


if __name__ == "__main__":
    store, limited, site, port, seconds = sys.argv[1:]
    limits = Limits(
        sockets=100_000,
        real_time_rooms=1000,
        helpers=100,
        connections=UNLIMITED,
        new_rooms=UNLIMITED,
        starts=UNLIMITED,
    )
    requests.start = start_sturdy
    rooms = RoomService(ONLINE_GAMES, open_store(store), limits=Limits() if limited else limits)
    with TemporaryDirectory() as empty:
        routes = [*(online_pages(Path(site)) if site else ()), *rooms.routes]
        server, _ = site_server(Path(site or empty), "127.0.0.1", int(port), routes, rooms.lifespan)
        print(server.port, flush=True)
        server.run()
