"""Draws one's own hero of ODD ARMS ahead by the rules' own movement, and eases it to the truth."""

from array import array
from collections.abc import Sequence
from typing import Any

from playbench.rules.game import Command
from playbench.rules.odd_arms.players.movement import predict
from playbench.rules.odd_arms.protocol.arrays import PIECE_ROW, PROJECTILE_ROW
from playbench.rules.odd_arms.run import Run
from playbench.rules.odd_arms.units.hero import Hero
from playbench.rules.odd_arms.views.encoder import hero_state
from playbench.rules.odd_arms.world.projectiles import Projectile
from playbench.rules.odd_arms.world.world import World
from playbench.rules.trig import length
from playbench.worker.protocol import Frame

EASING = 0.85
"""The share of a correction that is left after each tick."""
FURTHEST_EASED = 5.0
CARRIED_WITHIN = 7.0
"""A shot is drawn ahead with its hero, and less so until it is this far off, where it is true."""
STRIDE, X, Z = len(PIECE_ROW.fields), PIECE_ROW.fields.index("x"), PIECE_ROW.fields.index("z")
"""A projectile's row begins as a piece's does."""


class HeroPrediction:
    def __init__(self, seat: int) -> None:
        self.hero: Hero | None = None
        self.correction = 0.0
        """How far the last frame's prediction has turned out to be off."""
        self.is_choosing = False
        """A pick or a reroll is on its way, so the cards on offer are as good as gone."""
        self.lead = 0
        """Ticks by which the hero is ahead of the world."""
        self._world: World | None = None
        self._seat = seat
        self._off_x = self._off_z = 0.0
        self._has_dashed = self._dash_is_shown = False

    def update(self, game: Run, ahead: Sequence[Sequence[Command]], drawn: int, elapsed: int) -> None:
        true, last = game.players[self._seat].hero, self.hero
        self.correction = 0.0
        # When the run stands still, the hero stays where they were seen.
        if stands := bool(game.resting or game.outcome):
            ahead, drawn, elapsed = (), 0, 0
        if last and 0 <= drawn <= len(ahead):
            better = predict(true, game.world, ahead[:drawn])
            self.correction = 0.0 if stands else length(last.x - better.x, last.z - better.z)
            self._off_x, self._off_z = self._off_x + last.x - better.x, self._off_z + last.z - better.z
        if length(self._off_x, self._off_z) > FURTHEST_EASED:
            self._off_x = self._off_z = 0.0
        for _ in range(elapsed):
            self._off_x, self._off_z = self._off_x * EASING, self._off_z * EASING
        self._world, self.lead = game.world, len(ahead)
        self.hero = hero = predict(true, game.world, ahead)
        self.is_choosing = any(one.name in ("pick", "reroll") for commands in ahead for one in commands)
        self._has_dashed = hero.dash_wait > 0 and not true.dash_wait and not self._dash_is_shown
        if self._has_dashed or not hero.dash_wait:
            self._dash_is_shown = self._has_dashed

    def draw(self, frame: Frame) -> None:
        if not ((hero := self.hero) and (world := self._world)):
            return
        state: Any = frame["state"]
        own = state["party"]["friends"][self._seat - 1] if self._seat else state
        true, x, z = own["hero"], hero.x + self._off_x, hero.z + self._off_z
        own["hero"] = {
            **hero_state(hero),
            "x": x,
            "z": z,
            "invulnerable": true["invulnerable"] or hero.dashing,
        }
        if self.is_choosing:
            own["offer"] = []
        arrays: Any = frame["arrays"]
        for name, reach in (("orbiters", 0.0), ("blades", CARRIED_WITHIN), ("shots", CARRIED_WITHIN)):
            _carry(arrays[f"{name}{self._seat or ''}"], true["x"], true["z"], x, z, reach)
        self._show_dangers(world, state, arrays["projectiles"])
        self._show_dash(frame)

    def place_of(self, projectile: Projectile, tick: int) -> tuple[float, float]:
        """A harmful one is drawn ahead too. It leaves from where it was launched, and catches up."""
        way = projectile.stride * min(self.lead, tick - projectile.begins) if projectile.type.damage else 0.0
        return projectile.x + projectile.along_x * way, projectile.z + projectile.along_z * way

    def _show_dangers(self, world: World, state: Any, rows: "array[float]") -> None:
        """As they will be at the hero's own tick, so that a dodge that looks in time is in time."""
        for warning, hazard in zip(state["warnings"], world.hazards.shown(world.tick), strict=True):
            warning["progress"] = hazard.progress(world.tick + self.lead)
        for index, projectile in enumerate(world.projectiles.shown(world.tick)):
            row = index * len(PROJECTILE_ROW.fields)
            rows[row + X], rows[row + Z] = self.place_of(projectile, world.tick)

    def _show_dash(self, frame: Frame) -> None:
        """Its sound and its trail come with the press, and not again with the room's word."""
        dash = {"kind": "dash", "seat": self._seat} if self._seat else {"kind": "dash"}
        if self._dash_is_shown:
            others = [event for event in frame["events"] if event != dash]
            frame["events"] = [*others, dash] if self._has_dashed else others


def _carry(pieces: "array[float]", from_x: float, from_z: float, x: float, z: float, reach: float) -> None:
    """With no `reach`, all go the whole way."""
    for row in range(0, len(pieces), STRIDE):
        away = length(pieces[row + X] - from_x, pieces[row + Z] - from_z)
        share = max(0.0, 1 - away / reach) if reach else 1.0
        pieces[row + X] += (x - from_x) * share
        pieces[row + Z] += (z - from_z) * share
