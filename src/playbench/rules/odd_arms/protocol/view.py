"""What a bot sees."""

from typing import TypedDict

from playbench.rules.odd_arms.protocol.terms import Area, Circle, Held, Obstacle, Phase, Point, Slot


class SeenHero(Point):
    hp: int
    max_hp: int
    speed: float
    energy: int
    dash_ready: bool
    nova_ready: bool


class SeenFriend(SeenHero):
    seat: int
    id: str


class SeenEnemy(Circle):
    kind: str
    speed: float


class SeenBoss(SeenEnemy):
    health: float
    """From 1 down to 0."""


class SeenProjectile(Circle):
    kind: str
    speed_x: float
    speed_z: float


class SeenPatch(Circle):
    """Only the ones that slow or hurt the hero."""

    kind: str
    damage: int


class SeenCrystal(Point):
    xp: int


class SeenWarning(Area):
    seconds: float
    """Until it strikes."""


class View(TypedDict):
    seconds: float
    hero: SeenHero
    """The seat's own, like the kills, score, weapons and cards."""
    friends: list[SeenFriend]
    kills: int
    weapons: dict[Slot, Held]
    offer: list[str]
    """The cards that wait, in the places that `pick` takes."""
    enemies: list[SeenEnemy]
    crystals: list[SeenCrystal]
    warnings: list[SeenWarning]
    phase: Phase
    score: int
    rerolls: int
    trinkets: list[str]
    bosses: list[SeenBoss]
    """They are among `enemies` too."""
    movers: list[SeenProjectile]
    patches: list[SeenPatch]
    obstacles: list[Obstacle]
    capsules: list[Point]
