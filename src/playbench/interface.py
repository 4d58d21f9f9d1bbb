"""The public face of a playthrough."""

from collections.abc import Iterable, Mapping, Sequence
from math import isfinite
from os import PathLike, fsdecode
from typing import Any, NoReturn

from playbench.games import bots_of, definition_of, module_of
from playbench.replays import rerun_file, save_replay
from playbench.rules.game import HUMAN, Command, one_of
from playbench.rules.playthrough import Playthrough
from playbench.rules.rerun import DivergenceError
from playbench.tuning import tuning_of
from playbench.user_bots.asking import fork_for_deciding_bot
from playbench.user_bots.bot_file import BotFile, is_bot_file
from playbench.user_bots.players import FilePlayer, ObjectPlayer, recorded_name

PROGRAM = "python"
"""The player of a seat whose commands come from the user's own code."""


class Game:
    """A game in progress, from `start` or `load`."""

    def __init__(self, play: Playthrough[Any], imagined: bool = False) -> None:
        self._play = play
        self._imagined = imagined

    @property
    def outcome(self) -> str | None:
        """None until the game is over."""
        return self._play.outcome

    @property
    def winner(self) -> int | None:
        """The first seat that has won, if any has."""
        game = self._play.game
        return next((seat for seat in range(game.seats) if game.outcome_for([seat]) == "win"), None)

    @property
    def figures(self) -> dict[str, float]:
        """How your seat is doing."""
        return self._play.figures()

    @property
    def seconds(self) -> float:
        return self._play.seconds

    @property
    def seat(self) -> int | None:
        """The seat whose commands count just now, unless it is a bot's or there is none."""
        play = self._play
        free = (seat for seat in (*play.config["seats"], *range(play.game.seats)) if seat not in play.players)
        return None if play.outcome else next(filter(play.game.awaits, free), None)

    def step(self, commands: Iterable[Command] = (), seconds: float = 0.1) -> list[Mapping[str, Any]]:
        """Gives the commands, plays that long (one tick at least), and returns what happened.

        A command is for `seat`, unless it names another that may act now, as `Command("dash", seat=2)` does.
        """
        play = self._play
        if not isfinite(seconds):
            raise ValueError(f"A step takes a finite number of seconds, not {seconds!r}.")
        ticks = round(float(seconds) * play.definition.rate)
        given = [commands] if isinstance(commands, Command) else list(commands)
        if not all(isinstance(command, Command) for command in given):
            raise ValueError(f"A step takes a list of Command, not {given!r:.80}.")
        try:
            events = [*play.step([self._with_seat(command) for command in given]), *play.run(ticks - 1)]
        except (ArithmeticError, LookupError) as error:
            _blame(play.config["tuning"], error)
        return events

    def _with_seat(self, command: Command) -> Command:
        """One that `seat` cannot give may be meant for another of yours, such as one whose tank is out."""
        play = self._play
        if command.seat not in range(play.game.seats):
            raise ValueError(f"The seats are 0 to {play.game.seats - 1}, not {command.seat!r}.")
        if command.seat and play.game.awaits(int(command.seat)):
            return command
        # The game is asked with a stand-in, since the command itself has not been checked yet.
        options = [Command(str(command.name), seat=seat) for seat in (self.seat or 0, *play.config["seats"])]
        return command._replace(seat=next(filter(play.game.accepts, options), options[0]).seat)

    def view(self, seat: int | None = None) -> Mapping[str, Any]:
        """What a player sees: the one on turn, unless another seat is named."""
        play = self._play
        if seat is None:
            seat = play.config["seats"][0] if self.seat is None else self.seat
        if seat not in range(play.game.seats):
            raise ValueError(f"The seats are 0 to {play.game.seats - 1}, not {seat!r}.")
        return play.view(int(seat))

    def digest(self) -> str:
        return self._play.digest()

    def copy(self) -> "Game":
        """It plays on alike, and apart."""
        return Game(self._play.copy(), self._imagined)

    def save(self, file: str | PathLike[str]) -> None:
        """Writes the replay so far."""
        if self._imagined:
            raise ValueError("A game from look_ahead() has a made-up future, so it has no replay.")
        save_replay(self._play, file)


def start(
    game: str,
    seed: int = 1,
    setup: Mapping[str, Any] | None = None,
    *,
    players: Sequence[object] = (),
    tuning: Mapping[str, float] | None = None,
    edition: str | None = None,
) -> Game:
    """Each seat's player is "python", a built-in bot's name, a bot file or a bot. `tuning` is as `--set`.

    It plays the newest edition of the rules, unless another is named.
    """
    definition, bots = definition_of(game), bots_of(game)
    names = [_name_of(player, bots) for player in players]
    changes = tuning_of(definition, (tuning or {}).items())
    config = {"seed": seed, "setup": setup, "players": [*map(recorded_name, names)], "tuning": changes}
    try:
        play = Playthrough(definition, {**config, "edition": edition}, bots)
    except (ArithmeticError, LookupError) as error:
        _blame(changes, error)
    for name in setup or ():
        one_of(play.config["setup"], name, "choice")
    _by_program(play)
    for seat, (player, name) in enumerate(zip(players, names, strict=True)):
        if is_bot_file(name):
            play.give_seat(seat, FilePlayer(BotFile(name), play, seat))
        elif not isinstance(player, str):
            play.give_seat(seat, ObjectPlayer(player, play, seat))
    play.config["seats"] = [seat for seat in play.config["seats"] if seat not in play.players] or play.config[
        "seats"
    ]
    return Game(play)


def look_ahead() -> Game:
    """Inside decide: a copy of the game to try commands on, with step(commands). Its luck is its own."""
    return Game(fork_for_deciding_bot(), imagined=True)


def load(file: str | PathLike[str]) -> Game:
    """The game as it stood when it was saved. One that was not over plays on."""
    rerun = rerun_file(file, with_bots=True)
    rerun.verify()
    return Game(rerun.play if rerun.play.outcome else _by_program(rerun.play))


def verify(file: str | PathLike[str]) -> bool:
    """Whether a replay reaches the result that it claims. A file that is no replay raises ReplayError."""
    try:
        rerun_file(file).verify()
    except DivergenceError:
        return False
    return True


def landing(
    view: Mapping[str, Any], bearing: float, elevation: float, power: float, wind: bool = False
) -> Sequence[float]:
    """The x, y and z where your tank's shot would land. It allows for the wind only with wind=True."""
    shot = map(float, (bearing, elevation, power))
    spot: Sequence[float] = module_of("rules", "crazy-tanks").landing(view, *shot, bool(wind))
    return spot


def _name_of(player: object, bots: Iterable[str]) -> str:
    if not isinstance(player, str | PathLike):
        if isinstance(player, type) or not callable(getattr(player, "decide", None)):
            raise ValueError(f"A bot is an object with a method decide, such as Bot(), not {player!r:.60}.")
        return PROGRAM
    name = fsdecode(player)
    return name if is_bot_file(name) else one_of([PROGRAM, *bots], name, "player")


def _blame(tuning: Mapping[str, float], error: Exception) -> NoReturn:
    """A number such as a zero can break rules that were not made for it."""
    if not tuning:
        raise error
    raise ValueError(f"The rules cannot play with the numbers {dict(tuning)}: {error}") from error


def _by_program(play: Playthrough[Any]) -> Playthrough[Any]:
    """Marks the seats that a program plays, so that its result is never taken for a person's."""
    players = play.config["players"]
    play.config["seats"] = [seat for seat in range(len(players)) if seat not in play.players] or [0]
    play.config["players"] = [PROGRAM if player == HUMAN else player for player in players]
    return play
