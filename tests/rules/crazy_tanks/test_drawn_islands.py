from itertools import combinations

import pytest

from benchmarks.drawn_islands import code_of, rounds_played, scribble
from playbench.rules.crazy_tanks import DEFINITION
from playbench.rules.crazy_tanks.geometry import map_distance
from playbench.rules.crazy_tanks.islands.drawn.drawing import COLUMNS, HILL, LAND, ROWS, WATER
from playbench.rules.crazy_tanks.views.drawn_island import preview_island
from playbench.rules.playthrough import Playthrough
from playbench.user_bots.limits import ROUND_LIMIT


def painted(*boxes):
    """Each box is a kind of cell, and its left, top, right and bottom."""
    cells = [WATER] * (COLUMNS * ROWS)
    for kind, left, top, right, bottom in boxes:
        for row in range(top, bottom):
            cells[row * COLUMNS + left : row * COLUMNS + right] = [kind] * (right - left)
    return code_of(cells)


WHOLE = painted((LAND, 3, 3, 53, 35), (HILL, 18, 12, 28, 26), (WATER, 33, 16, 39, 22))
STRIP = painted((LAND, 14, 17, 42, 21))


def field_of(island, tanks=3, seed=1):
    setup = {"tanks": ["jade"] * tanks, "island": island}
    return Playthrough(DEFINITION, {"seed": seed, "setup": setup}).game.field


def test_land_hills_and_lakes_rise_where_they_were_painted():
    ground = field_of(WHOLE).terrain
    assert ground.height(-20, 0) > ground.height(-70, 0) + 20 > 30
    assert ground.height(32, 0) < 0
    assert ground.height(120, 0) < 0


@pytest.mark.parametrize("island", [WHOLE, STRIP, painted((HILL, 0, 0, COLUMNS, ROWS)), scribble(2)])
@pytest.mark.parametrize("tanks", [2, 6])
def test_starts_are_level_apart_and_have_a_dry_crate(island, tanks):
    field = field_of(island, tanks)
    heights = [tank.position[1] for tank in field.tanks]
    assert min(heights) > 10
    assert max(heights) - min(heights) < 0.2
    assert min(tank.normal[1] for tank in field.tanks) > 0.99
    assert min(map_distance(a.position, b.position) for a, b in combinations(field.tanks, 2)) >= 44
    for tank in field.tanks:
        crate = min(field.scenery.of("crate"), key=lambda crate: map_distance(crate.position, tank.position))
        assert map_distance(crate.position, tank.position) < 18
        assert crate.position[1] > 1


def test_tanks_that_do_not_fit_get_isles():
    preview = preview_island(STRIP, 6)
    assert (preview["onLand"], len(preview["starts"]), preview["lack"]) == (3, 6, None)


def test_the_pad_shows_the_ground_that_every_seed_plays_on():
    shown = preview_island(WHOLE, 3)["arrays"]["heights"]
    assert field_of(WHOLE, seed=5).terrain.heights == shown == field_of(WHOLE, seed=6).terrain.heights


@pytest.mark.parametrize(
    ("island", "lack", "cause"),
    [
        (painted(), "land", "no land"),
        (painted((LAND, 5, 19, 50, 20)), "land", "no land"),
        (painted((LAND, 25, 15, 32, 22)), "room", "too small"),
    ],
)
def test_what_is_missing_is_named(island, lack, cause):
    assert preview_island(island, 3)["lack"] == lack
    with pytest.raises(ValueError, match=cause):
        field_of(island)


@pytest.mark.parametrize(
    ("island", "cause"),
    [
        (WHOLE[:-1], "damaged or cut short"),
        (WHOLE + "0", "damaged or cut short"),
        (WHOLE[:-1] + "z", "damaged or cut short"),
        (WHOLE.replace("..", ".<b>i."), "damaged or cut short"),
        (WHOLE.replace("..", f".{'0041' * 25}."), "damaged or cut short"),
        ("drawn1.ridge", "damaged or cut short"),
        (WHOLE.replace("ridge", "moon"), "scenery is one of ridge"),
        (WHOLE.replace("drawn1", "drawn2"), "only drawn islands that begin with drawn1"),
        (WHOLE * 10_000, "at most 1200 characters"),
    ],
    ids=lambda value: value[-20:],
)
def test_a_bad_code_is_refused(island, cause):
    with pytest.raises(ValueError, match=cause):
        field_of(island)


@pytest.mark.parametrize("seed", [0, 2])
def test_the_ai_ends_a_match_on_a_scribble(seed):
    assert 1 < rounds_played(seed) <= ROUND_LIMIT
