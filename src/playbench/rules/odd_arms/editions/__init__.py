"""The editions, oldest first. A released one never changes."""

from playbench.rules.odd_arms.editions.first import FIRST
from playbench.rules.odd_arms.editions.second import SECOND

# An edition exists from its first difference.
EDITIONS = {"first": FIRST} if SECOND == FIRST else {"first": FIRST, "second": SECOND}
NEWEST = list(EDITIONS.values())[-1]
"""What new games play, and so what the menus, the sticker book and `simulate` show."""
NEWEST_NIGHT = NEWEST.modes["night"]
