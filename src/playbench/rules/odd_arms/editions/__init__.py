"""The editions, oldest first."""

from playbench.rules.odd_arms.editions.first import FIRST

EDITIONS = {"first": FIRST}
NEWEST = list(EDITIONS.values())[-1]
"""What new games play, and so what the menus, the sticker book and `simulate` show."""
NEWEST_NIGHT = NEWEST.modes["night"]
