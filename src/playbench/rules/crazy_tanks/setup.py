"""Checks a setup, and lays out the match that it names."""

from collections.abc import Mapping

from playbench.rules.crazy_tanks.battlefield import Battlefield
from playbench.rules.crazy_tanks.chassis import CHASSIS
from playbench.rules.crazy_tanks.edition import Edition
from playbench.rules.crazy_tanks.high_tide import HighTide
from playbench.rules.crazy_tanks.islands.shaping import shape_island
from playbench.rules.crazy_tanks.match import Match
from playbench.rules.crazy_tanks.props import scatter_props
from playbench.rules.crazy_tanks.protocol.terms import RuleSet, Setup
from playbench.rules.crazy_tanks.tricks.attempt import Attempt
from playbench.rules.crazy_tanks.tricks.layout import lay_out
from playbench.rules.crazy_tanks.tricks.puzzles import TRICKS
from playbench.rules.game import Plain, one_of
from playbench.rules.rng import Rng

SEAT_COUNTS = (2, 3)
ANY_ISLAND = "any"
RULE_SETS: Mapping[RuleSet, type[Match]] = {"classic": Match, "high-tide": HighTide}


def validate_setup(setup: Plain, edition: Edition) -> Setup:
    tanks = setup.get("tanks", list(CHASSIS))
    if (trick := setup.get("trick")) is not None:
        if not isinstance(tanks, list | tuple) or not tanks:
            raise ValueError("A trick shot needs a list that begins with the player's tank.")
        return {"tanks": [one_of(CHASSIS, tanks[0], "tank")], "trick": one_of(TRICKS, trick, "trick shot")}
    if not isinstance(tanks, list | tuple) or len(tanks) not in SEAT_COUNTS:
        raise ValueError("A match needs a list of two or three tanks.")
    return {
        "tanks": [one_of(CHASSIS, tank, "tank") for tank in tanks],
        "island": one_of((ANY_ISLAND, *edition.islands), setup.get("island") or ANY_ISLAND, "island"),
        "rules": one_of(RULE_SETS, setup.get("rules") or "classic", "rule set"),
    }


def start(setup: Setup, edition: Edition, chance: Rng) -> Match:
    models = setup["tanks"]
    if "trick" in setup:
        trick = TRICKS[setup["trick"]]
        return Attempt(trick, lay_out(trick, models[0], edition))
    kinds = [kind for kind in edition.islands if setup["island"] in (kind, ANY_ISLAND)]
    landscape = shape_island(chance.stream("kind").pick(kinds), chance.stream("island"))
    starts = chance.stream("starts").shuffled(landscape.starts[: len(models)])
    props = scatter_props(landscape.terrain, starts, chance.stream("props"))
    rules = next(match for name, match in RULE_SETS.items() if name == setup["rules"])
    field = Battlefield(edition, landscape._replace(starts=starts), models, props, sand=rules is HighTide)
    return rules(field, chance)
