"""What is left for a player who is out: to choose where the next crate falls."""

from playbench.rules.crazy_tanks.field.battlefield import Battlefield
from playbench.rules.game import Command

DESCENT = 2.5
"""Seconds under the parachute."""


def make_wish(field: Battlefield, command: Command) -> None:
    spot = field.terrain.point(command.x, command.y)
    if spot[1] > field.terrain.sea:
        field.tanks[command.seat].wish = spot


def grant_wish(field: Battlefield) -> None:
    """One crate a round, for whoever has dropped the fewest. A wish lapses when its ground has sunk."""
    for tank in sorted(field.in_order, key=lambda tank: -len(tank.gifts)):
        if wish := tank.wish:
            tank.wish = None
            if field.terrain.height(wish[0], wish[2]) > field.terrain.sea:
                field.scenery.drop_crate(wish[0], wish[2], tank.gifts.pop(0), DESCENT)
                return
