"""A volley's pacing, with no server."""

import pytest
from msgspec.structs import replace

from playbench.bots.crazy_tanks import BOTS
from playbench.rooms.log.entries import MovesSealed, StandInSet
from playbench.rooms.requests import start
from tests.rooms.logs import TANKS, room_of, started

DRIVE = MovesSealed(1, "player", [0], 0, 200, [[0, 0, "drive", 1], [150, 0, "bearing", 123]], [])


def volley():
    entry = start(TANKS, started().lobby.choosing({"turns": "volley"}), 0)
    lobby = replace(entry.lobby, matches=1)
    return replace(entry, lobby=lobby, config={**entry.config, "seed": 5})


def views_of_a_stand_in(*entries):
    views = []

    def spy(edition, rng):
        bot = BOTS["easy"](edition, rng)

        class Spy:
            interval = 10

            def decide(self, view):
                views.append(view)
                return bot.decide(view)

        return Spy()

    room = room_of(volley(), *entries, StandInSet(2, 1, standing_in=True))
    list(room.running.play_due({room.running.stand_in: spy}, room.attendance([1], 0), 2))
    return views


def test_a_bot_that_plays_after_a_person_is_shown_nothing_of_their_moves():
    assert views_of_a_stand_in(DRIVE) == views_of_a_stand_in() != []


@pytest.mark.parametrize(
    "wrong",
    [{"since": 1}, {"until": 150}, {"until": 10**12}, {"seats": [7]}, {"seats": []}, {"ready": [1]}],
    ids=str,
)
def test_a_sealed_entry_that_no_room_would_write_stops_its_match(wrong):
    assert room_of(volley(), DRIVE).running
    assert room_of(volley(), replace(DRIVE, **wrong)).lobby.stopped
