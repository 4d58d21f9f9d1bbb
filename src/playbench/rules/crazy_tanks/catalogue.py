"""The numbers that menus, sliders and the charge bar need before the rules have started."""

from playbench.rules.crazy_tanks.ballistics import GRAVITY, MAX_POWER, RATE
from playbench.rules.crazy_tanks.chassis import CHASSIS
from playbench.rules.crazy_tanks.edition import NEWEST, Burst
from playbench.rules.crazy_tanks.islands.kinds import KINDS
from playbench.rules.crazy_tanks.match import WINDUP
from playbench.rules.crazy_tanks.protocol.catalogue import Catalogue, ShellFacts, TrickFacts
from playbench.rules.crazy_tanks.setup import RULE_SETS, SEAT_COUNTS
from playbench.rules.crazy_tanks.tank import MAX_ELEVATION, MIN_ELEVATION
from playbench.rules.crazy_tanks.terrain import BEDROCK, COLUMNS, DEPTH, ROWS, SEABED, WIDTH
from playbench.rules.crazy_tanks.tricks.puzzles import TRICKS, Trick
from playbench.rules.crazy_tanks.turn import CHARGE_RATE, GOLD_BAND
from playbench.rules.crazy_tanks.wind import WIND_STRENGTHS
from playbench.rules.game import HUMAN

LEVELS = ("easy", "normal", "hard")
"""The bots that the menu offers."""
DEFAULT_LEVEL = "normal"


def catalogue(_edition: object = None) -> Catalogue:
    edition, fire, tide = NEWEST, NEWEST.fire, NEWEST.tide
    return {
        "rate": RATE,
        "gravity": GRAVITY,
        "field": {
            "width": WIDTH,
            "depth": DEPTH,
            "columns": COLUMNS,
            "rows": ROWS,
            "seabed": SEABED,
            "bedrock": BEDROCK,
        },
        "tanks": [
            {"id": model, "length": length, "joint": joint, "barrel": barrel}
            for model, (length, joint, barrel) in CHASSIS.items()
        ],
        "levels": list(LEVELS),
        "defaultLevel": DEFAULT_LEVEL,
        "seatCounts": list(SEAT_COUNTS),
        "defaultSeats": [
            {"tank": model, "player": DEFAULT_LEVEL if seat else HUMAN} for seat, model in enumerate(CHASSIS)
        ],
        "armour": edition.armour,
        "crateRepair": edition.crate_repair,
        "movement": edition.movement,
        "elevation": {"min": MIN_ELEVATION, "max": MAX_ELEVATION},
        "power": {"max": MAX_POWER, "chargeRate": CHARGE_RATE, "goldBand": GOLD_BAND},
        "windup": WINDUP,
        "maxWind": edition.strongest_wind,
        "windStrengths": list(WIND_STRENGTHS),
        "ammunition": [_facts(shell) for shell in edition.shells.values()],
        "bomblets": {"count": edition.shells["cluster"].bomblets, "damage": edition.bomblet.damage},
        "bounces": edition.shells["ricochet"].bounces,
        "fire": {"radius": fire.radius, "damage": fire.damage, "actions": fire.actions},
        "islands": list(KINDS),
        "ruleSets": list(RULE_SETS),
        "sand": _facts(edition.sand),
        "tide": {
            "firstRound": next(round for round, level in enumerate(tide.levels, 1) if level),
            "rounds": len(tide.levels),
            "jump": tide.jump,
        },
        "tricks": [_trick_facts(trick) for trick in TRICKS.values()],
    }


def _trick_facts(trick: Trick) -> TrickFacts:
    facts: TrickFacts = {
        "id": trick.name,
        "island": trick.island,
        "ammo": trick.ammo,
        "shots": trick.shots,
        "stars": trick.stars,
    }
    if trick.teaches:
        facts["teaches"] = trick.teaches
    return facts


def _facts(shell: Burst) -> ShellFacts:
    facts: ShellFacts = {
        "id": shell.name,
        "damage": shell.damage,
        "reach": shell.reach,
        "craterWidth": shell.crater_width,
        "craterDepth": shell.crater_depth,
        "best": shell.best,
    }
    if shell.stock is not None:
        facts["stock"] = shell.stock
    return facts
