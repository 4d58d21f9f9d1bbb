"""Rooms with no server, and their logs."""

from msgspec import json
from msgspec.structs import replace

from playbench.online.crazy_tanks import CrazyTanksOnline
from playbench.rooms.requests import new_room, start
from playbench.rooms.room import Room, rebuild

TANKS = CrazyTanksOnline()


def started(at=0.0, **config):
    """The entry that starts a match between two people."""
    lobby = new_room(TANKS, {"editions": ["first"], "nickname": "Host"}, "host", at).lobby
    entry = start(TANKS, lobby.joined_by("guest", "Guest", (), may_sit=True), at)
    return replace(entry, config={**entry.config, "seed": 5, **config})


def duel(**config):
    return Room(TANKS, started(**config))


def room_of(*entries):
    """Each is an entry, or what a store holds in the place of one."""
    return rebuild(
        {"crazy-tanks": TANKS}, [one if type(one) is bytes else json.encode(one) for one in entries]
    )
