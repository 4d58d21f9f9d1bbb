"""The numbers of an edition that menus, sliders and labels need."""

from playbench.rules.crazy_tanks.editions import NEWEST
from playbench.rules.crazy_tanks.editions.tables import Edition, ShellType, Trick
from playbench.rules.crazy_tanks.islands.drawn import drawing
from playbench.rules.crazy_tanks.physics.ballistics import MAX_POWER, RATE
from playbench.rules.crazy_tanks.physics.terrain import COLUMNS, DEPTH, ROWS, SEABED, WIDTH
from playbench.rules.crazy_tanks.physics.wind import WIND_STRENGTHS
from playbench.rules.crazy_tanks.protocol.catalogue import Catalogue, ShellFacts, TrickFacts
from playbench.rules.crazy_tanks.setup import RULE_SETS, TURNS
from playbench.rules.game import HUMAN

LEVELS = ("gentle", "easy", "normal", "hard")
"""The bots that the menu offers."""
DEFAULT_LEVEL = "normal"
SEAT_COUNTS = (2, 3)
"""The sizes of match that the menu offers."""


def catalogue(edition: Edition = NEWEST) -> Catalogue:
    ballistics, controls, fire, tide = edition.ballistics, edition.controls, edition.fire, edition.tide
    return {
        "rate": RATE,
        "field": {"width": WIDTH, "depth": DEPTH, "columns": COLUMNS, "rows": ROWS, "seabed": SEABED},
        "drawing": {
            "columns": drawing.COLUMNS,
            "rows": drawing.ROWS,
            "digits": drawing.DIGITS,
            "longestName": drawing.LONGEST_NAME,
            "longestCode": drawing.LONGEST_CODE,
        },
        "tanks": [
            {
                "id": name,
                "colour": tank.colour,
                "length": tank.length,
                "joint": tank.joint,
                "barrel": tank.barrel,
            }
            for name, tank in edition.chassis.items()
        ],
        "mostTanks": len(edition.colours),
        "colours": list(edition.colours),
        "levels": list(LEVELS),
        "defaultLevel": DEFAULT_LEVEL,
        "seatCounts": list(SEAT_COUNTS),
        "defaultSeats": [
            {"tank": name, "player": DEFAULT_LEVEL if seat else HUMAN}
            for seat, name in enumerate(edition.chassis)
        ],
        "armour": edition.armour,
        "leaderOpens": list(edition.leader_opens),
        "crateRepair": edition.crate_repair,
        "movement": edition.movement,
        "elevation": {"min": ballistics.least_elevation, "max": ballistics.most_elevation},
        "power": {"max": MAX_POWER, "chargeRate": controls.charge_rate, "goldBand": controls.gold_band},
        "windup": edition.pacing.windup,
        "windStrengths": list(WIND_STRENGTHS),
        "ammunition": [_facts(shell) for shell in edition.ammunition],
        "fire": {"radius": fire.radius, "damage": fire.damage, "actions": fire.actions},
        "islands": list(edition.islands),
        "ruleSets": list(RULE_SETS),
        "turns": list(TURNS),
        "tide": {
            "firstRound": next(
                (number for number, level in enumerate(tide.levels, 1) if level), len(tide.levels)
            ),
            "rounds": len(tide.levels),
            "jump": tide.jump,
        },
        "tricks": [_trick_facts(trick) for trick in edition.tricks.values()],
    }


def _trick_facts(trick: Trick) -> TrickFacts:
    facts: TrickFacts = {
        "id": trick.name,
        "island": trick.island,
        "ammo": trick.ammo,
        "shots": trick.shots,
        "stars": (trick.three_stars, trick.two_stars),
    }
    if trick.teaches:
        facts["teaches"] = trick.teaches
    return facts


def _facts(shell: ShellType) -> ShellFacts:
    facts: ShellFacts = {
        "id": shell.name,
        "damage": shell.damage,
        "reach": shell.reach,
        "craterWidth": shell.crater_width,
        "craterDepth": shell.crater_depth,
        "bomblets": shell.bomblets,
        "bounces": shell.bounces,
        "best": shell.best,
    }
    if shell.stock is not None:
        facts["stock"] = shell.stock
    return facts
