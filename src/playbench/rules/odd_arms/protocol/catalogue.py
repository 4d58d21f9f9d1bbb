"""What a page knows of an edition: the newest for its menus, and a game's own with each cut."""

from typing import Literal, NotRequired, TypedDict

from playbench.rules.odd_arms.protocol.party import PartyCatalogue
from playbench.rules.odd_arms.protocol.progress import Progress
from playbench.rules.odd_arms.protocol.terms import Loadout, Recipe, Slot


class HeroFigures(TypedDict):
    hp: int
    speed: float
    magnet: float
    dashCooldown: float
    dashDamage: int


class WeaponFigures(TypedDict):
    slot: Slot
    count: int
    damage: float
    range: NotRequired[float]
    interval: NotRequired[float]


class NovaFigures(TypedDict):
    energy: int
    radius: float


class Most(TypedDict):
    enemies: int
    crystals: int


class Look(TypedDict):
    name: str
    slot: str
    """Its figure, or empty for one that the page draws by itself."""
    radius: float


class ProjectileLook(Look):
    length: float
    """From tip to tip, or 0 for a round one. A projectile's place is its middle."""


class EnemyLook(Look):
    size: float
    boss: bool
    modes: list[str]
    """Those that it can appear in."""


class PatchLook(TypedDict):
    name: str
    side: Literal["hero", "enemy", "both"]
    """Whose it is."""


class PowerTriggerFigures(TypedDict):
    count: int
    """It answers one in so many of its moments."""
    seconds: float
    """How long a player usually waits for it. A rarer one hits harder."""


class PowerCatalogue(TypedDict):
    triggers: dict[str, PowerTriggerFigures]
    effects: list[str]


class NightCatalogue(TypedDict):
    obstacles: list[str]
    events: list[str]
    trinkets: list[str]
    pockets: int
    recipes: list[Recipe]
    evolvesAt: int
    gifts: dict[str, str]
    levels: list[str]
    """The twist that each level adds. The first is empty."""
    dailyTwists: list[str]
    feats: list[str]
    hats: list[str]
    freshProgress: Progress


class Catalogue(TypedDict):
    """The arrays index `enemies`, `poses`, `statuses`, `projectiles` and `patches`."""

    duration: int
    arena: float
    heroes: dict[str, HeroFigures]
    weapons: dict[str, WeaponFigures]
    enemies: list[EnemyLook]
    poses: list[str]
    statuses: list[str]
    projectiles: list[ProjectileLook]
    patches: list[PatchLook]
    healPerChoice: int
    firstLoadout: Loadout
    nova: NovaFigures
    most: Most
    night: NightCatalogue
    party: PartyCatalogue
    powers: PowerCatalogue
