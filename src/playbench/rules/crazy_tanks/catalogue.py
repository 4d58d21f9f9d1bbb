"""The numbers that menus, sliders and the charge bar need before the rules have started."""

from typing import Any

from playbench.rules.crazy_tanks.ai.levels import LEVELS
from playbench.rules.crazy_tanks.ammunition import AMMUNITION, BOMBLET, BOMBLETS, BOUNCES, STOCK
from playbench.rules.crazy_tanks.ballistics import GRAVITY, MAX_POWER, RATE
from playbench.rules.crazy_tanks.battlefield import CRATE_REPAIR
from playbench.rules.crazy_tanks.chassis import CHASSIS
from playbench.rules.crazy_tanks.fire import FIRE_ACTIONS, FIRE_DAMAGE, FIRE_RADIUS
from playbench.rules.crazy_tanks.match import WINDUP
from playbench.rules.crazy_tanks.seats import DEFAULT_LEVEL, DEFAULT_SEATS, SEAT_COUNTS
from playbench.rules.crazy_tanks.tank import MAX_ARMOUR, MAX_ELEVATION, MIN_ELEVATION
from playbench.rules.crazy_tanks.terrain import BEDROCK, COLUMNS, DEPTH, ROWS, SEABED, WIDTH
from playbench.rules.crazy_tanks.turn import CHARGE_RATE, GOLD_BAND, MOVEMENT
from playbench.rules.crazy_tanks.wind import MAX_WIND, WIND_STRENGTHS


def catalogue() -> dict[str, Any]:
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
        "tanks": [{"id": model, **chassis._asdict()} for model, chassis in CHASSIS.items()],
        "levels": list(LEVELS),
        "defaultLevel": DEFAULT_LEVEL,
        "seatCounts": list(SEAT_COUNTS),
        "defaultSeats": list(DEFAULT_SEATS),
        "armour": MAX_ARMOUR,
        "crateRepair": CRATE_REPAIR,
        "movement": MOVEMENT,
        "elevation": {"min": MIN_ELEVATION, "max": MAX_ELEVATION},
        "power": {"max": MAX_POWER, "chargeRate": CHARGE_RATE, "goldBand": GOLD_BAND},
        "windup": WINDUP,
        "maxWind": MAX_WIND,
        "windStrengths": list(WIND_STRENGTHS),
        "ammunition": [
            {
                "id": burst.id,
                "stock": stock,
                "damage": burst.damage,
                "reach": burst.reach,
                "craterWidth": burst.crater_width,
                "craterDepth": burst.crater_depth,
            }
            for burst, stock in zip(AMMUNITION, STOCK, strict=True)
        ],
        "bomblets": {"count": BOMBLETS, "damage": BOMBLET.damage},
        "bounces": BOUNCES,
        "fire": {"radius": FIRE_RADIUS, "damage": FIRE_DAMAGE, "actions": FIRE_ACTIONS},
    }
