"""One hero's movement through one tick. A run and a page's prediction share it."""

from collections.abc import Iterable

from playbench.rules.game import Command
from playbench.rules.odd_arms.units.hero import Hero
from playbench.rules.odd_arms.world.world import World


def control(hero: Hero, command: Command) -> None:
    """Obeys `move` and `dash`, and ignores the rest."""
    if command.name == "move":
        hero.steer(command.x, command.y)
    elif command.name == "dash":
        hero.dash()


def move(hero: Hero, world: World) -> None:
    hero.move()
    if world.desk.bars:
        world.desk.block_hero(hero)


def predict(hero: Hero, world: World, ahead: Iterable[Iterable[Command]]) -> Hero:
    """A copy of the hero after so many more ticks, each with its commands. The run is left as it is.

    The rest of the world stands still, so it is exact unless they fall, get up, are dragged or take a card.
    """
    twin = hero.twin()
    for commands in ahead:
        for command in commands:
            control(twin, command)
        move(twin, world)
        if not twin.down:
            twin.footing = 1.0
            for patch in world.patches.lying:
                if patch.hostile:
                    patch.hinder([twin])
    return twin
