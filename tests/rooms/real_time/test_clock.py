"""The room's side of a real-time match, with no server and no pages."""

import pytest
from msgspec import json

from playbench.online.odd_arms import OddArmsOnline
from playbench.rooms.log.entries import TicksSaved
from playbench.rooms.match.pacing import DivergedError
from playbench.rooms.match.real_time import MOST_UNSAVED, TAKE_OVER
from playbench.rooms.match.timekeeper import COUNTDOWN, SILENCE, TIME_TO_LOAD, Timekeeper
from playbench.rooms.protocol import RefusalError
from playbench.rooms.requests import new_room, start
from playbench.rooms.room import Room, rebuild
from playbench.rules.game import Command

GAME = OddArmsOnline()
RATE = GAME.definition.rate


def lobby_of_two():
    lobby = new_room(GAME, {"editions": list(GAME.definition.editions), "nickname": ""}, "host", 0).lobby
    return lobby.joined_by("guest", "", (), may_sit=True)


class Kept:
    """A match of two people, whose clock the process "a" keeps."""

    def __init__(self, **config):
        self.started = start(GAME, lobby_of_two(), 0)
        self.started.config.update(config, seed=1)
        self.room, self.log, self.now = Room(GAME, self.started), [self.started], 0.0
        self.pacing, self.play = self.room.pacing, self.room.pacing.match.play
        self.save()
        self.keeper = Timekeeper(self.pacing, GAME.bots, 0)

    def save(self):
        self.log.append(self.pacing.saving("a", self.now))
        return [batch for batch in self.room.apply(self.log[-1], 0, self.now) if batch]

    def give(self, seat, *commands, tick=0, **more):
        self.keeper.take(seat, {"sent": 7, "tick": tick, "commands": list(commands), **more}, self.now)

    def beat(self, seconds=0.5, present=(0, 1), saves=True):
        self.now += seconds
        for seat in present:
            self.give(seat)
        batch = self.keeper.beat(self.now + 1e-6)
        if saves:
            self.save()
        return batch

    def begun(self):
        self.beat(0)
        self.beat(COUNTDOWN)
        return self

    def rebuilt(self):
        return rebuild({"odd-arms": GAME}, [json.encode(entry) for entry in self.log])


def rows(batch, seat):
    return [row for row in batch["rows"] if row[1] == seat]


def test_the_countdown_waits_for_every_page_but_not_for_ever():
    kept = Kept()
    assert kept.beat(present=[0])["awaited"] == [1]
    assert kept.beat()["startsIn"] == COUNTDOWN
    assert kept.beat(COUNTDOWN + 0.5)["until"] == RATE / 2

    kept = Kept()
    batch = kept.beat(TIME_TO_LOAD, present=[0])
    assert (batch["startsIn"], batch["standIns"]) == (COUNTDOWN, [1])


def test_an_input_gets_the_tick_that_it_asks_for_within_bounds():
    kept = Kept().begun()
    kept.beat(1)
    kept.give(0, ("move", 1, 0), tick=RATE + 5)
    kept.give(0, ("move", 0, 1), tick=0)
    kept.give(1, ("dash", 0, 0), tick=3)
    kept.give(1, ("move", 1, 1), tick=10**9)
    batch = kept.beat(present=())
    assert batch["rows"] == [[0, 1, "dash"], [5, 0, "move", 0, 1], [10, 1, "move", 1, 1]]
    assert [ack[:2] for ack in batch["acks"]] == [(0, 7), (1, 7)]


@pytest.mark.parametrize("commands", [[("fly", 0, 0)], [("move", 1e9, 0)], [("dash", 0, 0)] * 9])
def test_a_senseless_input_is_refused(commands):
    with pytest.raises(RefusalError, match="nonsense"):
        Kept().give(0, *commands)


def test_the_buddy_plays_a_silent_or_hidden_seat_until_its_player_is_back():
    kept = Kept().begun()
    for _ in range(int(2 * SILENCE) - 1):
        assert not kept.beat(present=[0])["rows"]
    batch = kept.beat(present=[0])
    assert batch["standIns"] == [1] and rows(batch, 1) and not rows(batch, 0)
    kept.give(0, away=True)
    batch = kept.beat(present=[1])
    assert batch["standIns"] == [0] and rows(batch, 0) and not rows(batch, 1)
    assert "standIns" not in kept.beat()


def test_the_clock_stops_rather_than_leave_more_than_two_seconds_unsaved():
    kept = Kept().begun()
    for _ in range(20):
        batch = kept.beat(saves=False)
    assert kept.play.tick - kept.rebuilt().pacing.match.play.tick == MOST_UNSAVED * RATE == 120
    assert "awaited" in batch
    kept.save()
    assert kept.beat()["startsIn"] == COUNTDOWN


def test_a_server_that_was_frozen_goes_on_where_it_stood():
    kept = Kept().begun()
    kept.beat(1)
    batch = kept.beat(30, present=())
    assert (batch["until"], batch["awaited"]) == (RATE, [0, 1])


def test_a_match_is_over_only_once_its_end_is_saved():
    kept = Kept(tuning={"arena.duration": 1}).begun()
    assert "digest" not in kept.beat(1, saves=False)
    assert kept.play.outcome == "win" and kept.room.running
    assert kept.save()[0]["digest"] == (RATE, kept.play.digest())
    assert [member.wins for member in kept.room.lobby.members] == [1, 1]
    assert not kept.rebuilt().running


def test_another_process_follows_through_a_gap_and_takes_over_with_nothing_lost():
    kept = Kept().begun()
    other = kept.rebuilt()
    kept.give(0, ("move", 1, 0))
    kept.beat()
    kept.give(1, ("move", 0, 1))
    later = kept.beat(saves=False)
    assert not list(other.pacing.follow(later, "a", kept.now))
    passed_on = [batch for batch in other.apply(kept.log[-1], 0, kept.now) if batch]
    assert [(batch["since"], batch["until"]) for batch in passed_on] == [(0, 30), (30, 60)]
    assert other.pacing.due(other.attendance((), 0, "b")) == kept.now + TAKE_OVER
    kept.log.append(other.pacing.saving("b", kept.now))
    assert kept.rebuilt().pacing.match.play.digest() == kept.play.digest()


def test_a_keeper_that_was_replaced_knows_that_its_ticks_are_void():
    kept = Kept().begun()
    kept.beat(saves=False)
    with pytest.raises(DivergedError):
        list(kept.room.apply(TicksSaved(kept.now, "b", 0, []), 0, kept.now))


@pytest.mark.parametrize(("until", "saved"), [(10**9, []), (-1, []), (10, [[0, 0, "fly"]])])
def test_a_damaged_entry_stops_the_match(until, saved):
    kept = Kept()
    kept.log.append(TicksSaved(0, "a", until, saved))
    assert kept.rebuilt().lobby.stopped


def test_a_party_keeps_its_seats_and_each_players_picks():
    lobby = (
        lobby_of_two()
        .picking(1, {"hero": "snail"})
        .filling(3, "buddy")
        .choosing({"mode": "night", "level": 2})
    )
    again = start(GAME, start(GAME, lobby, 0).lobby, 0)
    play = Room(GAME, again).pacing.match.play
    assert play.config["players"] == ["human", "human", "buddy"]
    assert (play.config["setup"]["level"], play.config["setup"]["friends"][0]["hero"]) == (2, "snail")
    assert play.step([Command("dash", seat=1)])
