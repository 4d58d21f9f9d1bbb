"""The one loop: it asks the players, steps the game and keeps the record."""

from collections.abc import Iterable, Mapping, Sequence
from copy import copy
from typing import Generic, Self

from playbench.rules.config import open_game
from playbench.rules.copying import copied
from playbench.rules.digest import digest
from playbench.rules.game import Command, G, GameDefinition, Plain, Player, PlayerMaker
from playbench.rules.replay import (
    CHECKPOINT_SECONDS,
    FORMAT,
    VERSION,
    Replay,
    Result,
    Script,
    exact,
    rows_of,
    seal_of,
)
from playbench.rules.rng import Rng


class Playthrough(Generic[G]):
    def __init__(
        self, definition: GameDefinition[G], config: Plain, bots: Mapping[str, PlayerMaker] | None = None
    ) -> None:
        """A seat whose player is named in `bots` plays itself. The others' commands come through `step`."""
        self.definition = definition
        self.config, self.edition, self.game = open_game(definition, config)
        self.tick = 0
        self.record: list[tuple[int, Command]] = []
        self.checkpoints: list[str] = []
        self.slowed = False
        """Whether a person has played any of it below full speed. The rules play alike."""
        self._checkpoint_ticks = CHECKPOINT_SECONDS * definition.rate
        self.players: dict[int, Player] = {}
        self._asks_at: dict[int, int] = {}
        for seat, name in enumerate(self.config["players"]):
            if bots and name in bots:
                self.seat(seat, bots[name])

    def seat(self, seat: int, maker: PlayerMaker) -> None:
        """Gives a seat to a bot, at any time. Deleting it from `players` gives the seat back."""
        self.give_seat(seat, maker(self.edition, Rng(self.config["seed"], f"player-{seat}")))

    def give_seat(self, seat: int, player: Player) -> None:
        self.players[seat] = player
        self._asks_at[seat] = self.tick

    @property
    def outcome(self) -> str | None:
        """As the config's own seats see it."""
        return self.game.outcome_for(self.config["seats"])

    @property
    def seconds(self) -> float:
        return self.tick / self.definition.rate

    @property
    def waiting(self) -> bool:
        """Nothing will happen until a command comes from outside."""
        game = self.game
        if not game.resting:
            return False
        if game.one_answers_for_all:
            return len(self.players) < game.seats
        return not any(map(game.awaits, self.players))

    def step(self, commands: Iterable[Command] = ()) -> Sequence[Plain]:
        """Plays one tick, and returns its events. A senseless command raises ValueError instead."""
        if self.game.outcome:
            return ()
        if not commands:
            return self._play(self._ask_players())
        given = [exact(self.definition, command) for command in commands]
        return self._play([each for each in given if each.seat not in self.players] + self._ask_players())

    def replay_tick(self, script: Script) -> Sequence[Plain]:
        """Plays one tick as it was recorded. Bots are shown it too, so they remember what they had learnt."""
        if self.game.outcome:
            return ()
        if self.players:
            self._ask_players()
        return self._play(script.get(self.tick, ()))

    def run(self, ticks: int, script: Script | None = None, to_an_event: bool = False) -> list[Plain]:
        """Plays up to so many ticks, as they were recorded if there is a script. Returns their events."""
        events: list[Plain] = []
        for _ in range(ticks):
            if self.game.outcome or (to_an_event and events):
                break
            if told := self.step() if script is None else self.replay_tick(script):
                events += told
        return events

    def view(self, seat: int) -> Plain:
        return self.definition.view(self.game, seat)

    def digest(self) -> str:
        return digest(self.definition.state(self.game))

    def figures(self) -> dict[str, float]:
        return dict(self.definition.figures(self.game, self.config["seats"][0]))

    def result(self) -> Result:
        return {
            "ticks": self.tick,
            "outcome": self.outcome,
            "digest": self.digest(),
            "figures": self.figures(),
        }

    def replay(self) -> Replay:
        """The game so far, which need not be over."""
        return {
            "format": FORMAT,
            "version": VERSION,
            **self.config,
            "slowed": self.slowed,
            "result": self.result(),
            "proof": {"checkpoints": self.checkpoints[:], "seal": seal_of(self.config, self.slowed)},
            "commands": list(rows_of(self.record)),
        }

    def copy(self) -> Self:
        """It plays on alike, and apart."""
        twin = copy(self)
        # A player that holds this playthrough gets the twin in its place.
        twin.game, twin.players = copied((self.game, self.players), {id(self): twin})
        twin.record, twin.checkpoints = self.record[:], self.checkpoints[:]
        twin._asks_at = dict(self._asks_at)
        return twin

    def fork(self, seed: int, own_seat: int, bots: Mapping[str, PlayerMaker]) -> Self:
        """A copy for one seat to look ahead on. It has another future, no past, and rivals seated afresh."""
        twin = copy(self)
        twin.config = {**self.config, "seed": seed, "seats": [own_seat]}
        twin.game = copied(self.game, {})
        twin.record, twin.checkpoints, twin.players, twin._asks_at = [], [], {}, {}
        for part in self.definition.state(twin.game):
            if isinstance(part, Rng):
                part.restart(seed)
        twin.game.redraw_future()
        twin.game.forget_secrets(own_seat)
        for seat, name in enumerate(self.config["players"]):
            if name in bots and seat != own_seat:
                twin.seat(seat, bots[name])
        return twin

    def _ask_players(self) -> list[Command]:
        commands = []
        for seat, player in self.players.items():
            if self._asks_at[seat] <= self.tick and self.game.awaits(seat):
                for command in player.decide(self.view(seat)):
                    commands.append(exact(self.definition, (*command[:3], seat)))
                self._asks_at[seat] = self.tick + player.interval
        return commands

    def _play(self, commands: Sequence[Command]) -> Sequence[Plain]:
        obeyed = self._recorded(commands) if commands else ()
        self.tick += 1
        events = self.game.step(obeyed)
        if not self.tick % self._checkpoint_ticks:
            self.checkpoints.append(self.digest())
        return events

    def _recorded(self, commands: Sequence[Command]) -> Sequence[Command]:
        """Those that count, which join the record."""
        obeyed: list[Command] = []
        for command in commands:
            if not self.game.accepts(command):
                continue
            repeats = obeyed and (obeyed[-1].name, obeyed[-1].seat) == (command.name, command.seat)
            if repeats and command.name in self.definition.held:
                obeyed.pop()
            obeyed.append(command)
        self.record += [(self.tick, command) for command in obeyed]
        return obeyed
