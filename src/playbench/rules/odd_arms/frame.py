"""All that the page and a run say to each other.

Commands
    move x z    Analogue, held until the next one. A length over 1 counts as 1.
    dash, nova
    pick i      Takes card 0, 1 or 2 of the offer.

Arrays are float32 rows. Each begins with a serial id that is stable, and unique within its array.
    enemies     id x z kind     `kind` indexes the catalogue's `enemies`.
    crystals    id x z xp
    orbiters, blades, shots     id x z

Events
    hit {id, x, z, damage, crit}    kill {id, x, z, enemy}    hurt {damage}    pickup {xp}    upgrade {id}
    splash, nova, blast {x, z, radius}    shoot, throw, dash, level-up, warning, surge, frenzy

In the state, angles are atan2(dx, dz) in radians, times are seconds, and `queued` counts the choices
not yet made, the one on offer included.
"""

from array import array
from collections.abc import Callable, Iterable
from itertools import chain
from operator import attrgetter
from typing import TYPE_CHECKING, Any

from playbench.rules.digest import digest
from playbench.rules.game import Frame
from playbench.rules.odd_arms.arena import DURATION, RATE
from playbench.rules.odd_arms.hazards import BLAST_RADIUS
from playbench.rules.odd_arms.weapon import Weapon

if TYPE_CHECKING:
    from playbench.rules.odd_arms.run import Run

ENEMY_ROW = attrgetter("serial", "x", "z", "kind")
CRYSTAL_ROW = attrgetter("serial", "x", "z", "xp")
PIECE_ROW = attrgetter("serial", "x", "z")


def frame_of(run: "Run") -> Frame:
    arrays = {name: array("f", numbers) for name, numbers in _tables(run).items()}
    return Frame(_state(run), arrays, run.events[:])


def digest_of(run: "Run") -> str:
    hero, score, levels = run.hero, run.score, run.levels
    return digest(
        chain(
            (run.tick, hero.x, hero.z, hero.hp, hero.max_hp, hero.dash_wait, hero.safe_for),
            (score.kills, score.streak, score.best_streak, score.energy, levels.level, levels.xp),
            (enemy.hp for enemy in run.horde.enemies),
            *_tables(run).values(),
        )
    )


def _tables(run: "Run") -> dict[str, list[float]]:
    return {
        "enemies": _flat(ENEMY_ROW, run.horde.enemies),
        "crystals": _flat(CRYSTAL_ROW, run.crystals.lying + run.crystals.flying),
        "orbiters": _flat(PIECE_ROW, run.orbit.orbiters if run.orbit else ()),
        "blades": _flat(PIECE_ROW, run.returning.blades),
        "shots": _flat(PIECE_ROW, run.shooter.shots),
    }


def _flat(row: Callable[[Any], tuple[float, ...]], things: Iterable[object]) -> list[float]:
    return list(chain.from_iterable(map(row, things)))


def _state(run: "Run") -> dict[str, Any]:
    hero, score, levels, circle = run.hero, run.score, run.levels, run.hazards.circle
    return {
        "hero": {
            "x": hero.x,
            "z": hero.z,
            "facing": hero.facing,
            "moving": 1.0 if hero.dashing else hero.pace,
            "hp": hero.hp,
            "maxHp": hero.max_hp,
            "dashing": hero.dashing,
            "invulnerable": hero.safe_for > 0,
            "dashWait": hero.dash_wait / RATE,
            "dashCooldown": hero.build.dash_cooldown,
        },
        "aim": run.shooter.aim,
        "secondsLeft": DURATION - run.tick / RATE,
        "survived": run.tick / RATE,
        "wave": run.spawner.wave,
        "kills": score.kills,
        "streak": score.streak,
        "bestStreak": score.best_streak,
        "frenzy": score.in_frenzy(run.tick),
        "energy": score.energy,
        "level": levels.level,
        "xp": levels.xp,
        "need": levels.need,
        "offer": levels.offers[0][:] if levels.offers else [],
        "queued": len(levels.offers),
        "weapons": {
            "orbit": _slot(run.orbit) if run.orbit else None,
            "returning": _slot(run.returning),
            "shooter": _slot(run.shooter),
        },
        "warnings": (
            [{"x": circle.x, "z": circle.z, "radius": BLAST_RADIUS, "progress": circle.progress(run.tick)}]
            if circle
            else []
        ),
    }


def _slot(weapon: Weapon) -> dict[str, Any]:
    return {"id": weapon.name, "level": weapon.level}
