"""All that is on the mat. Attacks, desk events and perks act on this, and `Run` gives them their turns."""

from playbench.rules.game import Game
from playbench.rules.odd_arms.protocol.events import Event
from playbench.rules.odd_arms.protocol.terms import Slot
from playbench.rules.odd_arms.units.hero import Hero
from playbench.rules.odd_arms.units.horde import Horde
from playbench.rules.odd_arms.units.score import Score
from playbench.rules.odd_arms.units.statuses import Statuses
from playbench.rules.odd_arms.units.triggers import Triggers
from playbench.rules.odd_arms.weapons.orbit import OrbitWeapon
from playbench.rules.odd_arms.weapons.returning import ReturningWeapon
from playbench.rules.odd_arms.weapons.shooter import ShooterWeapon
from playbench.rules.odd_arms.weapons.weapon import Weapon
from playbench.rules.odd_arms.world.crystals import Crystals
from playbench.rules.odd_arms.world.desk import Desk
from playbench.rules.odd_arms.world.hazards import Hazards
from playbench.rules.odd_arms.world.levels import Levels
from playbench.rules.odd_arms.world.patches import Patches
from playbench.rules.odd_arms.world.projectiles import Projectiles
from playbench.rules.odd_arms.world.visuals import effect
from playbench.rules.rng import Rng


class World(Game):
    tick: int
    events: list[Event]
    triggers: Triggers
    luck: Rng
    """The perks' own stream."""
    hero: Hero
    horde: Horde
    statuses: Statuses
    desk: Desk
    hazards: Hazards
    projectiles: Projectiles
    patches: Patches
    crystals: Crystals
    score: Score
    levels: Levels
    orbit: OrbitWeapon | None
    returning: ReturningWeapon
    shooter: ShooterWeapon

    @property
    def weapons(self) -> dict[Slot, Weapon]:
        held: dict[Slot, Weapon] = {"returning": self.returning, "shooter": self.shooter}
        return {"orbit": self.orbit, **held} if self.orbit else held

    def show(self, look: str, x: float, z: float, radius: float) -> None:
        self.events.append(effect(look, x, z, radius))
