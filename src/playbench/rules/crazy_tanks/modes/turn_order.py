"""Whose turn comes next. The teams alternate, and each team's tanks take its turns in rotation."""

from collections.abc import Sequence

from playbench.rules.crazy_tanks.field.tank import Tank
from playbench.rules.rng import Rng


class TurnOrder:
    def __init__(self, tanks: Sequence[Tank], lots: Rng | None) -> None:
        """With `lots`, whoever lost the least armour in a round opens the next, and they settle a tie."""
        teams = dict.fromkeys(tank.team for tank in tanks)
        self.queue = [[tank for tank in tanks if tank.team == team] for team in teams]
        self.played: list[Tank] = []
        """In this round. A team that is outnumbered plays some of its tanks twice."""
        self.lots = lots
        self.lost_before = [0] * len(tanks)
        """By seat: the armour that was lost in earlier rounds."""

    @property
    def round_over(self) -> bool:
        return all(tank in self.played for team in self.queue for tank in team if tank.alive)

    def open_round(self) -> None:
        """Two good gunners need as many hits, so the order of the last round decides between them.

        It goes by one round's shots, since a lead in armour would make the biggest shell the only opening.
        """
        self.played.clear()
        losses = {tank.seat: tank.lost - self.lost_before[tank.seat] for team in self.queue for tank in team}
        if self.lots and any(losses.values()):
            self.queue = sorted(self.lots.shuffled(self.queue), key=lambda team: losses[team[0].seat])
            for seat, loss in losses.items():
                self.lost_before[seat] += loss

    def next_tank(self) -> Tank:
        living = ([tank for tank in team if tank.alive] for team in self.queue)
        (tank, *friends), *others = [team for team in living if team]
        self.queue = [*others, [*friends, tank]]
        self.played.append(tank)
        return tank
