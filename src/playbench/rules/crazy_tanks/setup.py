"""Checks a setup, and lays out the match that it names."""

from collections.abc import Mapping, Sequence
from typing import Any

from playbench.rules.crazy_tanks.editions.tables import Edition
from playbench.rules.crazy_tanks.field.battlefield import Battlefield
from playbench.rules.crazy_tanks.field.props import Prop
from playbench.rules.crazy_tanks.field.tank import Entrant
from playbench.rules.crazy_tanks.islands.drawn.drawing import is_drawn
from playbench.rules.crazy_tanks.islands.drawn.shape import LACKS, DrawnIsland
from playbench.rules.crazy_tanks.islands.scatter import scatter_props
from playbench.rules.crazy_tanks.islands.shaping import shape_island
from playbench.rules.crazy_tanks.modes.high_tide import HighTide
from playbench.rules.crazy_tanks.modes.match import Match
from playbench.rules.crazy_tanks.modes.trick_layout import lay_out
from playbench.rules.crazy_tanks.modes.trick_shot import TrickShot
from playbench.rules.crazy_tanks.physics.terrain import Landscape
from playbench.rules.crazy_tanks.protocol.terms import RuleSet, Setup, Turns
from playbench.rules.game import Plain, one_of
from playbench.rules.replay import is_whole
from playbench.rules.rng import Rng

ANY_ISLAND = "any"
RULE_SETS: Mapping[RuleSet, type[Match]] = {"classic": Match, "high-tide": HighTide}
TURNS: Sequence[Turns] = ("alternate", "volley")


def validate_setup(asked: Plain, edition: Edition) -> Setup:
    tanks, most = asked.get("tanks", list(edition.chassis)), len(edition.colours)
    if (trick := asked.get("trick")) is not None:
        if not isinstance(tanks, list | tuple) or not tanks:
            raise ValueError("A trick shot needs a list that begins with the player's tank.")
        return {
            "tanks": [one_of(edition.chassis, tanks[0], "tank")],
            "trick": one_of(edition.tricks, trick, "trick shot"),
        }
    if not isinstance(tanks, list | tuple) or not 2 <= len(tanks) <= most:
        raise ValueError(f"A match needs a list of 2 to {most} tanks.")
    setup: Setup = {
        "tanks": [one_of(edition.chassis, tank, "tank") for tank in tanks],
        "island": valid_island(asked.get("island") or ANY_ISLAND, edition),
        "rules": one_of(RULE_SETS, asked.get("rules") or "classic", "rule set"),
    }
    if asked.get("turns") is not None:
        setup["turns"] = one_of(TURNS, asked["turns"], "way of taking turns")
    if asked.get("teams") is not None:
        setup["teams"] = _valid_teams(_for_each_tank(asked, "teams", len(tanks)))
    if asked.get("colours") is not None:
        setup["colours"] = _valid_colours(_for_each_tank(asked, "colours", len(tanks)), edition)
    return setup


def valid_island(asked: object, edition: Edition) -> str:
    if not is_drawn(asked):
        return one_of((ANY_ISLAND, *edition.islands), asked, "island")
    if lack := DrawnIsland(str(asked), edition, 2).lack:
        raise ValueError(LACKS[lack])
    return str(asked)


def start(setup: Setup, edition: Edition, rng: Rng) -> Match:
    if "trick" in setup:
        trick = edition.tricks[setup["trick"]]
        return TrickShot(trick, lay_out(trick, setup["tanks"][0], edition))
    landscape, own_crate = _make_island(setup["island"], edition, rng, len(setup["tanks"]))
    starts = rng.stream("starts").shuffled(landscape.starts)
    props = scatter_props(edition, landscape.terrain, starts, rng.stream("props"), own_crate)
    return match_on(landscape._replace(starts=starts), props, setup, edition, rng)


def match_on(landscape: Landscape, props: list[Prop], setup: Setup, edition: Edition, rng: Rng) -> Match:
    """The landscape's starts are by seat."""
    entrants = entrants_of(setup, edition)
    rules = next(match for name, match in RULE_SETS.items() if name == setup["rules"])
    volley = setup.get("turns") == "volley"
    field = Battlefield(edition, landscape, entrants, props, sand=rules is HighTide, by_place=volley)
    return rules(field, rng, "volley" if volley else "alternate")


def _make_island(name: str, edition: Edition, rng: Rng, tanks: int) -> tuple[Landscape, float]:
    """Also gives how far from each start its crate lies."""
    if is_drawn(name):
        drawn = DrawnIsland(name, edition, tanks)
        return drawn.landscape(), drawn.rules.own_crate
    island = rng.stream("kind").pick(
        [kind for kind in edition.islands.values() if name in (kind.name, ANY_ISLAND)]
    )
    return shape_island(island, edition.terrain, rng.stream("island"), tanks), edition.terrain.own_crate


def entrants_of(setup: Setup, edition: Edition) -> list[Entrant]:
    chassis = setup["tanks"]
    teams = setup.get("teams") or range(len(chassis))
    colours = setup.get("colours") or _default_colours(chassis, edition)
    return [Entrant(seat, teams[seat], colours[seat], name) for seat, name in enumerate(chassis)]


def _default_colours(chassis: Sequence[str], edition: Edition) -> list[str]:
    """The first tank of each chassis has that one's colour, and the others take what is left."""
    own = [edition.chassis[name].colour for name in chassis]
    spare = (colour for colour in edition.colours if colour not in own)
    return [next(spare) if colour in own[:seat] else colour for seat, colour in enumerate(own)]


def _for_each_tank(asked: Plain, choice: str, tanks: int) -> Sequence[Any]:
    values = asked[choice]
    if not isinstance(values, list | tuple) or len(values) != tanks:
        raise ValueError(f"The {choice} must be a list with one for each of the {tanks} tanks.")
    return values


def _valid_teams(teams: Sequence[Any]) -> list[int]:
    if not all(is_whole(team, 0, len(teams) - 1) for team in teams) or min(teams) == max(teams):
        raise ValueError(f"The teams must be numbers from 0 to {len(teams) - 1}, and not all the same.")
    return [int(team) for team in teams]


def _valid_colours(asked: Sequence[Any], edition: Edition) -> list[str]:
    colours = [one_of(edition.colours, colour, "colour") for colour in asked]
    if len(dict.fromkeys(colours)) < len(colours):
        raise ValueError("No two tanks may have the same colour.")
    return colours
