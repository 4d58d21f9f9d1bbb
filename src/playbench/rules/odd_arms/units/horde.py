"""The living enemies: they chase, jostle, take damage, and can be looked up by place.

They are kept sorted like words on a page, by row and then by x. Those near a point are then a few short
slices that `bisect` finds, however large the crowd, and re-sorting a nearly sorted list is cheap. Bosses
are too wide for that, so they are kept at the end and looked at one by one.
"""

from bisect import bisect_left
from math import inf, sqrt
from operator import attrgetter

from playbench.rules.odd_arms.arena.clock import MAT_EDGE, on_mat
from playbench.rules.odd_arms.protocol.events import Event
from playbench.rules.odd_arms.units.enemies import Enemy, EnemyType, hp_at
from playbench.rules.odd_arms.units.hero import HERO_RADIUS, Hero

ROW_DEPTH = 3.0
ROW_KEYS = 1000.0
"""The step in key from one row to the next: more than any row is wide."""
LAST_KEY = 1e9
STANDOFF = HERO_RADIUS * 0.8
"""Enemies stop just inside biting range, so that they never hide the hero."""
SLIDE_LOSS = 0.15
"""The share of its speed that a knocked enemy loses each tick."""
JOSTLE_TURNS = 4
HARDEST_SHOVE = 0.35
KEY = attrgetter("key")


class Horde:
    def __init__(
        self, types: dict[str, EnemyType], toughness: float, pace: float, events: list[Event]
    ) -> None:
        self._types = list(types.values())
        self._widest = max(enemy_type.radius for enemy_type in self._types if not enemy_type.boss)
        self._names = list(types)
        # These two multiply the health and speed of each newcomer.
        self.toughness = toughness
        self.pace = pace
        self.damage: dict[str, float] = {}
        """All that each source has dealt, overkill apart."""
        self.bosses: list[Enemy] = []
        self.enemies: list[Enemy] = []
        self.nearest: Enemy | None = None
        self.nearest_gap = inf
        self._keys: list[float] = []
        self._fallen: list[Enemy] = []
        self._arrivals: list[Enemy] = []
        self._spawned = 0
        self._events = events

    def kind_of(self, name: str) -> int:
        return self._names.index(name)

    def add(self, kind: int, x: float, z: float, seconds: float) -> Enemy:
        self._spawned += 1
        enemy_type = self._types[kind]
        hp, speed = hp_at(enemy_type, seconds) * self.toughness, enemy_type.speed * self.pace
        enemy = Enemy(
            self._spawned,
            kind,
            enemy_type,
            x,
            z,
            hp,
            hp,
            speed,
            enemy_type.radius,
            enemy_type.bite,
            enemy_type.weight,
            enemy_type.boss,
        )
        enemy.find_stride()
        self.enemies.append(enemy)
        self._keys.append(LAST_KEY)
        self._arrivals.append(enemy)
        if enemy.boss:
            self.bosses.append(enemy)
        return enemy

    def arrivals(self) -> list[Enemy]:
        """Those added since this was last asked."""
        arrivals, self._arrivals = self._arrivals, []
        return arrivals

    def chase(self, hero: Hero) -> None:
        """Moves everyone straight at the hero, and restores the order that `touching` relies on."""
        hero_x, hero_z = hero.x, hero.z
        nearest, nearest_gap = None, inf
        for enemy in self.enemies:
            if enemy.slide_x or enemy.slide_z:
                _slide(enemy)
            x, z = enemy.x, enemy.z
            dx, dz = hero_x - x, hero_z - z
            distance = sqrt(dx * dx + dz * dz)
            enemy.gap = gap = distance - enemy.radius
            if gap > STANDOFF:
                share = enemy.stride / distance
                enemy.x = x = x + dx * share
                enemy.z = z = z + dz * share
            if gap < nearest_gap:
                nearest, nearest_gap = enemy, gap
            enemy.key = z // ROW_DEPTH * ROW_KEYS + x
        self.nearest, self.nearest_gap = nearest, nearest_gap
        for boss in self.bosses:
            boss.key = LAST_KEY
        self.enemies.sort(key=KEY)
        self._keys = list(map(KEY, self.enemies))

    def separate(self, tick: int) -> None:
        """Each tick a quarter of the crowd makes room, with those after it in its row and the row below."""
        enemies, keys = self.enemies, self._keys
        for index in range(tick % JOSTLE_TURNS, len(enemies) - len(self.bosses), JOSTLE_TURNS):
            enemy = enemies[index]
            x, z, radius, key = enemy.x, enemy.z, enemy.radius, enemy.key
            reach = radius + self._widest
            others = enemies[index + 1 : bisect_left(keys, key + reach)]
            if z % ROW_DEPTH + reach > ROW_DEPTH:
                below = key + ROW_KEYS
                others += enemies[bisect_left(keys, below - reach) : bisect_left(keys, below + reach)]
            for other in others:
                room, dz = radius + other.radius, z - other.z
                if -room < dz < room:
                    dx = x - other.x
                    square = dx * dx + dz * dz
                    if square < room * room:
                        # The further gives way, so that the back of a crowd cannot crush the front.
                        if enemy.gap < other.gap:
                            _give_way(other, enemy, room)
                        else:
                            _give_way(enemy, other, room)
                            x, z = enemy.x, enemy.z
        for boss in self.bosses[tick % JOSTLE_TURNS :: JOSTLE_TURNS]:
            for other in self.touching(boss.x, boss.z, boss.radius):
                if other is not boss:
                    _give_way(other, boss, boss.radius + other.radius)

    def touching(self, x: float, z: float, radius: float) -> list[Enemy]:
        """The living enemies whose circles overlap this one."""
        enemies, keys = self.enemies, self._keys
        reach = radius + self._widest
        row, last_row = (z - reach) // ROW_DEPTH, (z + reach) // ROW_DEPTH
        found = []
        while row <= last_row:
            key = row * ROW_KEYS + x
            for enemy in enemies[bisect_left(keys, key - reach) : bisect_left(keys, key + reach)]:
                dx, dz, room = enemy.x - x, enemy.z - z, radius + enemy.radius
                if dx * dx + dz * dz < room * room and enemy.hp > 0:
                    found.append(enemy)
            row += 1
        for boss in self.bosses:
            dx, dz, room = boss.x - x, boss.z - z, radius + boss.radius
            if dx * dx + dz * dz < room * room and boss.hp > 0:
                found.append(boss)
        return found

    def around(self, x: float, z: float, wide: float, deep: float) -> list[Enemy]:
        """All but bosses that may reach into the box that goes so far each way from the point."""
        keys, wide, deep = self._keys, wide + self._widest, deep + self._widest
        row, last_row = (z - deep) // ROW_DEPTH, (z + deep) // ROW_DEPTH
        found: list[Enemy] = []
        while row <= last_row:
            key = row * ROW_KEYS + x
            found += self.enemies[bisect_left(keys, key - wide) : bisect_left(keys, key + wide)]
            row += 1
        return found

    def closest(self, x: float, z: float, reach: float, spared: list[int]) -> Enemy | None:
        """`spared` holds serials."""
        closest, least = None, inf
        for enemy in self.touching(x, z, reach):
            dx, dz = enemy.x - x, enemy.z - z
            if dx * dx + dz * dz < least and enemy.serial not in spared:
                closest, least = enemy, dx * dx + dz * dz
        return closest

    def hurt(self, enemy: Enemy, damage: float, source: str, crit: bool = False) -> None:
        if enemy.hp <= 0:
            return
        self.damage[source] = self.damage.get(source, 0.0) + min(damage, enemy.hp)
        enemy.hp -= damage
        self._events.append(
            {"kind": "hit", "id": enemy.serial, "x": enemy.x, "z": enemy.z, "damage": damage, "crit": crit}
        )
        if enemy.hp <= 0:
            enemy.killed_by = source
            self._fallen.append(enemy)

    def remove_dead(self) -> list[Enemy]:
        """Takes the dead off the mat and returns them."""
        fallen, self._fallen = self._fallen, []
        for enemy in fallen:
            index = self.enemies.index(enemy)
            del self.enemies[index], self._keys[index]
            if enemy.boss:
                self.bosses.remove(enemy)
            self._events.append(
                {"kind": "kill", "id": enemy.serial, "x": enemy.x, "z": enemy.z, "enemy": enemy.kind}
            )
        return fallen


def knock_back(enemy: Enemy, x: float, z: float, distance: float) -> None:
    """Sends an enemy of weight 1 sliding about this far from the point. A stronger slide is left alone."""
    dx, dz = enemy.x - x, enemy.z - z
    speed = distance * SLIDE_LOSS / enemy.weight
    if speed * speed > enemy.slide_x * enemy.slide_x + enemy.slide_z * enemy.slide_z:
        share = speed / (sqrt(dx * dx + dz * dz) or 1.0)
        enemy.slide_x, enemy.slide_z = dx * share, dz * share


def _slide(enemy: Enemy) -> None:
    x, z = enemy.slide_x, enemy.slide_z
    nudge(enemy, x, z)
    kept = 1 - SLIDE_LOSS if x * x + z * z > 1e-4 else 0.0
    enemy.slide_x, enemy.slide_z = x * kept, z * kept


def _give_way(one: Enemy, other: Enemy, room: float) -> None:
    dx, dz = one.x - other.x, one.z - other.z
    distance = sqrt(dx * dx + dz * dz)
    if distance < 1e-6:  # On the same spot, any direction will do.
        dx, dz, distance = 0.006, 0.008, 0.01
    share = (room - distance if room - distance < HARDEST_SHOVE else HARDEST_SHOVE) / distance
    x, z = one.x + dx * share, one.z + dz * share
    one.x, one.z = (x, z) if -MAT_EDGE < x < MAT_EDGE and -MAT_EDGE < z < MAT_EDGE else on_mat(x, z)


def nudge(enemy: Enemy, dx: float, dz: float) -> None:
    x, z = enemy.x + dx, enemy.z + dz
    enemy.x, enemy.z = (x, z) if -MAT_EDGE < x < MAT_EDGE and -MAT_EDGE < z < MAT_EDGE else on_mat(x, z)
