"""How risky a bot thinks each step, from what is on the screen."""

from typing import Final

from playbench.rules.odd_arms.arena.shapes import Bar, Shape
from playbench.rules.odd_arms.edition import Edition
from playbench.rules.odd_arms.protocol.view import SeenEnemy, View
from playbench.rules.trig import atan2, length

LOOK_AHEAD: Final = 0.3
SHOT_AHEAD: Final = 0.8
"""The seconds of a shot's path that it keeps out of."""
IMMINENT: Final = 0.25
NEAR: Final = 4.0


class Threat:
    def __init__(self, enemy: SeenEnemy) -> None:
        self.x = enemy["x"]
        self.z = enemy["z"]
        self.reach = enemy["radius"] + enemy["speed"] * LOOK_AHEAD


class Zone:
    """A place to keep `margin` away from."""

    def __init__(self, shape: Shape, margin: float, weight: float, imminent: bool) -> None:
        self.shape = shape
        self.margin = margin
        self.weight = weight
        self.imminent = imminent


class Dangers:
    def __init__(self, view: View, enemies: list[SeenEnemy], wariness: float, edition: Edition) -> None:
        self._x, self._z = x, z = view["hero"]["x"], view["hero"]["z"]
        self._wariness = wariness
        self._limit, self._radius = edition.arena.hero_limit, edition.body.radius
        self._threats = [Threat(enemy) for enemy in enemies]
        self._zones = [zone for zone in _zones(view) if zone.shape.gap(x, z) < NEAR]
        self.bars = [
            Bar(it["id"], it["x"], it["z"], it["angle"], it["length"], it["radius"])
            for it in view["obstacles"]
            if length(it["x"] - x, it["z"] - z) < it["length"] / 2 + NEAR
        ]

    @property
    def about_to_strike(self) -> bool:
        return any(zone.imminent and zone.shape.gap(self._x, self._z) < 0 for zone in self._zones)

    def of_step_to(self, x: float, z: float) -> float:
        risk = 2 * max(0.0, max(abs(x), abs(z)) - (self._limit - 2))
        half_x, half_z = (x + self._x) / 2, (z + self._z) / 2
        for zone in self._zones:
            depth = zone.margin - zone.shape.gap(x, z)
            if zone.imminent:
                depth = max(depth, (zone.margin - zone.shape.gap(half_x, half_z)) / 2)
            risk += zone.weight * max(0.0, depth)
        for bar in self.bars:
            risk += 8 * max(0.0, self._radius - min(bar.gap(x, z), bar.gap(half_x, half_z)))
        for threat in self._threats:
            closeness = self._wariness + threat.reach - length(threat.x - x, threat.z - z)
            if closeness > 0:
                risk += closeness * closeness
        return risk


def _zones(view: View) -> list[Zone]:
    zones = []
    for it in view["warnings"]:
        shape = Shape(it["shape"], it["x"], it["z"], it["radius"], it["angle"], it["width"])
        zones.append(Zone(shape, 1.0, 3.0 if it["seconds"] > 1 else 5.0, it["seconds"] < IMMINENT))
    for projectile in view["movers"]:
        speed_x, speed_z = projectile["speed_x"], projectile["speed_z"]
        way, angle = length(speed_x, speed_z) * SHOT_AHEAD, atan2(speed_x, speed_z)
        close = length(projectile["x"] - view["hero"]["x"], projectile["z"] - view["hero"]["z"]) < way / 3
        zones.append(
            Zone(
                Shape("line", projectile["x"], projectile["z"], way, angle, 2 * projectile["radius"]),
                0.8,
                5.0,
                close,
            )
        )
    for patch in view["patches"]:
        shape = Shape("circle", patch["x"], patch["z"], patch["radius"])
        zones.append(Zone(shape, 0.5, 4.0 if patch["damage"] else 1.0, False))
    return zones
