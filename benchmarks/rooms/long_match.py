"""Stores a match of nearly two hours, in which two people drag a slider and pass every two seconds."""

import asyncio
from time import time

from msgspec import json

from playbench.online.crazy_tanks import CrazyTanksOnline
from playbench.rooms.lobby import Lobby, Slot
from playbench.rooms.log.entries import Entry, TicksPlayed
from playbench.rooms.protocol import Choices
from playbench.rooms.requests import start
from playbench.rooms.stores import open_store
from playbench.rooms.stores.base import Append
from playbench.rules.replay import Row

TURNS, MOVES, TICKS = 3500, 4, 60


def long_log(key: str) -> list[Entry]:
    game, began = CrazyTanksOnline(), time() - 7200
    slots = tuple(map(Slot, game.slots("first")))
    choices: Choices = {"island": "any", "rules": "classic", "turns": "alternate", "teams": 0, "timer": 0}
    lobby = Lobby(game.definition.name, "first", choices, slots)
    log: list[Entry] = [start(game, lobby.joined_by(key, "", (), True).joined_by("", "", (), True), began)]
    tick = 0
    for turn in range(TURNS):
        for move in range(1, MOVES + 1):
            rows: list[Row] = [[3, turn % 2, "elevation", 10.25 * move + step, 100.25] for step in range(15)]
            rows += [[14, turn % 2, "pass"]] * (move == MOVES)
            tick += TICKS
            log.append(TicksPlayed(began + tick / game.definition.rate, "player", tick, rows))
        tick += 1  # In which the turn ends.
    return log


async def store_long_match(file: str, code: str, key: str) -> None:
    store, log = open_store(file), long_log(key)
    chores = asyncio.create_task(store.run())
    texts = [b"", *map(json.encode, log)]
    appends = (Append(at + 1, texts[at + 1], one.whole, texts[at], one.at) for at, one in enumerate(log))
    assert all(await asyncio.gather(*(store.append(code, append) for append in appends)))
    chores.cancel()
    await asyncio.wait([chores])
