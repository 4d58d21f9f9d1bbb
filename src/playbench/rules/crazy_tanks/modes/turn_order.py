"""Whose turn comes next. The teams alternate, and each team's tanks take its turns in rotation."""

from collections.abc import Sequence

from playbench.rules.crazy_tanks.field.tank import Tank


class TurnOrder:
    def __init__(self, tanks: Sequence[Tank]) -> None:
        teams = dict.fromkeys(tank.team for tank in tanks)
        self.queue = [[tank for tank in tanks if tank.team == team] for team in teams]
        self.played: list[Tank] = []
        """In this round. A team that is outnumbered plays some of its tanks twice."""

    @property
    def round_over(self) -> bool:
        return all(tank in self.played for team in self.queue for tank in team if tank.alive)

    def next_tank(self) -> Tank:
        living = ([tank for tank in team if tank.alive] for team in self.queue)
        (tank, *friends), *others = [team for team in living if team]
        self.queue = [*others, [*friends, tank]]
        self.played.append(tank)
        return tank
