"""What a client within the limits costs another room at its address: `python -m benchmarks.rooms.greedy`."""

import asyncio
from collections.abc import Awaitable
from hashlib import sha256
from tempfile import TemporaryDirectory
from time import perf_counter

from websockets.asyncio.client import connect

from .long_match import store_long_match
from .servers import Measured, room_server
from .tables import Person, Table, Tally, hello

ROOMS, REJOINS = 90, 300
CODE, SECRET = "BCDFGH", "1" * 32
SETTLING = 5
"""Seconds for which the other room is measured after a burst."""


async def beside_another_room(title: str, server: Measured, burst: Awaitable[object]) -> None:
    """The other room's match is started half a second into the burst, and then passes turn after turn."""

    async def take_turns() -> None:
        table = Table(0, Tally())
        await asyncio.sleep(0.5)
        began = perf_counter()
        await table.start([server.port])
        waits.append(perf_counter() - began)
        while True:
            person = (table.host, table.guest)[table.host.room["turn"]["seat"]]
            await asyncio.sleep(0.1)
            began, move = perf_counter(), {"since": person.tick, "until": person.tick + 1}
            await person.send("move", match=person.match, rows=[[0, person.seat, "pass"]], **move)
            await table.host.next_state()
            waits.append(perf_counter() - began)
            memory.append(server.megabytes)

    waits: list[float] = []
    memory, cpu, began = [server.megabytes], server.cpu_seconds, perf_counter()
    other = asyncio.create_task(take_turns())
    await burst
    seconds = perf_counter() - began
    await asyncio.sleep(SETTLING)
    other.cancel()
    start, *turns = waits
    cpu, grown = server.cpu_seconds - cpu, max(memory) - memory[0]
    print(f"{title}: {seconds:.1f} s, {cpu:.1f} s of CPU, {grown:.0f} MB more memory")
    print(
        f"  The other room: {1000 * start:.0f} ms to start, and at most {1000 * max(turns):.0f} ms for a turn"
    )


async def host_against_ais(port: int) -> Person:
    """A watcher keeps the match going once its host has left."""
    host = await Person(Tally()).join(port)
    for slot in (1, 2):
        await host.send("fill", slot=slot, bot="hard")
        await host.next_state()
    watchers.append(await Person(Tally()).join(port, host.code))
    return host


async def start(host: Person) -> None:
    await host.send("start")
    while "turn" not in host.room:
        await host.next_state()


async def rejoin_without_reading(port: int) -> None:
    for _ in range(REJOINS):
        socket = await connect(f"ws://127.0.0.1:{port}/rooms", proxy=None, max_size=None, ping_interval=None)
        socket.transport.pause_reading()
        await socket.send(hello(CODE, SECRET), text=True)
        sockets.append(socket.transport)
        await asyncio.sleep(0.01)


async def main(folder: str) -> None:
    await store_long_match(f"{folder}/rooms.sqlite", CODE, sha256(SECRET.encode()).hexdigest())
    with room_server(f"{folder}/rooms.sqlite", limited=True) as server:
        await Table(0, Tally()).start([server.port])
        hosts = [await host_against_ais(server.port) for _ in range(ROOMS)]
        await beside_another_room(f"{ROOMS} starts", server, asyncio.gather(*map(start, hosts)))
        leaving = asyncio.gather(*(host.send("leave") for host in hosts))
        await beside_another_room(f"{ROOMS} leaves", server, leaving)
        await asyncio.gather(*(watcher.socket.close() for watcher in watchers))
        rejoining = Person(Tally()).join(server.port, CODE, SECRET)
        await beside_another_room("A cold rejoin of a two-hour match", server, rejoining)
        await beside_another_room(f"{REJOINS} rejoins of it", server, rejoin_without_reading(server.port))
        for socket in sockets:
            socket.abort()


watchers: list[Person] = []
sockets: list[asyncio.Transport] = []
with TemporaryDirectory() as temporary:
    asyncio.run(main(temporary))
