import asyncio
import resource
from argparse import ArgumentParser
from collections.abc import Awaitable, Iterable, Sequence
from tempfile import TemporaryDirectory
from time import perf_counter, process_time
from typing import NamedTuple

from .servers import Measured, room_server, two_servers_on_redis
from .tables import Person, Table, Tally, percentiles

RAMP = 12
"""Seconds over which the tables begin, about one turn, so that they do not all fire together."""
MEASURED = 8
SETTLING = 60
"""The longest wait for the last moves to arrive."""


class Span(NamedTuple):
    title: str
    began: float
    ended: float
    shots: int
    cpu_seconds: dict[str, float]


async def in_batches(jobs: Iterable[Awaitable[object]], at_once: int) -> None:
    permits = asyncio.Semaphore(at_once)

    async def run(job: Awaitable[object]) -> None:
        async with permits:
            await job

    await asyncio.gather(*map(run, jobs))


class Load:
    def __init__(self, matches: int, servers: Sequence[Measured], redis: Measured | None = None) -> None:
        self._tally = Tally()
        self._first = servers[0]
        self._ports = [server.port for server in servers]
        self._processes = {f"server {number}": server for number, server in enumerate(servers, 1)}
        self._processes |= {"Redis": redis} if redis else {}
        self._tables = [Table(number, self._tally) for number in range(matches)]
        self._idle: list[Person] = []
        self._spans: list[Span] = []

    async def begin(self) -> None:
        await Table(0, Tally()).start(self._ports)
        matches, before, began = len(self._tables), self._first.megabytes, perf_counter()
        await in_batches((table.start(self._ports) for table in self._tables), 4)
        each = (self._first.megabytes - before) / matches
        print(f"  {matches} matches begun in {perf_counter() - began:.0f} s. Each, at rest: {each:.2f} MB")
        turns = (table.play(RAMP * number / matches) for number, table in enumerate(self._tables))
        self._playing = asyncio.gather(*turns)
        await asyncio.sleep(RAMP)

    async def measure(self, title: str, meanwhile: Awaitable[object] | None = None) -> None:
        began, shots, before = perf_counter(), self._tally.shots, self._cpu_seconds()
        await (meanwhile or asyncio.sleep(MEASURED))
        used = {name: seconds - before[name] for name, seconds in self._cpu_seconds().items()}
        self._spans.append(Span(title, began, perf_counter(), self._tally.shots - shots, used))

    async def make_islands(self) -> None:
        """One after another, without a break."""
        until = perf_counter() + MEASURED / 2
        while perf_counter() < until:
            await Table(0, Tally()).start(self._ports)

    async def open_idle_rooms(self) -> None:
        before = self._first.megabytes
        self._idle = [Person(Tally()) for _ in range(10 * len(self._tables))]
        await in_batches((person.join(self._ports[0]) for person in self._idle), 8)
        each = (self._first.megabytes - before) / len(self._idle)
        print(f"  {len(self._idle):,} more rooms, in each of which a host waits. Each: {each:.3f} MB")

    async def end(self) -> None:
        if self._playing.done():
            self._playing.result()
        self._playing.cancel()
        await asyncio.gather(self._playing, return_exceptions=True)
        tally, until = self._tally, perf_counter() + SETTLING
        while tally.arrived < tally.sent and perf_counter() < until:
            await asyncio.sleep(0.1)
        for span in self._spans:
            self._report(span)
        print(f"  {tally.sent:,} commands sent, {tally.sent - tally.arrived} lost")

    def _cpu_seconds(self) -> dict[str, float]:
        return {**{name: one.cpu_seconds for name, one in self._processes.items()}, "players": process_time()}

    def _report(self, span: Span) -> None:
        seconds = span.ended - span.began
        delays = [delay for sent, delay in self._tally.delays if span.began <= sent < span.ended]
        moves = sum(span.began <= sent + delay < span.ended for sent, delay in self._tally.delays)
        if not (delays and moves):
            print(f"  {span.title}: no move got through. The machine is too busy.")
            return
        print(f"  {span.title}: {percentiles(delays)}")
        print(f"    {moves / seconds:.0f} moves and {span.shots / seconds:.1f} shots a second")
        for name, cpu in span.cpu_seconds.items():
            print(f"    CPU of {name}: {cpu / seconds:.0%} of a core, {1000 * cpu / moves:.2f} ms a move")


async def on_sqlite(matches: int, folder: str) -> None:
    print("One process, SQLite")
    with room_server(f"{folder}/rooms.sqlite") as server:
        load = Load(matches, [server])
        await load.begin()
        await load.measure("Playing")
        await load.measure("While islands are made", load.make_islands())
        await load.open_idle_rooms()
        await load.measure("Beside the idle rooms")
        await load.end()


async def on_redis(matches: int, folder: str) -> None:
    print("Two processes, Redis, with each match's players on different ones")
    with two_servers_on_redis(folder) as (first, second, redis):
        load = Load(matches, [first, second], redis)
        await load.begin()
        await load.measure("Playing")
        await load.end()


RUNS = {"sqlite": on_sqlite, "redis": on_redis}
parser = ArgumentParser()
parser.add_argument("--store", choices=RUNS)
parser.add_argument("--matches", type=int, default=200)
asked = parser.parse_args()
_, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 10_240), most_files))
for store in [asked.store] if asked.store else RUNS:
    with TemporaryDirectory() as temporary:
        asyncio.run(RUNS[store](asked.matches, temporary))
