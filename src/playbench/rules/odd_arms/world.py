"""All that is on the mat. Attacks, desk events and perks act on this, and `Run` gives them their turns."""

from playbench.rules.game import Game
from playbench.rules.odd_arms.ailments import Ailments
from playbench.rules.odd_arms.crystals import Crystals
from playbench.rules.odd_arms.cues import Cues
from playbench.rules.odd_arms.desk import Desk
from playbench.rules.odd_arms.effects import effect
from playbench.rules.odd_arms.hazards import Hazards
from playbench.rules.odd_arms.hero import Hero
from playbench.rules.odd_arms.horde import Horde
from playbench.rules.odd_arms.levels import Levels
from playbench.rules.odd_arms.movers import Movers
from playbench.rules.odd_arms.orbit import OrbitWeapon
from playbench.rules.odd_arms.patches import Patches
from playbench.rules.odd_arms.protocol.events import Event
from playbench.rules.odd_arms.protocol.terms import Slot
from playbench.rules.odd_arms.returning import ReturningWeapon
from playbench.rules.odd_arms.score import Score
from playbench.rules.odd_arms.shooter import ShooterWeapon
from playbench.rules.odd_arms.weapon import Weapon
from playbench.rules.rng import Rng


class World(Game):
    tick: int
    events: list[Event]
    cues: Cues
    luck: Rng
    """The perks' own stream."""
    hero: Hero
    horde: Horde
    ailments: Ailments
    desk: Desk
    hazards: Hazards
    movers: Movers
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
