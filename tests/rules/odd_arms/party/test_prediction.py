"""A page draws its own hero ahead of the run, by the run's own movement."""

import pytest

from playbench.rules.game import Command
from playbench.rules.odd_arms import DEFINITION
from playbench.rules.odd_arms.players.movement import predict
from playbench.rules.odd_arms.views.encoder import hero_state
from playbench.rules.playthrough import Playthrough


@pytest.mark.parametrize("down", [False, True])
def test_a_prediction_through_glue_and_past_an_obstacle_is_exact_and_changes_nothing(down):
    game = Playthrough(DEFINITION, {"seed": 2, "setup": {"mode": "night", "friends": ["snail"]}})
    world, hero = game.game.world, game.game.players[1].hero
    glue = world.patches.lying[0]
    hero.x, hero.z, hero.hp = glue.x + 0.3, glue.z, 0 if down else hero.hp
    game.step()
    bottle = next(bar for bar in world.desk.bars if bar.name == "glue")
    ahead = [[] for _ in range(60)]
    ahead[0], ahead[40] = (
        [Command("move", round(bottle.x - hero.x), round(bottle.z - hero.z), 1)],
        [Command("dash", seat=1)],
    )
    before = game.digest()
    predicted = predict(hero, world, ahead)
    assert (game.digest(), world.events) == (before, [])
    for commands in ahead:
        game.step(commands)
    assert hero_state(predicted) == hero_state(hero)
