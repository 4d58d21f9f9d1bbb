"""Real servers on loopback, whose clock the tests move by hand. Run as a program, this file is one."""

import json
import mmap
import struct
import subprocess
import sys
import time
from pathlib import Path

from playbench.rooms import lobby
from playbench.rooms.limits import Limits
from playbench.rooms.places import open_store
from playbench.rooms.service import RoomService
from playbench.site.online import online_page
from playbench.site.serve import site_server
from playbench.token_bucket import Pace


class Clock:
    """A time that processes share through a file."""

    def __init__(self, file):
        self.file = Path(file)
        if not self.file.exists():
            self.file.write_bytes(struct.pack("d", time.time()))
        with self.file.open("r+b") as stream:
            self._time = memoryview(mmap.mmap(stream.fileno(), 0)).cast("d")

    def __call__(self):
        return self._time[0]

    def advance(self, seconds):
        self._time[0] += seconds


class RoomServer:
    def __init__(self, folder, store, clock, site=None, origins=(), **limits):
        self.clock, self.port = clock, 0
        self.log = folder / f"server-{id(self)}.log"
        self._options = {"store": store, "clock": str(clock.file), "origins": origins, "limits": limits}
        self._options["site"] = site and str(site)
        self.start()

    def start(self):
        """On the port that it had, if it is started again."""
        command = [sys.executable, __file__, json.dumps({**self._options, "port": self.port})]
        with self.log.open("a") as log:
            self._process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=log)
        with self._process.stdout as printed:
            port = printed.readline()
        assert port, self.log.read_text()
        self.port = int(port)

    def kill(self):
        self._process.kill()
        self._process.wait()

    def stop(self):
        self._process.terminate()
        self._process.wait()
        assert "Traceback" not in self.log.read_text()


def serve(store, clock, site, origins, limits, port):

    lobby.SEEDS = 1  # Every run then plays on the same islands.
    limits = {name: Pace(*limit) if isinstance(limit, list) else limit for name, limit in limits.items()}
    rooms = RoomService(open_store(store), origins, Limits(**limits), Clock(clock))
    no_site = Path(clock).with_name("no-site")
    no_site.mkdir(exist_ok=True)
    routes = [online_page(Path(site)), *rooms.routes] if site else rooms.routes
    server, port = site_server(Path(site or no_site), "127.0.0.1", port, routes, rooms.lifespan)
    print(port, flush=True)
    server.run()


if __name__ == "__main__":
    serve(**json.loads(sys.argv[1]))
