"""The living enemies: they chase, make room for each other, take damage, and can be looked up by place.

They are kept sorted like words on a page, by row and then by x. Those near a point are then a few short
slices that `bisect` finds, however large the crowd, and re-sorting a nearly sorted list is cheap. Bosses
are too wide for that, so they are kept at the end and looked at one by one.
"""

from bisect import bisect_left
from collections.abc import Container
from dataclasses import dataclass
from math import inf, sqrt
from operator import attrgetter
from typing import Final

from playbench.rules.odd_arms.arena.bounds import Arena
from playbench.rules.odd_arms.arena.work import LOOK, MAKE, STEP, WorkBudget
from playbench.rules.odd_arms.protocol.events import Event
from playbench.rules.odd_arms.units.enemies import Enemy, EnemyType
from playbench.rules.odd_arms.units.hero import Hero
from playbench.rules.odd_arms.units.pursuit import Pursuit
from playbench.rules.tables import Table, within

ROW_DEPTH: Final = 3.0
ROW_KEYS: Final = 1000.0
"""The step in key from one row to the next: more than any row is wide."""
LAST_KEY: Final = 1e9
FURTHEST: Final = 1e15
"""Beyond it a float cannot count rows."""
SEPARATION_TURNS: Final = 4
# A smaller search than these is paid for by what each thing on the mat costs.
FEW: Final = 12
MANY: Final = 32
LONG_REACH: Final = 16.0
KEY: Final = attrgetter("key")
DESK: Final = "desk"


@dataclass(frozen=True, kw_only=True)
class HordeRules(Table):
    most_alive: int
    hp_scale: float
    toughens_in: float = within(1)
    """A newcomer's health grows by its own size in this many seconds of the run."""
    standoff: float
    """Enemies stop this far from a hero's centre: inside biting range, but never hiding them."""
    slide_loss: float = within(0, 1)
    """The share of its speed that a knocked enemy loses each tick."""
    hardest_shove: float
    split_knockback: float
    paces: dict[str, float]
    """What each mark multiplies speed by."""
    burns_every: float


class Horde:
    def __init__(
        self,
        types: dict[str, EnemyType],
        rules: HordeRules,
        arena: Arena,
        seats: int,
        work: WorkBudget,
        events: list[Event],
    ) -> None:
        self.rules = rules
        self.work = work
        # These two multiply the health and speed of each newcomer.
        self.toughness = self.pace = 1.0
        self.damage: list[dict[str, float]] = [{} for _ in range(seats)]
        """For each seat, all that each source has dealt, overkill apart."""
        self.enemies: list[Enemy] = []
        self.bosses: list[Enemy] = []
        self.arrivals: list[Enemy] = []
        """Those that have not yet been given their attacks."""
        self.dead: list[Enemy] = []
        self.spawned = 0
        self._types = types
        self._kinds = {name: kind for kind, name in enumerate(types)}
        self._widest = max(it.radius for it in types.values() if not it.boss)
        self._keys = [inf]
        """One for each enemy, and one more to end every search."""
        self._arena = arena
        self._edge = arena.mat_edge
        self._pursuit = Pursuit(seats) if seats > 1 else None
        self._events = events

    @property
    def room(self) -> int:
        return max(0, self.rules.most_alive - len(self.enemies))

    def add(self, name: str, x: float, z: float, seconds: float) -> Enemy:
        self.work.spend(MAKE, "enemies")
        self.spawned += 1
        it, rules = self._types[name], self.rules
        hp = it.hp * (1 + seconds / rules.toughens_in) * rules.hp_scale * self.toughness
        enemy = Enemy(
            self.spawned,
            self._kinds[name],
            it,
            x,
            z,
            hp,
            hp,
            it.speed * self.pace,
            it.radius,
            it.bite,
            it.weight,
            it.boss,
            rules.paces,
        )
        enemy.update_stride()
        self.enemies.append(enemy)
        self._keys.insert(-1, LAST_KEY)
        self.arrivals.append(enemy)
        if self._pursuit:
            self._pursuit.newcomers.append(enemy)
        if enemy.boss:
            self.bosses.append(enemy)
        return enemy

    def chase(self, heroes: list[Hero]) -> None:
        """Moves each straight at the nearest of the heroes, and restores the order that `touching` needs."""
        if self._pursuit:
            self._pursuit.update(self.enemies, heroes)
            for hero in heroes:
                nearest, gap = self._walk(self._pursuit.chasers[hero.seat], hero)
                if gap < hero.nearest_gap:
                    hero.nearest, hero.nearest_gap = nearest, gap
        else:
            hero = heroes[0]
            hero.nearest, hero.nearest_gap = self._walk(self.enemies, hero)
        for boss in self.bosses:
            boss.key = LAST_KEY
        self.enemies.sort(key=KEY)
        self._keys = [enemy.key for enemy in self.enemies]
        self._keys.append(inf)

    def _walk(self, enemies: list[Enemy], hero: Hero) -> tuple[Enemy | None, float]:
        """Returns the nearest of them, and its gap."""
        hero_x, hero_z, standoff = hero.x, hero.z, self.rules.standoff
        nearest, nearest_gap = None, inf
        for enemy in enemies:
            if enemy.slide_x or enemy.slide_z:
                self._slide(enemy)
            x, z = enemy.x, enemy.z
            dx, dz = hero_x - x, hero_z - z
            distance = sqrt(dx * dx + dz * dz)
            enemy.gap = gap = distance - enemy.radius
            if gap > standoff:
                share = enemy.stride / distance
                enemy.x = x = x + dx * share
                enemy.z = z = z + dz * share
            if gap < nearest_gap:
                nearest, nearest_gap = enemy, gap
            enemy.key = z // ROW_DEPTH * ROW_KEYS + x
        return nearest, nearest_gap

    def separate(self, tick: int) -> None:
        """Each tick a quarter of the crowd makes room, with those after it in its row and the row below."""
        enemies, keys, widest = self.enemies, self._keys, self._widest
        for index in range(tick % SEPARATION_TURNS, len(enemies) - len(self.bosses), SEPARATION_TURNS):
            enemy = enemies[index]
            x, z, radius, key = enemy.x, enemy.z, enemy.radius, enemy.key
            reach = radius + widest
            others = enemies[index + 1 : bisect_left(keys, key + reach, index)]
            if z % ROW_DEPTH + reach > ROW_DEPTH:
                below = key + ROW_KEYS
                first = bisect_left(keys, below - reach)
                if keys[first] < below + reach:
                    others += enemies[first : bisect_left(keys, below + reach, first)]
            if len(others) > MANY:
                self.work.spend(2 * LOOK * len(others), "enemies")
            for other in others:
                dx, dz, room = x - other.x, z - other.z, radius + other.radius
                if dx * dx + dz * dz < room * room:
                    # The further gives way, so that the back of a crowd cannot crush the front.
                    if enemy.gap < other.gap:
                        self._give_way(other, -dx, -dz, room)
                    else:
                        self._give_way(enemy, dx, dz, room)
                        x, z = enemy.x, enemy.z
        for boss in self.bosses[tick % SEPARATION_TURNS :: SEPARATION_TURNS]:
            for other in self.touching(boss.x, boss.z, boss.radius):
                if other is not boss:
                    self._give_way(other, other.x - boss.x, other.z - boss.z, boss.radius + other.radius)

    def around(self, x: float, z: float, wide: float, deep: float) -> list[Enemy]:
        """All but bosses that may reach into the box that goes so far each way from the point."""
        keys, wide, deep = self._keys, wide + self._widest, deep + self._widest
        row, last_row = (z - deep) // ROW_DEPTH, (z + deep) // ROW_DEPTH
        near: list[Enemy] = []
        while row <= last_row:
            key = row * ROW_KEYS + x
            first = bisect_left(keys, key - wide)
            if keys[first] < key + wide:
                near += self.enemies[first : bisect_left(keys, key + wide, first)]
            row += 1.0
        if deep + len(near) > MANY:
            self.work.spend(4 * LOOK * (deep + len(near)), "obstacles")
        return near

    def touching(self, x: float, z: float, radius: float) -> list[Enemy]:
        """The living enemies whose circles overlap this one. It is too hot a call to go through `around`."""
        found: list[Enemy] = []
        if not -FURTHEST < z < FURTHEST:
            return found
        keys, reach = self._keys, radius + self._widest
        row, last_row, looked = (z - reach) // ROW_DEPTH, (z + reach) // ROW_DEPTH, 0
        while row <= last_row:
            key = row * ROW_KEYS + x
            at, last_key = bisect_left(keys, key - reach), key + reach
            while keys[at] < last_key:
                enemy = self.enemies[at]
                dx, dz, room = enemy.x - x, enemy.z - z, radius + enemy.radius
                if dx * dx + dz * dz < room * room and enemy.hp > 0:
                    found.append(enemy)
                at += 1
                looked += 1
            row += 1.0
        for boss in self.bosses:
            dx, dz, room = boss.x - x, boss.z - z, radius + boss.radius
            if dx * dx + dz * dz < room * room and boss.hp > 0:
                found.append(boss)
            looked += 1
        if looked > FEW or reach > LONG_REACH:
            self.work.spend(LOOK * (2 * reach + looked + 2 * len(found)), "hits")
        return found

    def closest(self, x: float, z: float, reach: float, spared: Container[int]) -> Enemy | None:
        """`spared` holds serials."""
        closest, least = None, inf
        for enemy in self.touching(x, z, reach):
            dx, dz = enemy.x - x, enemy.z - z
            if dx * dx + dz * dz < least and enemy.serial not in spared:
                closest, least = enemy, dx * dx + dz * dz
        return closest

    def hurt(self, enemy: Enemy, damage: float, source: str, seat: int, crit: bool = False) -> None:
        hp = enemy.hp
        if hp <= 0:
            return
        self.work.spend(STEP, "hits")
        dealt = self.damage[seat]
        dealt[source] = dealt.get(source, 0.0) + (hp if hp < damage else damage)
        enemy.hp = hp = hp - damage
        self._events.append(
            {"kind": "hit", "id": enemy.serial, "x": enemy.x, "z": enemy.z, "damage": damage, "crit": crit}
        )
        if hp <= 0:
            enemy.killed_by, enemy.killer = source, seat
            self.dead.append(enemy)

    def crush(self, enemy: Enemy, damage: float) -> None:
        """The desk's damage counts for the hero who led the enemy into it."""
        self.hurt(enemy, damage, DESK, enemy.chasing)

    def remove_dead(self) -> list[Enemy]:
        dead, self.dead = self.dead, []
        self.work.spend(LOOK * len(dead) * len(self.enemies) / 8, "enemies")
        for enemy in dead:
            index = self.enemies.index(enemy)
            del self.enemies[index], self._keys[index]
            if enemy.boss:
                self.bosses.remove(enemy)
            if self._pursuit:
                self._pursuit.remove(enemy)
            self._events.append(
                {"kind": "kill", "id": enemy.serial, "x": enemy.x, "z": enemy.z, "enemy": enemy.kind}
            )
        return dead

    def knock_back(self, enemy: Enemy, x: float, z: float, distance: float) -> None:
        """Sends one of weight 1 sliding about this far from the point. A stronger slide is left alone."""
        dx, dz = enemy.x - x, enemy.z - z
        speed = distance * self.rules.slide_loss / enemy.weight
        if speed * speed > enemy.slide_x * enemy.slide_x + enemy.slide_z * enemy.slide_z:
            share = speed / (sqrt(dx * dx + dz * dz) or 1.0)
            enemy.slide_x, enemy.slide_z = dx * share, dz * share

    def nudge(self, enemy: Enemy, dx: float, dz: float) -> None:
        x, z, edge = enemy.x + dx, enemy.z + dz, self._edge
        enemy.x, enemy.z = (x, z) if -edge < x < edge and -edge < z < edge else self._arena.on_mat(x, z)

    def _slide(self, enemy: Enemy) -> None:
        x, z = enemy.slide_x, enemy.slide_z
        self.nudge(enemy, x, z)
        kept = 1 - self.rules.slide_loss if x * x + z * z > 1e-4 else 0.0
        enemy.slide_x, enemy.slide_z = x * kept, z * kept

    def _give_way(self, one: Enemy, dx: float, dz: float, room: float) -> None:
        """To another, from which it stands so far along each axis."""
        distance, hardest = sqrt(dx * dx + dz * dz), self.rules.hardest_shove
        if distance < 1e-6:  # On the same spot, any direction will do.
            dx, dz, distance = 0.006, 0.008, 0.01
        share = (room - distance if room - distance < hardest else hardest) / distance
        x, z, edge = one.x + dx * share, one.z + dz * share, self._edge
        one.x, one.z = (x, z) if -edge < x < edge and -edge < z < edge else self._arena.on_mat(x, z)
