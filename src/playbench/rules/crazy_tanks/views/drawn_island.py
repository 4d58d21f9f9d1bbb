"""What the drawing pad shows beside a drawing."""

from playbench.rules.crazy_tanks.editions import NEWEST
from playbench.rules.crazy_tanks.islands.drawn.shape import DrawnIsland
from playbench.rules.crazy_tanks.islands.scatter import scatter_props
from playbench.rules.crazy_tanks.protocol.state import IslandPreview
from playbench.rules.game import Plain
from playbench.rules.rng import Rng


def preview_island(code: str, tanks: int) -> Plain:
    """The island for so many tanks. It rises even if it lacks what a match needs."""
    island = DrawnIsland(code, NEWEST, tanks)
    scenery, terrain, starts, _ = island.landscape()
    props = scatter_props(NEWEST, terrain, starts, Rng(0), island.rules.own_crate)
    preview: IslandPreview = {
        "scenery": scenery,
        "lack": island.lack,
        "onLand": island.on_land,
        "starts": [terrain.point(x, z) for x, z in starts],
        "props": [prop.state() for prop in props],
    }
    return {**preview, "arrays": {"heights": terrain.heights}}
