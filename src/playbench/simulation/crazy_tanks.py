"""AI tanks fight each other. The outcome is that of the seat that `--bot` plays."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import takewhile
from statistics import median

from rich.table import Table

from playbench.rules.chance import Chance
from playbench.rules.crazy_tanks import start
from playbench.rules.crazy_tanks.ai.levels import LEVELS
from playbench.rules.crazy_tanks.ammunition import AMMUNITION
from playbench.rules.crazy_tanks.chassis import CHASSIS
from playbench.rules.crazy_tanks.seats import DEFAULT_LEVEL
from playbench.rules.game import Event
from playbench.simulation.trial import Result, Trial

BOTS = tuple(LEVELS)
DEFAULT_BOT = DEFAULT_LEVEL
SEATS = {"three-way": 3, "duel": 2}
CHOICES = {"mode": tuple(SEATS), "rival": BOTS}
ROUND_LIMIT = 100
"""A match that gets this far is reported as unfinished."""


def play(trial: Trial) -> Result:
    mode, rival = trial.choices.get("mode", "three-way"), trial.choices.get("rival", trial.bot)
    count = SEATS[mode]
    # The seed deals out seats and tanks, so that neither favours a level.
    own, models = trial.seed % count, list(CHASSIS)
    seats = [
        {
            "tank": models[(seat + trial.seed // count) % len(models)],
            "player": trial.bot if seat == own else rival,
        }
        for seat in range(count)
    ]
    match = start({"seats": seats}, Chance.seeded(trial.seed))
    ticks = 0
    while match.outcome is None and match.round <= ROUND_LIMIT:
        match.step(())
        ticks += 1
    events = match.field.events
    shots = list(_shots(events, own))
    decided = "draw" if match.winner is None else "win" if match.winner == own else "loss"
    return {
        "outcome": decided if match.outcome else "unfinished",
        "seconds": round(ticks / match.rate, 2),
        "digest": match.digest(),
        "mode": mode,
        "rival": rival,
        "seat": own,
        "winner": match.winner,
        "rounds": match.round,
        "turns": sum(event["kind"] == "turn" for event in events),
        "drowned": sum(tank.fate == "drowned" for tank in match.field.tanks),
        "shells": dict(Counter(shot["ammo"] for shot in shots)),
        "hits": [shot["hit"] for shot in shots],
        "self_hits": sum(shot["self_hit"] for shot in shots),
    }


def _shots(events: Sequence[Event], seat: int) -> Iterator[Event]:
    """Each shell that a seat fired, and whether its bursts hurt a rival or the gunner."""
    for at, launch in enumerate(events):
        if launch["kind"] == "launch" and launch["seat"] == seat:
            after = takewhile(lambda event: event["kind"] != "turn", events[at:])
            hurt = {event["seat"] for event in after if event.get("cause") == "blast"}
            yield {"ammo": launch["ammo"], "hit": bool(hurt - {seat}), "self_hit": seat in hurt}


def report(results: Sequence[Result]) -> list[Table]:
    first, matches = results[0], len(results)
    outcomes = Counter(result["outcome"] for result in results)
    winners = Counter(result["winner"] for result in results)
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
    table.add_row("Wins by seat", _shares([winners[seat] for seat in range(SEATS[first["mode"]])], matches))
    table.add_row("Rounds: least / median / most", f"{min(rounds)} / {median(rounds):g} / {max(rounds)}")
    table.add_row("Seconds a turn", f"{total('seconds') / total('turns'):.1f}")
    table.add_row("Matches with a drowning", _shares([sum(bool(run["drowned"]) for run in results)], matches))
    table.add_row("First shells that hurt a rival", _shares([sum(openers)], len(openers)))
    table.add_row("All shells that hurt a rival", _shares([sum(hits)], len(hits)))
    table.add_row("Shells that hurt the gunner", _shares([total("self_hits")], len(hits)))
    for burst in AMMUNITION:
        fired = sum(result["shells"].get(burst.id, 0) for result in results)
        table.add_row(f"Fired: {burst.id}", _shares([fired], len(hits)))
    return [table]


def _shares(counts: Sequence[float], whole: int) -> str:
    return " / ".join(f"{count / max(1, whole):.1%}" for count in counts)
