"""What an edition holds, in metres, seconds and degrees. A field's name is part of its tuning path."""

from collections.abc import Mapping
from dataclasses import dataclass

from playbench.rules.crazy_tanks.protocol.terms import Cargo, Tool
from playbench.rules.tables import Table, within


@dataclass(frozen=True)
class Spot(Table):
    x: float
    z: float


@dataclass(frozen=True, kw_only=True)
class Chassis(Table):
    """The measurements that the rules fire by, and the workshop builds to."""

    name: str
    colour: str
    """Its tank's, unless that is taken."""
    length: float
    joint: float
    """The barrel's pivot, straight above the middle of the hull's underside."""
    barrel: float
    """From the pivot to the muzzle."""


@dataclass(frozen=True, kw_only=True)
class ShellType(Table):
    name: str
    damage: int
    """On a direct hit. It fades to nothing at `reach` from the hull."""
    reach: float
    crater_width: float = 0.0
    crater_depth: float = 0.0
    push: float = 0.0
    """The speed that a direct hit throws a tank at."""
    stock: int | None = None
    """What each tank starts with. None is unlimited."""
    bomblets: int = 0
    bounces: int = 0
    burns: bool = False
    best: str = ""
    """Where it is the best choice, which its label says."""


@dataclass(frozen=True, kw_only=True)
class Ballistics(Table):
    """All that decides where a shell comes down. A view carries it."""

    gravity: float = within(1)
    wind_pull: float
    """A shell's acceleration for each m/s of wind."""
    least_speed: float
    power_speed: float = within(1)
    """What full power adds to `least_speed`."""
    least_elevation: float = within(0, 89)
    most_elevation: float = within(0, 89)
    turret_roof: float
    """Above the barrel's joint. A tank drowns when this and its muzzle are under."""


@dataclass(frozen=True, kw_only=True)
class Controls(Table):
    first_elevation: float = within(0, 89)
    first_power: float = within(0, 100)
    charge_rate: float = within(1)
    """Points of power a second."""
    gold_band: float
    fine_turn: float = within(1)
    fast_turn: float = within(1)
    """Degrees a second when an aim control is first pressed, and once it has been held for `ramp_ticks`."""
    ramp_ticks: int = within(1)
    elevation_pace: float = within(0.1)
    """The share of that pace at which the barrel rises."""


@dataclass(frozen=True, kw_only=True)
class Motion(Table):
    """How a tank collides, drives, falls and jumps. All do so alike, so a chassis is a matter of taste."""

    hull_radius: float
    hull_middle: float
    footprint: float
    drive_speed: float = within(1)
    hull_turn: float
    reverse_beyond: float
    """It backs up rather than turn farther than this."""
    grip: float = within(0, 1)
    """Tracks hold where the ground's normal points up at least this much."""
    wading_depth: float
    stride: float = within(1)
    """Between the places that are tried along a way."""
    slight_detour: float
    sharp_detour: float
    """A tank scrapes along what it meets at one of these slants, rather than sticking to it."""
    slide_speed: float
    slide_ticks: int
    sinking_speed: float = within(1)
    tilting: float = within(0, 1)
    """The share of the way to the ground's slope that a hull in the air tilts each tick."""
    jump_ticks: int
    jump_rise: float
    jump_clearance: float
    landing_speed: float


@dataclass(frozen=True, kw_only=True)
class ShotRules(Table):
    arming_ticks: int
    """Before a shell can hit the tank that fired it."""
    bomblet_fall: float = within(0.1)
    """The least time that bomblets are reckoned to have for spreading."""
    bomblet_lag: float
    bomblet_lift: float
    """Each bomblet goes this much slower and higher than the last, so that they land as a drum roll."""
    crater_margin: float
    """Whatever stands this near a crater's lip is shaken."""


@dataclass(frozen=True, kw_only=True)
class Pacing(Table):
    windup: float
    blast_pause: float
    pause_per_metre: float
    """The last blast is left to be seen, and for longer if its reach is wide."""
    burn_pause: float
    rest_ticks: int
    """From the last tank's coming to rest until the turn may end."""


@dataclass(frozen=True, kw_only=True)
class FireRules(Table):
    radius: float
    damage: int
    actions: int


@dataclass(frozen=True, kw_only=True)
class TideRules(Table):
    levels: tuple[float, ...]
    """The sea's level in each round. After the last, it rises at `last_speed` until the match is decided."""
    first_drop: int
    """The round from which crates come down."""
    jump: float
    """How far a jump goes."""
    jumps: int
    """What each tank starts with. Without one, a tank in the first round's pit drowns in the third."""
    rise_ticks: int = within(1)
    last_speed: float = within(1)
    tools: tuple[Tool, ...]
    """In the order in which they come down, round after round."""
    nearest_drop: float
    farthest_drop: float
    """From a tank to the crate that is meant for it."""
    drop_reach: float
    """A crate may land this far past where its tank could drive."""


@dataclass(frozen=True, kw_only=True)
class IslandType(Table):
    name: str
    shape: str
    """Its drawing in `islands/shapes.py`."""
    starts: tuple[Spot, ...]
    """A match takes as many as it has tanks. The shape is drawn round the first three."""
    shallows_x: float = within(1)
    shallows_z: float = within(1)
    """Half the size of the oval in which the sea stays shallow."""


@dataclass(frozen=True, kw_only=True)
class TerrainRules(Table):
    beach: float
    upland: float = within(1)
    """The height above the beach of the ground that the tanks start on."""
    shelf: float = within(6)
    """From the shore to the deep ocean floor, on the open coast."""
    shelf_depth: float
    bedrock: float
    isle_radius: float
    """Of the land that is raised under each start after the third."""
    own_crate: float
    """Each start has a crate this far away, within one turn's drive."""
    flood_depth: float
    """A prop under this much water is lost."""


@dataclass(frozen=True, kw_only=True)
class PropType(Table):
    clumps: int = within(0, 16)
    clump_size: int = within(1, 4)
    lowest: float
    highest: float
    flatness: float
    """The least that the ground's normal points up."""
    smallest: float
    largest: float
    base_radius: float
    """At scale 1."""
    start_gap: float
    """Kept clear around the starts."""


@dataclass(frozen=True)
class Dummy(Table):
    """A target, or a tank that never moves or fires."""

    spot: Spot
    armour: int = within(1)
    chassis: str = "target"


@dataclass(frozen=True)
class Pad(Table):
    """Ground that is levelled: a tower, a pit or a sandbar."""

    spot: Spot
    height: float
    top_radius: float
    skirt: float = within(1)


@dataclass(frozen=True, kw_only=True)
class Trick(Table):
    """A solo puzzle on fixed ground, in a fixed wind. Its island is never mirrored."""

    name: str
    island: str
    seed: int
    start: Spot
    dummies: tuple[Dummy, ...]
    pads: tuple[Pad, ...] = ()
    wind_bearing: float = 0.0
    """Where it pushes to."""
    wind_speed: float = 0.0
    ammo: str = "high-explosive"
    shots: int = within(1)
    three_stars: int = 1
    two_stars: int = 2
    """The most shots that earn so many."""
    teaches: str = ""
    """A trick that teaches begins with its reference shot on the target."""
    elevation: float = 45.0
    spare_jumps: int = 0
    bars_direct_hits: bool = False
    """A shell that strikes a dummy without having bounced fails the trick."""
    tide_line: float = 0.0
    """If there is one, the dummies must be lifted above it, and not destroyed."""


@dataclass(frozen=True, kw_only=True)
class Edition(Table):
    islands: Mapping[str, IslandType]
    """A seed picks among them."""
    armour: int
    crate_repair: int
    movement: float
    strongest_wind: float
    shells: Mapping[str, ShellType]
    """In the order in which `ammo` counts them."""
    bomblet: ShellType
    bomblet_spread: float
    """About how far from the middle one the other bomblets land."""
    bounce: ShellType
    bounce_keeps: float
    """The share of its speed that a shell has after a bounce."""
    fire: FireRules
    packing: float
    """Ground that has been blasted is packed hard: this deep in a crater, a blast digs half as much."""
    sand: ShellType
    """Its crater's depth is negative: it builds a mound."""
    tide: TideRules
    chassis: Mapping[str, Chassis]
    target: Chassis
    """The bullseye of the trick shots, which the rules treat as a tank."""
    colours: tuple[str, ...]
    """One for each tank that a match may have."""
    ballistics: Ballistics
    controls: Controls
    motion: Motion
    shot: ShotRules
    pacing: Pacing
    terrain: TerrainRules
    props: Mapping[str, PropType]
    tricks: Mapping[str, Trick]
    leader_opens: tuple[int, ...] = ()
    """In a match of so many tanks, the one that lost the least armour in a round opens the next."""
    gifts: tuple[Cargo, ...] = ()
    """What is in the crates that a player who is out may drop, one after another."""

    @property
    def ammunition(self) -> list[ShellType]:
        """A tank's stock counts the sand only where there is any to be had."""
        return [*self.shells.values(), self.sand]

    def ammo_index(self, name: str) -> int:
        return [*self.shells, self.sand.name].index(name)

    def chassis_called(self, name: str) -> Chassis:
        return self.target if name == self.target.name else self.chassis[name]
