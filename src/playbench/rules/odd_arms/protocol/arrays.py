"""What is too plentiful for the state. A row's `serial` is stable, and unique within its array."""

from playbench.rules.layout import Layout

PIECE_ROW = Layout("serial", "x", "z")
CRYSTAL_ROW = Layout("serial", "x", "z", "xp")
# `kind` and `pose` index the lists in the game's own catalogue, and the bits of `statuses` do too.
ENEMY_ROW = Layout("serial", "x", "z", "kind")
POSE_ROW = Layout("serial", "pose", "progress", "facing", "statuses")
PROJECTILE_ROW = Layout("serial", "x", "z", "kind", "angle", "progress")
PATCH_ROW = Layout("serial", "x", "z", "kind", "radius", "progress")

LAYOUTS = {
    "enemies": ENEMY_ROW,
    # Only of the enemies that do not simply walk at the hero.
    "poses": POSE_ROW,
    "projectiles": PROJECTILE_ROW,
    "patches": PATCH_ROW,
    "crystals": CRYSTAL_ROW,
    "capsules": PIECE_ROW,
    "orbiters": PIECE_ROW,
    "blades": PIECE_ROW,
    "shots": PIECE_ROW,
}
"""The last three are the first seat's. Another seat's have its number after the name, as `shots2`."""
