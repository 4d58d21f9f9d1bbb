"""What each shell does where it bursts."""

from typing import NamedTuple


class Burst(NamedTuple):
    id: str
    damage: int
    """On a direct hit. It fades to nothing at `reach` metres from the hull."""
    reach: float
    crater_width: float
    crater_depth: float
    push: float
    """The speed in m/s that a direct hit throws a tank at."""


HIGH_EXPLOSIVE = Burst("high-explosive", 27, 14, 14, 3, 5)
CLUSTER = Burst("cluster", 20, 10, 10, 2, 3)
SEISMIC = Burst("seismic", 24, 16, 28, 13, 3)
RICOCHET = Burst("ricochet", 32, 12, 12, 2.5, 6)
CATACLYSM = Burst("cataclysm", 42, 28, 46, 22, 13)
INCENDIARY = Burst("incendiary", 16, 12, 8, 1, 2)
BOMBLET = Burst("bomblet", 11, 10, 8, 1.5, 2)
BOUNCE = Burst("bounce", 10, 9, 0, 0, 0)

AMMUNITION = (HIGH_EXPLOSIVE, CLUSTER, SEISMIC, RICOCHET, CATACLYSM, INCENDIARY)
STOCK = (None, 2, 2, 2, 1, 2)
"""What each tank starts with. None is unlimited."""

BOMBLETS = 5
BOMBLET_SPREAD = 9.0
"""About how far from the middle one the other bomblets land."""
BOUNCES = 2
BOUNCE_KEEPS = 0.37
"""The share of its speed that a ricochet shell has after a bounce."""
