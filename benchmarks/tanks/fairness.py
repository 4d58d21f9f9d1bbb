"""The parts that ask whether a match is a fair fight: whoever waits, moves first or starts anywhere."""

from collections.abc import Iterable, Iterator
from itertools import product

from playbench.rules.crazy_tanks.editions import NEWEST
from playbench.rules.crazy_tanks.setup import TURNS
from playbench.rules.crazy_tanks.views.catalogue import LEVELS
from tanks.matches import Matches, Row, decided, evenness, share, wins
from tanks.waiting import WAYS


def _waiting(matches: Matches, gunner: str, ways: Iterable[str], **choices: str) -> Iterator[Row]:
    setting, fighting = " ".join(choices.values()), wins(matches(gunner, **choices))
    yield Row(f"`{gunner}` fires from the start: {setting}", f"{fighting:g}%", True)
    for way in ways:
        results = matches(f"{way} {gunner}", **choices)
        ended = share(results, lambda result: result["outcome"])
        yield Row(
            f"It waits, {way}",
            f"{wins(results):g}%, {ended:g}% end",
            wins(results) <= fighting + 10 and ended == 100,
        )


def waiting(matches: Matches) -> Iterator[Row]:
    return _waiting(matches, "example", WAYS, rival="hard")


def waiting_elsewhere(matches: Matches) -> Iterator[Row]:
    yield from _waiting(matches, "example", ("passing", "running"), rival="normal")
    yield from _waiting(matches, "example", ("passing", "roaming"), rival="hard", turns="volley")
    yield from _waiting(matches, "hard", ("passing", "climbing"), rival="hard", rules="high-tide")


def first(matches: Matches) -> Iterator[Row]:
    """The bots after the levels stand for people, who allow for the wind and need no ranging shot."""
    duels = [
        *product(["classic"], (*LEVELS, "digger", "example")),
        ("high-tide", "normal"),
        ("high-tide", "hard"),
    ]
    for rules, bot in duels:
        results = matches(bot, mode="duel", rules=rules)
        won = share(decided(results), lambda result: result["first"] == result["winner"])
        ended = share(results, lambda result: result["outcome"])
        yield Row(
            f"The first to move, `{bot}`, {rules}",
            f"{won:g}%, {ended:g}% end",
            40 <= won <= 60 and ended == 100,
        )


def gentle(matches: Matches) -> Iterator[Row]:
    for mode in ("duel", "three-way"):
        won = wins(matches("child", rival="gentle", mode=mode))
        yield Row(f"A bot that barely aims beats `gentle`, {mode}", f"{won:g}%", won >= 70)


def parties(matches: Matches) -> Iterator[Row]:
    for tanks, turns in product("46", TURNS):
        yield evenness(f"{tanks} tanks, {turns}", matches("normal", tanks=tanks, turns=turns))


def _each_island(matches: Matches, turns: str) -> Iterator[Row]:
    for tanks, kind in product("64", NEWEST.islands):
        yield evenness(
            f"{kind}, {tanks} tanks, {turns}", matches("normal", island=kind, tanks=tanks, turns=turns)
        )


def party_islands(matches: Matches) -> Iterator[Row]:
    return _each_island(matches, "alternate")


def volley_islands(matches: Matches) -> Iterator[Row]:
    return _each_island(matches, "volley")


def teams(matches: Matches) -> Iterator[Row]:
    for tanks, count in (("4", "2"), ("6", "2"), ("6", "3")):
        results = matches("normal", tanks=tanks, teams=count)
        won = share(decided(results), lambda result: result["first"] in result["winners"])
        friendly = sum(run["friendly_hits"] for run in results) / sum(len(run["hits"]) for run in results)
        yield Row(
            f"{tanks} tanks in {count} teams",
            f"the first team wins {won:g}%, and {friendly:.1%} of shells hurt a friend",
            all(result["outcome"] for result in results),
        )


PARTS = (waiting, waiting_elsewhere, first, gentle, parties, party_islands, volley_islands, teams)
