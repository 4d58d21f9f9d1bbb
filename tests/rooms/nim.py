"""A tiny made-up game: players take one to three matches from a heap, and whoever takes the last wins."""

from dataclasses import dataclass
from types import MappingProxyType

from playbench.rooms.game import OnlineGame
from playbench.rooms.match.turns import InTurns
from playbench.rules.game import Command, Game, GameDefinition, Snapshot
from playbench.rules.tables import Table


class Nim(Game):
    def __init__(self, setup, _edition, _rng):
        self.heap, self.hats, self.turn = int(setup["heap"]), setup["hats"], 0

    @property
    def seats(self):
        return len(self.hats)

    @property
    def resting(self):
        return True

    def awaits(self, seat):
        return seat == self.turn

    def outcome_for(self, seats):
        return self.outcome and ("win" if self.turn in seats else "loss")

    def step(self, commands):
        if not commands:
            return ()
        self.heap -= min(max(1, int(commands[0].x)), 3, self.heap)
        if not self.heap:
            self.outcome = "win"
            return ()
        self.turn = (self.turn + 1) % self.seats
        return [{"kind": "next"}]


class Greedy:
    interval = 1

    def __init__(self, _edition, _rng):
        pass

    def decide(self, _view):
        return [Command("take", 3)]


class Broken(Greedy):
    def decide(self, _view):
        raise ZeroDivisionError


class Encoder:
    def encode(self, game, events):
        return Snapshot(view(game), {}, events)


@dataclass(frozen=True)
class Edition(Table):
    pass


def view(game, *_):
    return {"heap": game.heap}


def state(game):
    yield game.heap, game.turn


def as_given(value, *_):
    return value


def nothing(*_):
    return {}


class NimTurns(InTurns):
    pass_command = "take"
    turn_event = "next"
    stand_in = "greedy"


class NimOnline(OnlineGame):
    definition = GameDefinition(
        name="nim",
        rate=4,
        longest=600,
        editions={"only": Edition()},
        commands=("take",),
        validate_setup=as_given,
        start=Nim,
        state=state,
        view=view,
        encoder=Encoder,
        catalogue=nothing,
        figures=nothing,
    )
    bots = MappingProxyType({"greedy": Greedy, "broken": Broken})
    pacing = NimTurns

    def options(self, _edition):
        return {"heap": ["21", "9"]}

    def slots(self, _edition):
        return [{"hat": "cap"}] * 4

    def setup(self, choices, seats):
        return {"heap": choices["heap"], "hats": [picks["hat"] for picks in seats]}
