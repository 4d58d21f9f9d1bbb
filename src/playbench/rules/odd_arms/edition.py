"""The shape of an edition: all of the game's numbers as one frozen value. `editions/` has the values.

A field's name is part of the paths that tunings and replays hold, so it never changes.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field

from playbench.rules.odd_arms.arena.bounds import Arena
from playbench.rules.odd_arms.party.rules import PartyRules
from playbench.rules.odd_arms.perks.held import PerkRules
from playbench.rules.odd_arms.perks.perk import Evolution, Perk, Twist
from playbench.rules.odd_arms.perks.powers import PowerRules
from playbench.rules.odd_arms.protocol.terms import Slot
from playbench.rules.odd_arms.threats.attackers import AttackRules
from playbench.rules.odd_arms.threats.red_circles import RedCircleRules
from playbench.rules.odd_arms.threats.schedule import Timetable
from playbench.rules.odd_arms.threats.spawner import Spawning
from playbench.rules.odd_arms.units.enemies import EnemyType
from playbench.rules.odd_arms.units.hero import Body, Dash, HeroStats
from playbench.rules.odd_arms.units.horde import HordeRules
from playbench.rules.odd_arms.units.score import Frenzy, Nova, Points
from playbench.rules.odd_arms.weapons.orbit import OrbitType
from playbench.rules.odd_arms.weapons.returning import ReturningType
from playbench.rules.odd_arms.weapons.shooter import ShooterType
from playbench.rules.odd_arms.weapons.upgrades import Upgrade
from playbench.rules.odd_arms.weapons.weapon import WeaponRules, WeaponType
from playbench.rules.odd_arms.world.crystals import CrystalRules
from playbench.rules.odd_arms.world.desk import DeskRules, ObstacleType
from playbench.rules.odd_arms.world.levels import LevelCurve
from playbench.rules.odd_arms.world.patches import PatchRules, PatchType
from playbench.rules.odd_arms.world.projectiles import ProjectileType
from playbench.rules.tables import Table, within


@dataclass(frozen=True, kw_only=True)
class Mode(Table):
    spawning: Spawning
    circles: RedCircleRules
    needs: LevelCurve
    upgrades: dict[str, Upgrade]
    timetable: Timetable
    """A mode with bosses is won by beating the last, and one without by lasting."""
    things: dict[str, ObstacleType] = field(default_factory=dict)
    trinkets: dict[str, Perk] = field(default_factory=dict)
    """A pool has a bit for each, in this order."""
    pockets: int = 0
    rerolls: int = 0
    evolutions: dict[str, Evolution] = field(default_factory=dict)
    evolves_at: int
    gifts: dict[str, Perk] = field(default_factory=dict)
    levels: tuple[Twist, ...] = ()
    """The twists of the second level onwards."""
    daily_twists: dict[str, Twist] = field(default_factory=dict)

    @property
    def whole_pool(self) -> int:
        return (1 << len(self.trinkets)) - 1


@dataclass(frozen=True, kw_only=True)
class Edition(Table):
    heroes: dict[str, HeroStats]
    orbits: dict[str, OrbitType]
    returnings: dict[str, ReturningType]
    shooters: dict[str, ShooterType]
    enemies: dict[str, EnemyType]
    missiles: dict[str, ProjectileType]
    grounds: dict[str, PatchType]
    points: Points
    dash: Dash
    nova: Nova
    frenzy: Frenzy
    heal_per_choice: int
    modes: dict[str, Mode]
    arena: Arena
    body: Body
    horde: HordeRules
    attacks: AttackRules
    weapons: WeaponRules
    perks: PerkRules
    crystals: CrystalRules
    patches: PatchRules
    desk: DeskRules
    cards_offered: int = within(1, 3)
    partner_odds: float = within(0.01)
    """How much likelier a trinket is to be dealt when it would evolve a weapon in hand, or needs a friend."""
    lone_trinket_odds: float
    """That an offer has one trinket and not two."""
    party: PartyRules
    powers: PowerRules

    @property
    def slots(self) -> dict[Slot, Mapping[str, WeaponType]]:
        return {"orbit": self.orbits, "returning": self.returnings, "shooter": self.shooters}
