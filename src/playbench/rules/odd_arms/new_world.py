"""Sets out the world for a run's first tick."""

from playbench.rules.odd_arms.arena.work import WorkBudget
from playbench.rules.odd_arms.edition import Edition, Mode
from playbench.rules.odd_arms.perks.perk import Twist
from playbench.rules.odd_arms.protocol.events import Event
from playbench.rules.odd_arms.units.horde import Horde
from playbench.rules.odd_arms.units.statuses import Statuses
from playbench.rules.odd_arms.world.crystals import Crystals
from playbench.rules.odd_arms.world.desk import Desk
from playbench.rules.odd_arms.world.hazards import Hazards
from playbench.rules.odd_arms.world.levels import Levels
from playbench.rules.odd_arms.world.patches import Patches
from playbench.rules.odd_arms.world.projectiles import Projectiles
from playbench.rules.odd_arms.world.world import World
from playbench.rules.rng import Rng


def new_world(edition: Edition, mode: Mode, twist: Twist, seats: int, rng: Rng) -> World:
    events: list[Event] = []
    work = WorkBudget(seats)
    horde = Horde(edition.enemies, edition.horde, edition.arena, seats, work, events)
    horde.toughness, horde.pace = twist.toughness, twist.pace
    statuses, desk = Statuses(horde), Desk(edition.desk, horde)
    patches = Patches(edition.grounds, edition.patches, horde, statuses, events)
    desk.lay_out(list(mode.things.values()), twist.clutter, rng.stream("desk"))
    for bar in desk.bars:
        if leak := mode.things[bar.name].leaks:
            patches.spill(leak, bar.x + bar.along_x * bar.length, bar.z + bar.along_z * bar.length, 0)
    return World(
        arena=edition.arena,
        work=work,
        events=events,
        horde=horde,
        statuses=statuses,
        desk=desk,
        hazards=Hazards(horde, events),
        projectiles=Projectiles(edition.missiles, desk, horde),
        patches=patches,
        crystals=Crystals(edition.crystals),
        levels=Levels(mode.needs, work, events),
    )
