"""Bots play ODD ARMS, and the report shows how each hero and weapon fared."""

from collections.abc import Sequence
from statistics import median

from rich.table import Column, Table

from playbench.bots import odd_arms as bots
from playbench.bots.odd_arms.picker import POLICIES
from playbench.errors import PlaybenchError
from playbench.rules.odd_arms.editions import NEWEST, NEWEST_NIGHT
from playbench.rules.odd_arms.protocol.events import Event
from playbench.rules.odd_arms.run import Run
from playbench.rules.odd_arms.setup import FIRST_LOADOUT, MOST_FRIENDS
from playbench.rules.odd_arms.views.party import totals
from playbench.rules.playthrough import Playthrough
from playbench.simulation.shares import share
from playbench.simulation.trial import Result, Seating, Trial

BOTS = list(bots.BOTS)
DEFAULT_BOT = "casual"
POINTS = "score"
DUEL = ()
SEEDS_APART = 13
"""Each friend has the loadout of the seed so many after the last seat's."""
LOADOUTS = {"hero": list(NEWEST.heroes)} | {
    str(slot): list(designs) for slot, designs in NEWEST.slots.items()
}
CHOICES = {
    **LOADOUTS,
    "mode": list(NEWEST.modes),
    "level": [str(level) for level in range(1, len(NEWEST_NIGHT.levels) + 2)],
    "heroes": [str(heroes) for heroes in range(1, MOST_FRIENDS + 2)],
    "friend": BOTS,
    "power": NEWEST.powers.names,
    "cards": [
        *POLICIES,
        *NEWEST.orbits,
        *NEWEST_NIGHT.upgrades,
        *NEWEST_NIGHT.trinkets,
        *NEWEST_NIGHT.evolutions,
    ],
}


def loadout_of(seed: int) -> dict[str, str]:
    """Any 600 seeds in a row give each loadout once, and any 60 give each set of weapons once.

    The slots hold 3, 5 and 4 weapons, which share no factor. The heroes go round too, and skip one after
    every ten so that none keeps the same weapons.
    """
    lap, place = divmod(seed, 60)
    heroes = CHOICES["hero"]
    weapons = {slot: CHOICES[slot][seed % len(CHOICES[slot])] for slot in map(str, NEWEST.slots)}
    return {"hero": heroes[(place + place // len(heroes) + lap) % len(heroes)], **weapons}


def _choices(trial: Trial) -> dict[str, str]:
    # With the menu's three choices fixed, this is the page's "Watch a bot": the bot picks its own orbit.
    walked = {} if FIRST_LOADOUT.keys() <= trial.choices.keys() else loadout_of(trial.seed)
    return {**walked, **trial.choices}


def _friends(trial: Trial) -> list[str]:
    """A bot for each other seat. The last that is named fills what is left."""
    named = list(trial.rivals)
    seats = int(trial.choices.get("heroes", 1 + min(len(named), MOST_FRIENDS))) - 1
    if len(named) > seats:
        raise PlaybenchError(f"A party of {seats + 1} has no seat for the friend {named[seats]!r}.")
    return named + (named[-1:] or [trial.bot]) * (seats - len(named))


def seating(trial: Trial) -> Seating:
    choices = _choices(trial)
    setup = {**choices, "level": int(choices.get("level", 1))}
    if setup["level"] != 1 and choices.get("mode") != "night":
        raise PlaybenchError("Only Night Shift has levels: add --set mode=night.")
    if "power" in choices and choices.get("mode") != "night":
        raise PlaybenchError("Only Night Shift has powers: add --set mode=night.")
    if friends := _friends(trial):
        loadouts = [loadout_of(trial.seed + SEEDS_APART * (1 + place)) for place in range(len(friends))]
        setup["friends"] = [{choice: it[choice] for choice in FIRST_LOADOUT} for it in loadouts]
    makers = bots.bots_for(choices.get("orbit"), choices.get("cards", "random"))
    return Seating({"seed": trial.seed, "setup": setup, "players": [trial.bot, *friends]}, makers)


class Tally:
    unfinished = False
    stalled_seat = None

    def __init__(self, trial: Trial, play: Playthrough[Run]) -> None:
        self._choices = _choices(trial)
        self._play = play
        self._first_upgrade: float | None = None
        self._peak = 0

    def note(self, _events: Sequence[Event]) -> None:
        run, seconds = self._play.game, self._play.seconds
        if self._first_upgrade is None and run.world.levels.level > 1:
            self._first_upgrade = round(seconds, 2)
        if seconds > run.world.arena.duration - 60:
            self._peak = max(self._peak, len(run.world.horde.enemies))

    def figures(self) -> Result:
        run = self._play.game
        player, (score, kills, revives) = run.players[0], totals(run)
        return {
            **{choice: self._choices.get(choice) for choice in LOADOUTS},
            **{slot: weapon.name for slot, weapon in player.weapons.by_slot.items()},
            "mode": run.setup["mode"],
            "level": run.setup["level"],
            "power": run.setup.get("power"),
            "heroes": run.seats,
            "revives": revives,
            "score": score,
            "cards": player.cards.taken[:],
            "kills": kills,
            "best_streak": self._play.figures()["best_streak"],
            "upgrades": len(player.cards.taken) + player.cards.owed,
            "first_upgrade": self._first_upgrade,
            "last_minute_peak": self._peak,
        }


def report(results: Sequence[Result]) -> list[Table]:
    if len(results) == 1:
        return [_facts("ODD ARMS", {name.replace("_", " "): value for name, value in results[0].items()})]
    return [_by_choice(results), _pace(results)]


def _by_choice(results: Sequence[Result]) -> Table:
    figures = (Column(name, justify="right") for name in ("Runs", "Won", "Median seconds", "Median kills"))
    table = Table("", *figures, title=f"ODD ARMS, played by {results[0]['bot']}")
    for choice, names in LOADOUTS.items():
        for name in names:
            if runs := [result for result in results if result[choice] == name]:
                table.add_row(name, *_figures(runs))
        table.add_section()
    table.add_row("all", *_figures(results))
    return table


def _figures(runs: Sequence[Result]) -> tuple[str, ...]:
    return (
        str(len(runs)),
        share(len(_wins(runs)), len(runs)),
        _median(runs, "seconds"),
        _median(runs, "kills"),
    )


def _pace(results: Sequence[Result]) -> Table:
    early = sum(result["seconds"] < 60 for result in results)
    party = {"Median revives": _median(results, "revives")} if results[0]["heroes"] > 1 else {}
    return _facts(
        "Pace",
        {
            "Median seconds to the first upgrade": _median(results, "first_upgrade"),
            "Lost in the first minute": share(early, len(results)),
            "Median score of a win": _median(_wins(results), "score"),
            "Median upgrades in a win": _median(_wins(results), "upgrades"),
            "Median peak of enemies in a win's last minute": _median(_wins(results), "last_minute_peak"),
            **party,
        },
    )


def _facts(title: str, facts: dict[str, object]) -> Table:
    table = Table(title=title, show_header=False)
    for name, value in facts.items():
        table.add_row(
            name, "-" if value is None else ", ".join(value) if isinstance(value, list) else str(value)
        )
    return table


def _wins(results: Sequence[Result]) -> list[Result]:
    return [result for result in results if result["outcome"] == "win"]


def _median(results: Sequence[Result], field: str) -> str:
    values = [result[field] for result in results if result[field] is not None]
    return f"{median(values):.0f}" if values else "-"
