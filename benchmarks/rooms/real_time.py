"""Parties of four play ODD ARMS beside matches of Crazy Tanks, with heroes who cannot fall."""

import asyncio
from argparse import ArgumentParser
from collections.abc import Sequence
from contextlib import suppress
from tempfile import TemporaryDirectory
from time import perf_counter, process_time

from websockets.exceptions import ConnectionClosed

from playbench.rules.odd_arms import DEFINITION

from .parties import Party, PartyTally
from .servers import Measured, room_server, two_servers_on_redis
from .tables import Table, Tally, percentiles

FRAME = 1 / 60
SPAN = 30
"""Seconds."""


class DoneError(Exception):
    """Ends a run's tasks."""


class MixedLoad:
    def __init__(self, processes: dict[str, Measured], tasks: asyncio.TaskGroup) -> None:
        self._processes, self._tasks = processes, tasks
        self._tally, self._tank_tally = PartyTally(), Tally()
        self._parties = [Party(number, self._tally) for number in range(asked.parties)]
        self._heroes = [hero for party in self._parties for hero in party.heroes]

    async def begin(self, ports: Sequence[int]) -> None:
        """The tanks stay on the last process."""
        for number in range(asked.matches):
            table = Table(number, self._tank_tally)
            await table.start([ports[-1]])
            self._tasks.create_task(table.play(number % 12))
        self._tasks.create_task(self._draw())
        for party in self._parties:
            await party.start(list(ports), self._tasks)
        while not all(hero.horizon for hero in self._heroes):
            await asyncio.sleep(0.1)

    async def measure(self, seconds: float) -> None:
        began, cpu, received = perf_counter(), self._cpu_seconds(), [hero.received for hero in self._heroes]
        reached = self._reached()
        await asyncio.sleep(seconds)
        ended = perf_counter()
        seconds = ended - began
        print(f"  Seconds {reached:.0f} to {self._reached():.0f} of the runs")
        for title, delays in (("Inputs", self._tally.delays), ("Tanks' moves", self._tank_tally.delays)):
            timed = [delay for sent, delay in delays if began <= sent < ended]
            print(f"    {title}: {len(timed) / seconds:.0f} a second; {percentiles(timed)}")
        most = max(hero.received - before for hero, before in zip(self._heroes, received, strict=True))
        used = (f"{name} {(now - cpu[name]) / seconds:.0%}" for name, now in self._cpu_seconds().items())
        print(f"    At most {most / seconds / 1000:.1f} KB a second to a page. Of a core: {', '.join(used)}")

    async def kill(self, name: str) -> None:
        for hero in self._heroes:
            hero.longest_pause = 0
        self._processes.pop(name).kill()
        killed = perf_counter()
        while not all(hero.heard_at > killed + 2 for hero in self._heroes):
            await asyncio.sleep(0.1)
        pause, lost = max(hero.longest_pause for hero in self._heroes), self._tally.lost_ticks
        print(f"  With {name} killed, every run goes on after at most {pause:.1f} s, countdown included.")
        print(f"    The most that a page takes back is {lost / DEFINITION.rate:.2f} s.")

    async def _draw(self) -> None:
        """A quarter of the pages at a time."""
        while True:
            for quarter in range(4):
                due = perf_counter() + FRAME / 4
                for hero in self._heroes[quarter::4]:
                    with suppress(ConnectionClosed):
                        await hero.frame()
                await asyncio.sleep(due - perf_counter())

    def _reached(self) -> float:
        return max(hero.horizon for hero in self._heroes) / DEFINITION.rate

    def _cpu_seconds(self) -> dict[str, float]:
        return {**{name: one.cpu_seconds for name, one in self._processes.items()}, "players": process_time()}


async def on_sqlite(folder: str) -> None:
    print("One process, SQLite")
    with room_server(f"{folder}/rooms.sqlite") as server:
        async with asyncio.TaskGroup() as tasks:
            load = MixedLoad({"server": server}, tasks)
            await load.begin([server.port])
            for _ in range(asked.spans):
                await load.measure(SPAN)
            raise DoneError


async def on_redis(folder: str) -> None:
    print("Two processes, Redis, with two of each party on each")
    with two_servers_on_redis(folder) as (first, second, redis):
        async with asyncio.TaskGroup() as tasks:
            load = MixedLoad({"server 1": first, "server 2": second, "Redis": redis}, tasks)
            await load.begin([first.port, second.port])
            await load.measure(SPAN)
            await load.kill("server 1")
            await load.measure(SPAN / 2)
            raise DoneError


RUNS = {"sqlite": on_sqlite, "redis": on_redis}
parser = ArgumentParser(description=__doc__)
parser.add_argument("--store", choices=RUNS)
parser.add_argument("--parties", type=int, default=25)
parser.add_argument("--matches", type=int, default=50)
parser.add_argument("--spans", type=int, default=5, help=f"of {SPAN} s each, on SQLite")
asked = parser.parse_args()
for store in [asked.store] if asked.store else RUNS:
    with TemporaryDirectory() as temporary:
        try:
            asyncio.run(RUNS[store](temporary))
        except* DoneError:
            pass
