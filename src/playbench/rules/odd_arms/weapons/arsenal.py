"""One hero's weapons. The orbit slot is empty until their first card."""

from playbench.rules.odd_arms.protocol.terms import Slot
from playbench.rules.odd_arms.units.hero import Hero
from playbench.rules.odd_arms.units.horde import Horde
from playbench.rules.odd_arms.weapons.orbit import OrbitType, OrbitWeapon
from playbench.rules.odd_arms.weapons.returning import ReturningType, ReturningWeapon
from playbench.rules.odd_arms.weapons.shooter import ShooterType, ShooterWeapon
from playbench.rules.odd_arms.weapons.weapon import Weapon, WeaponRules


class Arsenal:
    def __init__(
        self, returning: ReturningType, shooter: ShooterType, rules: WeaponRules, hero: Hero, horde: Horde
    ) -> None:
        self.orbit: OrbitWeapon | None = None
        self.returning = ReturningWeapon(returning, rules, hero, horde)
        self.shooter = ShooterWeapon(shooter, rules, hero, horde)
        self._rules = rules
        self._hero = hero
        self._horde = horde

    @property
    def by_slot(self) -> dict[Slot, Weapon]:
        held: dict[Slot, Weapon] = {"returning": self.returning, "shooter": self.shooter}
        return {"orbit": self.orbit, **held} if self.orbit else held

    @property
    def pieces(self) -> int:
        orbiters = len(self.orbit.orbiters) if self.orbit else 0
        return orbiters + len(self.returning.blades) + len(self.shooter.shots)

    def add_orbit(self, orbit: OrbitType) -> None:
        self.orbit = OrbitWeapon(orbit, self._rules, self._hero, self._horde)

    def drop(self) -> None:
        """What is in the air falls with the hero."""
        self.returning.blades, self.shooter.shots = [], []

    def update(self, tick: int, haste: float) -> None:
        if self.orbit:
            self.orbit.update(tick, haste)
        self.returning.update(tick, haste)
        self.shooter.update(tick, haste)
