"""Runs with parts switched off, so that a test sees one rule at a time."""

from itertools import pairwise
from math import inf

from playbench.rules.game import Command
from playbench.rules.odd_arms import catalogue
from playbench.rules.odd_arms.editions.first import FIRST
from playbench.rules.odd_arms.protocol.arrays import LAYOUTS
from playbench.rules.odd_arms.run import Run
from playbench.rules.odd_arms.setup import validate_setup
from playbench.rules.odd_arms.views.encoder import RunEncoder
from playbench.rules.odd_arms.views.summary import summary as summary_of
from playbench.rules.rng import Rng

WEAPONS = catalogue(FIRST)["weapons"]
FIRST_LOADOUT = catalogue(FIRST)["firstLoadout"]
WIDTHS = {name: len(layout.fields) for name, layout in LAYOUTS.items()}
DASH, NOVA = Command("dash"), Command("nova")
TICK = 1 / 60
MONSTERS = CHOMPER, RABBIT, BEAR = "red-chomper", "spring-rabbit", "crown-bear"


class Scene(Run):
    """Has short names for the first player's parts, and for the horde and its crystals."""

    def __init__(self, *config):
        super().__init__(*config)
        player, self.horde, self.crystals = self.players[0], self.world.horde, self.world.crystals
        self.hero, self.weapons, self.cards = player.hero, player.weapons, player.cards
        self.perks, self.score, self.circles = player.perks, player.score, player.circles


def start(setup, rng, edition=FIRST):
    return Scene(validate_setup(setup, edition), edition, rng)


def scene(hero="cat", weapon=None, spawns=False, blasts=False, rng=None):
    """An empty mat and a hero with one weapon, or none."""
    slot = WEAPONS[weapon]["slot"] if weapon else None
    fitted = {slot: weapon} if weapon else {}
    run = start({**FIRST_LOADOUT, "hero": hero, **fitted}, rng or Rng(1))
    if slot == "orbit":
        run.cards.give(weapon)
        run.world.events.clear()
    for idle in {"returning", "shooter"} - {slot}:
        getattr(run.weapons, idle).update = lambda *_: None
    if not spawns:
        run.spawner.update = lambda _: None
    if not blasts:
        run.circles.next_at = inf
    return run


def post(run, x, z, hp=1e9, kind=CHOMPER, weight=inf):
    """An enemy that does not walk or bite, and by default cannot be pushed or killed."""
    enemy = run.horde.add(kind, x, z, 0)
    enemy.hp = enemy.max_hp = hp
    enemy.speed = enemy.stride = 0.0
    enemy.bite, enemy.weight = 0, weight
    return enemy


def play(run, seconds, *commands):
    """Gives the commands on the first tick. Returns the events, each with the time `at` which it came."""
    events = []
    for _ in range(round(seconds * 60)):
        events += [{**event, "at": run.world.tick / 60} for event in run.step(commands)]
        commands = ()
    return events


def kill(run, count, kind=CHOMPER):
    """Takes one tick. The crystals fall out of the hero's reach."""
    for _ in range(count):
        run.horde.hurt(post(run, 20, 20, hp=1, kind=kind), 1, "nova", 0)
    return play(run, TICK)


def earn(run, xp):
    run.crystals.drop(run.hero.x, run.hero.z, xp)
    return play(run, 4 * TICK)


def take(run, card):
    """Picks this card, as if it had been dealt."""
    run.world.levels.choices += 1
    run.cards.offer = [card] * 3
    play(run, TICK, Command("pick", 0))


def move(x, z):
    return Command("move", x, z)


def of(kind, events):
    return [event for event in events if event["kind"] == kind]


def times(kind, events):
    return [event["at"] for event in of(kind, events)]


def gaps(moments):
    return [later - earlier for earlier, later in pairwise(moments)]


def picture(run):
    return RunEncoder().encode(run, [])


def state(run):
    return picture(run).state


def summary(run):
    return summary_of(run, run.players[0])


def rows(run, name):
    numbers, width = picture(run).arrays[name], WIDTHS[name]
    return [tuple(numbers[first : first + width]) for first in range(0, len(numbers), width)]


def paths(run, name, seconds):
    """Each piece's (x, z) on every tick, in the order that the pieces appeared."""
    seen = {}
    for _ in range(round(seconds * 60)):
        run.step(())
        for serial, x, z in rows(run, name):
            seen.setdefault(serial, []).append((x, z))
    return list(seen.values())


def night(hero="cat", cards=(), armed=False, cluttered=False, timetable=False, edition=FIRST, **setup):
    """A Night Shift with no spawns or red circles. The rest is off too, unless it is asked for."""
    run = start({"mode": "night", "hero": hero, **setup}, Rng(1), edition)
    run.spawner.update = lambda _: None
    run.circles.next_at = inf
    if not timetable:
        run.schedule.update = lambda _: None
    if not cluttered:
        run.world.desk.bars.clear()
        run.world.patches.lying.clear()
    if not armed:
        run.weapons.returning.update = run.weapons.shooter.update = lambda *_: None
    for card in cards:
        run.cards.give(card)
    run.world.events.clear()
    return run


def send(run, name, x, z):
    return run.horde.add(name, x, z, 0)


def until(run, kind, seconds=20):
    """Plays up to the first event of that kind, and returns it."""
    for _ in range(seconds * 60):
        if found := of(kind, run.step(())):
            return found[0]
    raise AssertionError(f"No {kind} came.")
