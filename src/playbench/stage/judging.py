"""Plays a bot's game without drawing it, a stretch at a time, and says how it went."""

from typing import Any

from playbench.rules.playthrough import Playthrough
from playbench.stage.bot_game import BotGame
from playbench.stage.goal import Goal
from playbench.stage.protocol import Judgement


class Judging:
    def __init__(self, game: BotGame, goal: Goal | None = None) -> None:
        self._game, self._goal = game, goal

    def play_on(self, ticks: int) -> Judgement | None:
        """Gives nothing while there is more to play."""
        game, goal = self._game, self._goal
        for _ in range(ticks):
            if not game.can_step:
                break
            events = game.step()
            if goal and goal.watch(game.play, events):
                break
        else:
            return None
        return judgement_of(game.play, goal)

    def finish(self) -> Judgement:
        while not (judgement := self.play_on(self._game.play.definition.rate)):
            pass
        return judgement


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
