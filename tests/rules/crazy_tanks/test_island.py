from itertools import combinations, permutations
from statistics import median

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pytest import approx

from playbench.bots.crazy_tanks.aiming import ELEVATIONS, solve
from playbench.rules.crazy_tanks import catalogue
from playbench.rules.crazy_tanks.actions.driving import Driver
from playbench.rules.crazy_tanks.editions import FIRST
from playbench.rules.crazy_tanks.field.cannon import barrel_direction
from playbench.rules.crazy_tanks.geometry import along, bearing_to, map_distance, offset
from playbench.rules.crazy_tanks.physics.terrain import COLUMNS, SEABED
from playbench.rules.crazy_tanks.physics.wind import Wind
from playbench.rules.crazy_tanks.views.preview import touchdown
from tests.rules.crazy_tanks.firing_range import island, of_kind

seeds = st.integers(0, 2**32)
each_kind = pytest.mark.parametrize("kind", catalogue()["islands"])


def reaches(field, tank, rival):
    """Whether some shot lands on the rival, into the strongest headwind."""
    x, _, z = offset(rival.position, tank.position)
    gale = FIRST.strongest_wind / map_distance(tank.position, rival.position)
    wind = Wind(x * gale, z * gale, FIRST.strongest_wind)
    for tank.elevation in ELEVATIONS[:4]:
        tank.bearing, power = solve(tank, rival.position, tank.elevation, wind)
        if map_distance(touchdown(tank.arc(power, wind), field.terrain)[0].position, rival.position) < 1:
            return True
    return False


def can_drive_to(field, tank, crate):
    driver = Driver(tank, FIRST.motion, field.terrain, field.obstacles(but=tank))
    stops = driver.stops_along(bearing_to(tank.position, crate.position), 12)
    return any(map_distance(stop, crate.position) < 6.6 for stop in stops)


def in_sight(terrain, tank, bearing):
    """Whether a camera that looks down at 42° from that side would see its turret."""
    way = barrel_direction(bearing, 42)
    return all(
        y > terrain.height(x, z) for x, y, z in (along(tank.joint, way, out) for out in range(0, 70, 2))
    )


@each_kind
@settings(max_examples=5)
@given(seeds)
def test_every_island_gives_a_fair_start_in_its_landscape_and_lies_in_deep_water(kind, seed):
    field = island(seed, "human", "human", "human", island=kind).field
    for tank in field.tanks:
        assert tank.position[1] == approx(16.8, abs=0.2)
        assert tank.normal[1] > 0.99
        assert any(can_drive_to(field, tank, crate) for crate in field.scenery.of("crate"))
        assert all(in_sight(field.terrain, tank, bearing) for bearing in range(0, 360, 20))
    assert all(map_distance(a.position, b.position) > 70 for a, b in combinations(field.tanks, 2))
    assert all(reaches(field, *pair) for pair in permutations(field.tanks, 2))

    heights = field.terrain.heights
    border = [*heights[:COLUMNS], *heights[-COLUMNS:], *heights[::COLUMNS], *heights[COLUMNS - 1 :: COLUMNS]]
    assert set(border) == {SEABED}
    for low, high in ((-3, 0), (0, 2), (6, 18)):
        assert sum(low < height < high for height in heights) > 2000
    for slot, least in (("rock", 6), ("palm", 15), ("cactus", 3), ("crate", 3)):
        assert len(field.scenery.of(slot)) >= least


def test_the_seed_picks_among_kinds_whose_land_differs():
    lands = {}
    for seed in range(40):
        field = island(seed, "human", "human").field
        lands[field.island] = np.array(field.terrain.heights) > 0
        if len(lands) == 6:
            break
    assert set(lands) == set(catalogue()["islands"])
    assert median((a & b).sum() / (a | b).sum() for a, b in combinations(lands.values(), 2)) < 0.55


def test_a_seed_gives_its_own_island_whoever_plays_and_by_whichever_rules():
    field = island(5, "human", "easy").field
    same = island(5, "hard", "hard", "human", island=field.island, rules="high-tide").field
    assert same.terrain.heights == field.terrain.heights
    assert island(6, "human", "easy", island=field.island).field.terrain.heights != field.terrain.heights


def test_a_volcano_s_vent_lies_in_its_crater():
    match = island(1, "human", "human", island="volcano")
    x, y, z = of_kind(match.frame().events, "scenery")[0]["vent"]
    rim = [match.field.terrain.height(x + dx, z + dz) for dx, dz in ((13, 0), (-13, 0), (0, 13), (0, -13))]
    assert 30 < y < min(rim) - 4
