"""What a bot sees. The Lab's reference shows each key's docstring to children."""

from typing import TypedDict

from playbench.rules.odd_arms.protocol.terms import Area, Circle, Held, Obstacle, Phase, Point, Slot


class SeenHero(Point):
    hp: int
    """Health. At 0 the hero is down."""
    max_hp: int
    """The most health that the hero can have."""
    speed: float
    """How far the hero runs in a second."""
    energy: int
    """It grows with each kill. At 100 the nova is ready."""
    dash_ready: bool
    """True when the hero can dash."""
    nova_ready: bool
    """True when the hero can set off the nova."""


class SeenFriend(SeenHero):
    seat: int
    """The friend's number, counted from 0."""
    id: str
    """Which hero it is, such as "frog"."""
    down: bool
    """True when the friend can only crawl. Stay close for two seconds to wind them up."""
    nova_open: bool
    """True for a second after the friend's nova. Set off yours now, and the two join."""


class SeenEnemy(Circle):
    id: int
    """A number of its own, which it keeps all its life."""
    kind: str
    """What it is, such as "spring-rabbit"."""
    hp: float
    """How much health it has left."""
    speed: float
    """How far it walks in a second."""
    heading: tuple[float, float]
    """The way that it faces: the x and z of one step forward."""


class SeenBoss(SeenEnemy):
    health: float
    """Its health bar: 1 is full, and 0 is empty."""


class SeenProjectile(Circle):
    kind: str
    """Its name."""
    speed_x: float
    """How much its x grows in a second."""
    speed_z: float
    """How much its z grows in a second."""


class SeenPatch(Circle):
    kind: str
    """What has been spilt."""
    damage: int
    """The health that it takes. With 0 it only slows you."""


class SeenCrystal(Point):
    xp: int
    """How much it counts towards your next card."""


class SeenWarning(Area):
    seconds: float
    """How long until it strikes."""


class View(TypedDict):
    hero: SeenHero
    """Your hero."""
    enemies: list[SeenEnemy]
    """Every enemy on the mat. The list may be empty."""
    crystals: list[SeenCrystal]
    """Beaten enemies drop these. Collect them to earn cards."""
    warnings: list[SeenWarning]
    """The red marks where something is about to strike. Get out of them!"""
    offer: list[str]
    """The names of the cards that wait for you to pick one. Usually it is empty."""
    seconds: float
    """How long the run has lasted."""
    kills: int
    """How many enemies you have beaten."""
    score: int
    """Your points so far."""
    weapons: dict[Slot, Held]
    """Your weapons. The orbit comes with your first card."""
    phase: Phase
    """It is "playing", until a Night Shift is "won" and perhaps goes into "overtime"."""
    friends: list[SeenFriend]
    """The other heroes, when you play together."""
    rerolls: int
    """Night Shift: how many more times you may ask for other cards."""
    trinkets: list[str]
    """Night Shift: the names of the trinkets that you hold."""
    bosses: list[SeenBoss]
    """Night Shift: the bosses. They are among the enemies too."""
    movers: list[SeenProjectile]
    """Night Shift: shots and rolling things that hurt."""
    patches: list[SeenPatch]
    """Night Shift: puddles that slow you down or hurt."""
    obstacles: list[Obstacle]
    """Night Shift: long things, such as pencils, that you must walk round."""
    capsules: list[Point]
    """Night Shift: prizes. Each gives you a card."""
