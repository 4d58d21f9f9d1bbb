"""AI tanks fight each other. The outcome is that of the seat that `--bot` plays."""

from collections import Counter
from collections.abc import Sequence
from statistics import median

from rich.table import Table

from playbench.bots import crazy_tanks as bots
from playbench.errors import PlaybenchError
from playbench.rules.crazy_tanks.editions import NEWEST
from playbench.rules.crazy_tanks.modes.match import Match
from playbench.rules.crazy_tanks.physics.ballistics import RATE
from playbench.rules.crazy_tanks.protocol import Event
from playbench.rules.crazy_tanks.setup import RULE_SETS, TURNS
from playbench.rules.crazy_tanks.views.catalogue import DEFAULT_LEVEL, LEVELS
from playbench.rules.playthrough import Playthrough
from playbench.simulation.shares import share
from playbench.simulation.trial import Result, Seating, Trial
from playbench.user_bots.limits import ROUND_LIMIT, TURN_SECONDS

BOTS = tuple(bots.BOTS)
DEFAULT_BOT = DEFAULT_LEVEL
POINTS = "dealt"
DUEL = ("mode=duel",)
SEATS = {"three-way": 3, "duel": 2}
CHOICES = {
    "mode": tuple(SEATS),
    "tanks": tuple(str(count) for count in range(2, len(NEWEST.colours) + 1)),
    "teams": ("2", "3"),
    "turns": tuple(TURNS),
    "rival": BOTS,
    "island": tuple(NEWEST.islands),
    "rules": tuple(RULE_SETS),
    "trick": tuple(NEWEST.tricks),
}
TURN_LIMIT = TURN_SECONDS * RATE


def _tank_count(trial: Trial) -> int:
    """Unless it is set, there are three tanks, or two to a team."""
    choices, teams = trial.choices, int(trial.choices.get("teams", 0))
    by_mode = SEATS.get(choices.get("mode", ""))
    count = int(choices.get("tanks") or by_mode or 2 * teams or 3)
    if by_mode not in (None, count):
        raise PlaybenchError(f"A {choices['mode']} has {by_mode} tanks, not {count}.")
    if teams > count:
        raise PlaybenchError(f"{count} tanks cannot make {teams} teams.")
    return count


def _mode(trial: Trial) -> str:
    if "trick" in trial.choices:
        return "trick"
    count = _tank_count(trial)
    return next((mode for mode, seats in SEATS.items() if seats == count), f"match of {count}")


def _rivals(trial: Trial) -> list[str]:
    """One for each other seat. The last that is named fills what is left."""
    if "trick" in trial.choices:
        if len(trial.choices) > 1 or trial.rivals:
            raise PlaybenchError("A trick shot is played alone, so it takes no rival and no other choice.")
        return []
    named = list(trial.rivals) or [trial.bot if trial.bot in LEVELS else DEFAULT_BOT]
    seats = _tank_count(trial) - 1
    if len(named) > seats:
        raise PlaybenchError(f"A {_mode(trial)} has no seat for the rival {named[seats]!r}.")
    return named + named[-1:] * (seats - len(named))


def seating(trial: Trial) -> Seating:
    players, models = _rivals(trial), list(NEWEST.chassis)
    count = len(players) + 1
    # The seed deals out seats and tanks, so that neither favours a level.
    own = trial.seed % count
    tanks = [models[(seat + trial.seed // count) % len(models)] for seat in range(count)]
    players.insert(own, trial.bot)
    setup = {name: trial.choices.get(name) for name in ("island", "rules", "turns", "trick")}
    teams = int(trial.choices.get("teams", 0))
    sides = {"tanks": tanks, "teams": [seat % teams for seat in range(count)] if teams else None}
    return Seating(
        {"seed": trial.seed, "setup": setup | sides, "players": players, "seats": [own]}, bots.BOTS
    )


class Tally:
    def __init__(self, trial: Trial, play: Playthrough[Match]) -> None:
        self._trial = trial
        self._play = play
        self._match = play.game
        (self._seat,) = play.config["seats"]
        self._first = None if self._match.volley else self._match.turn.tank.seat
        self._turn_began = 0
        self._sank_at_shot: int | None = None
        """Which of its shots first drowned a rival."""
        self._shells = Counter[str]()
        self._hurt: list[set[int]] = []
        """The seats that each of its shells hurt."""

    @property
    def unfinished(self) -> bool:
        return self._match.round > ROUND_LIMIT or self.stalled_seat is not None

    @property
    def stalled_seat(self) -> int | None:
        if self._play.tick - self._turn_began <= TURN_LIMIT:
            return None
        return min(self._match.unready, default=self._match.turn.tank.seat)

    def note(self, events: Sequence[Event]) -> None:
        for event in events:
            if event["kind"] in ("turn", "volley"):
                self._turn_began = self._play.tick
            elif event["kind"] == "launch" and event["seat"] == self._seat:
                self._shells[event["ammo"]] += 1
                self._hurt.append(set())
            elif event["kind"] == "damage" and (event["by"], event["cause"]) == (self._seat, "blast"):
                self._hurt[-1].add(event["seat"])
            elif (
                event["kind"] == "destroyed"
                and event["fate"] == "drowned"
                and event["by"] == self._seat != event["seat"]
            ):
                self._sank_at_shot = self._sank_at_shot or len(self._hurt)

    def figures(self) -> Result:
        match, tanks = self._match, self._match.field.tanks
        own_side = {tank.seat for tank in tanks if tank.team == tanks[self._seat].team}
        return {
            "mode": _mode(self._trial),
            "rival": " and ".join(dict.fromkeys(_rivals(self._trial))),
            "island": match.field.island,
            "rules": match.rules,
            "seat": self._seat,
            "winner": match.winner,
            "winners": match.winners,
            "first": self._first,
            "tanks": match.seats,
            "rounds": match.round,
            "turns": match.played + 1,
            "drowned": sum(tank.fate == "drowned" for tank in match.field.tanks),
            "sank_at_shot": self._sank_at_shot,
            "shells": dict(self._shells),
            "hits": [bool(hurt - own_side) for hurt in self._hurt],
            "self_hits": sum(self._seat in hurt for hurt in self._hurt),
            "friendly_hits": sum(bool(hurt & own_side - {self._seat}) for hurt in self._hurt),
            **({"trick": match.trick["id"], "stars": self._play.figures()["stars"]} if match.trick else {}),
        }


def report(results: Sequence[Result]) -> list[Table]:
    return [_trick_table(results) if "trick" in results[0] else _match_table(results)]


def _trick_table(results: Sequence[Result]) -> Table:
    first, stars = results[0], Counter(result["stars"] for result in results)
    table = Table("Figure", "Value", title=f"{first['bot']} at {first['trick']}")
    table.add_row("Done", _shares([len(results) - stars[0]], len(results)))
    table.add_row("With three / two / one stars", _shares([stars[3], stars[2], stars[1]], len(results)))
    table.add_row("Shells: median", f"{median(len(result['hits']) for result in results):g}")
    return table


def _match_table(results: Sequence[Result]) -> Table:
    first, matches = results[0], len(results)
    outcomes = Counter(result["outcome"] for result in results)
    winners = Counter(seat for result in results for seat in result["winners"])
    rounds = [result["rounds"] for result in results]
    hits = [hit for result in results for hit in result["hits"]]
    openers = [result["hits"][0] for result in results if result["hits"]]

    def total(key: str) -> float:
        return float(sum(result[key] for result in results))

    table = Table("Figure", "Value", title=f"{first['bot']} against {first['rival']}, {first['mode']}")
    table.add_row("Matches ended", f"{matches - outcomes['unfinished']} of {matches}")
    table.add_row(
        "Won / lost / drawn", _shares([outcomes[name] for name in ("win", "loss", "draw")], matches)
    )
    table.add_row("Wins by seat", _shares([winners[seat] for seat in range(first["tanks"])], matches))
    table.add_row("Rounds: least / median / most", f"{min(rounds)} / {median(rounds):g} / {max(rounds)}")
    table.add_row("Seconds a turn", f"{total('seconds') / total('turns'):.1f}")
    table.add_row("Matches with a drowning", _shares([sum(bool(run["drowned"]) for run in results)], matches))
    early = sum(0 < (run["sank_at_shot"] or 0) <= 3 for run in results)
    table.add_row("Drowned a rival within three shots", _shares([early], matches))
    table.add_row("First shells that hurt a rival", _shares([sum(openers)], len(openers)))
    table.add_row("All shells that hurt a rival", _shares([sum(hits)], len(hits)))
    table.add_row("Shells that hurt the gunner", _shares([total("self_hits")], len(hits)))
    for shell in [*NEWEST.shells, *([NEWEST.sand.name] if first["rules"] == "high-tide" else [])]:
        fired = sum(result["shells"].get(shell, 0) for result in results)
        table.add_row(f"Fired: {shell}", _shares([fired], len(hits)))
    return table


def _shares(counts: Sequence[float], whole: int) -> str:
    return " / ".join(share(count, whole) for count in counts)
