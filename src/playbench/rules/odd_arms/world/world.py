"""All that the players share. Attacks, desk events and perks act on this, and `Run` gives them turns."""

from dataclasses import dataclass, field

from playbench.rules.odd_arms.arena.bounds import Arena
from playbench.rules.odd_arms.arena.work import WorkBudget
from playbench.rules.odd_arms.protocol.events import Event
from playbench.rules.odd_arms.units.hero import Hero
from playbench.rules.odd_arms.units.horde import Horde
from playbench.rules.odd_arms.units.statuses import Statuses
from playbench.rules.odd_arms.world.crystals import Crystals
from playbench.rules.odd_arms.world.desk import Desk
from playbench.rules.odd_arms.world.hazards import Hazards
from playbench.rules.odd_arms.world.levels import Levels
from playbench.rules.odd_arms.world.patches import Patches
from playbench.rules.odd_arms.world.projectiles import Projectiles
from playbench.rules.odd_arms.world.visuals import flash


@dataclass(eq=False, kw_only=True)
class World:
    arena: Arena
    work: WorkBudget
    events: list[Event]
    horde: Horde
    statuses: Statuses
    desk: Desk
    hazards: Hazards
    projectiles: Projectiles
    patches: Patches
    crystals: Crystals
    levels: Levels
    tick: int = 0
    heroes: list[Hero] = field(default_factory=list)
    """By seat."""
    standing: list[Hero] = field(default_factory=list)
    """Those who were not down as the tick began. Nothing else touches or heals one who is."""

    @property
    def population(self) -> int:
        """The things that take some work on every tick."""
        return (
            len(self.horde.enemies)
            + len(self.desk.bars)
            + len(self.hazards.pending)
            + len(self.projectiles.moving)
            + len(self.patches.lying)
            + len(self.crystals.flying)
            + len(self.crystals.capsules)
        )

    def hero_on_turn(self, turn: int) -> Hero:
        return self.standing[turn % len(self.standing)]

    def show(self, look: str, x: float, z: float, radius: float) -> None:
        self.events.append(flash(look, x, z, radius))
