"""Plays a bot's game without drawing it, a stretch at a time, and says how it went."""

from math import inf
from typing import Any, cast

from playbench.rules.playthrough import Playthrough
from playbench.stage.bot_game import BotGame
from playbench.stage.goal import Goal
from playbench.stage.protocol import Judgement


class Judging:
    def __init__(self, game: BotGame, goal: Goal | None = None) -> None:
        self._game, self._goal = game, goal

    def play_on(self, seconds: float) -> Judgement | None:
        """Takes about that long at most, and gives nothing while there is more to play."""
        game, goal = self._game, self._goal
        settled = any(goal and goal.watch(game.play, events) for events in game.steps(seconds))
        return judgement_of(game.play, goal) if settled or not game.can_step else None

    def finish(self) -> Judgement:
        return cast(Judgement, self.play_on(inf))


def judgement_of(play: Playthrough[Any], goal: Goal | None = None) -> Judgement:
    figures = play.figures()
    return {
        "outcome": play.outcome,
        "ticks": play.tick,
        "seconds": play.seconds,
        "figures": figures,
        "rank": [int(play.outcome == "win"), *(figures[name] for name in play.definition.ranked_by)],
        "verdict": goal.verdict(play) if goal else None,
    }
