"""A sculpted cannon swings all the way round at its lowest, and touches nothing on its hull."""

import numpy as np
import pytest

from playbench.paths import checkout
from playbench.rules.crazy_tanks.editions import FIRST
from tests.workshop.glb_files import unpacked

FOLDER = checkout() / "assets" / "models" / "crazy-tanks" / "sculpted"
LOWEST = np.radians(FIRST.ballistics.least_elevation)
STEP = 0.25


@pytest.mark.parametrize("tank", FIRST.chassis)
def test_the_barrel_clears_the_hull_at_every_bearing(tank):
    hull, cannon = (unpacked(FOLDER / f"{tank}-{part}.glb") for part in ("body", "cannon"))
    x, y, z = cannon.sample(20_000, seed=0).T
    barrel_reach = np.hypot(x * np.cos(LOWEST) - y * np.sin(LOWEST), z)
    barrel_height = FIRST.chassis[tank].joint + x * np.sin(LOWEST) + y * np.cos(LOWEST)
    hull_reach = np.hypot(hull.vertices[:, 0], hull.vertices[:, 2])

    mantlet = -cannon.bounds[0, 0]
    gaps = {
        round(float(reach), 2): barrel_height[abs(barrel_reach - reach) < STEP].min()
        - hull.vertices[abs(hull_reach - reach) < STEP, 1].max()
        for reach in np.arange(mantlet + 3 * STEP, FIRST.chassis[tank].length / 2 + STEP, STEP)
    }
    assert {reach: gap for reach, gap in gaps.items() if gap < 0} == {}
