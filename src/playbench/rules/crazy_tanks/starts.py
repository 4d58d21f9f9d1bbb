"""Where the tanks start. These places are drawn first and the island is shaped around them, so it is fair."""

from typing import TypeAlias

from playbench.rules.chance import Chance

Place: TypeAlias = tuple[float, float]
"""An x and a z."""

LAYOUTS = (
    ((-70, 24), (70, 24), (0, -43)),
    ((-76, 0), (52, 42), (48, -42)),
    ((-74, 16), (66, 30), (16, -43)),
    ((-66, -32), (74, 6), (-18, 44)),
)
"""The first two of each are the farthest apart, and serve for a duel."""
JITTER = 4.0


def draw_starts(chance: Chance) -> list[Place]:
    flip_x, flip_z = chance.pick((1, -1)), chance.pick((1, -1))
    return [
        (flip_x * (x + chance.between(-JITTER, JITTER)), flip_z * (z + chance.between(-JITTER, JITTER) / 2))
        for x, z in chance.pick(LAYOUTS)
    ]
