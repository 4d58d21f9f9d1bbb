"""Where a shot would come down if it met nothing but ground and sea."""

from array import array

from playbench.rules.crazy_tanks.geometry import Vector
from playbench.rules.crazy_tanks.physics.ballistics import RATE, STEP, Arc, Contact, sweep
from playbench.rules.crazy_tanks.physics.terrain import Terrain
from playbench.rules.crazy_tanks.protocol.events import Previewed
from playbench.rules.crazy_tanks.protocol.state import ARC_ROW

SEGMENTS = 48


def touchdown(arc: Arc, terrain: Terrain) -> tuple[Contact, float]:
    """The contact and its time. It takes the real shell's steps, less those above the highest ground."""
    tick, here, ceiling = 0, arc.start, max(terrain.peak, terrain.sea)
    while True:
        if here[1] > ceiling and tick * STEP < arc.climb:
            tick = int(arc.fall_through(ceiling) * RATE) + 1
            here = arc.position_at((tick - 1) * STEP)
        else:
            tick += 1
        there = arc.position_at(tick * STEP)
        if contact := sweep(here, there, terrain):
            return contact, tick * STEP
        here = there


def preview(seat: int, arc: Arc, terrain: Terrain, leap: Vector | None) -> "tuple[Previewed, array[float]]":
    contact, seconds = touchdown(arc, terrain)
    path = [arc.position_at(seconds * index / SEGMENTS) for index in range(SEGMENTS)]
    x, y, z = zip(*path, contact.position, strict=True)
    summary: Previewed = {
        "kind": "preview",
        "seat": seat,
        "landing": contact.position,
        "normal": contact.normal,
        "water": contact.water,
        "seconds": seconds,
        "top": arc.position_at(min(arc.climb, seconds)),
        "leap": leap,
    }
    return summary, ARC_ROW.pack(x=x, y=y, z=z)
