"""Reads the entries of release 0.1, which have no `version`, and are all of Crazy Tanks."""

from typing import Any

from msgspec import convert

from playbench.rooms.log.entries import Entry

COLOURS = {"jade": "green", "ember": "red", "bolt": "violet"}
LATER_CHOICES = {"turns": "alternate", "teams": 0, "roundTimer": 20}


def upgraded(old: dict[str, Any]) -> Entry:
    """Raises KeyError, TypeError or msgspec's ValidationError for a damaged one."""
    new: dict[str, Any]
    match old["kind"]:
        case "opened":
            new = {"kind": "lobby", "lobby": _lobby(old["lobby"])}
        case "started":
            new = {"kind": "start", "lobby": _lobby(old["lobby"]), "config": old["opening"]}
        case "arranged":
            lobby = _lobby(old["lobby"])
            new = {"kind": "change", "members": lobby.pop("members"), "lobby": lobby}
        case "played":
            new = {**old, "kind": "ticks"}
        case "returned":
            new = {"kind": "stand-in", "seat": old["seat"], "standing_in": False}
        case kind:
            raise KeyError(kind)
    entry: Entry = convert({**new, "at": old["at"]}, Entry)
    return entry


def _lobby(old: dict[str, Any]) -> dict[str, Any]:
    slots = [
        {**chair, "picks": {"tank": chair["tank"], "colour": COLOURS[chair["tank"]], "team": str(index)}}
        for index, chair in enumerate(old["chairs"])
    ]
    return {**old, "game": "crazy-tanks", "slots": slots, "choices": {**LATER_CHOICES, **old["choices"]}}
