"""The shapes of warnings and of the things on the desk."""

from math import sqrt

from playbench.rules.odd_arms.protocol.terms import Area, Outline
from playbench.rules.trig import cos, length, sin


class Shape:
    """As the protocol's `Area`."""

    def __init__(
        self, outline: Outline, x: float, z: float, radius: float, angle: float = 0.0, width: float = 0.0
    ) -> None:
        self.outline = outline
        self.x = x
        self.z = z
        self.radius = radius
        self.angle = angle
        self.width = width
        self.along_x = sin(angle)
        self.along_z = cos(angle)

    def gap(self, x: float, z: float) -> float:
        """From its edge to the point, and below zero inside it."""
        dx, dz = x - self.x, z - self.z
        if self.outline == "circle":
            return length(dx, dz) - self.radius
        if self.outline == "ring":
            return abs(length(dx, dz) - self.radius + self.width / 2) - self.width / 2
        ahead, aside = dx * self.along_x + dz * self.along_z, abs(dx * self.along_z - dz * self.along_x)
        if self.outline == "line":
            return max(aside - self.width / 2, ahead - self.radius, -ahead)
        half = self.width / 2
        return max(length(dx, dz) - self.radius, aside * cos(half) - ahead * sin(half), -ahead)

    def point(self, ahead: float, aside: float = 0.0) -> tuple[float, float]:
        return (
            self.x + self.along_x * ahead + self.along_z * aside,
            self.z + self.along_z * ahead - self.along_x * aside,
        )

    def area(self) -> Area:
        return {
            "shape": self.outline,
            "x": self.x,
            "z": self.z,
            "radius": self.radius,
            "angle": self.angle,
            "width": self.width,
        }


class Bar:
    """A thick line with round ends, as the protocol's `Obstacle`."""

    def __init__(self, name: str, x: float, z: float, angle: float, long: float, radius: float) -> None:
        self.name = name
        self.x = x
        self.z = z
        self.angle = angle
        self.length = long
        self.radius = radius
        self.half = max(0.0, long / 2 - radius)
        """From its middle to the centre of a round end."""
        self.along_x = sin(angle)
        self.along_z = cos(angle)

    def offset(self, x: float, z: float) -> tuple[float, float]:
        """From the nearest point of its spine to this one."""
        dx, dz = x - self.x, z - self.z
        ahead, half = dx * self.along_x + dz * self.along_z, self.half
        ahead = -half if ahead < -half else half if ahead > half else ahead
        return dx - self.along_x * ahead, dz - self.along_z * ahead

    def gap(self, x: float, z: float) -> float:
        dx, dz = self.offset(x, z)
        return sqrt(dx * dx + dz * dz) - self.radius

    def way_out(self, x: float, z: float, radius: float) -> tuple[float, float]:
        """The shortest step that takes this circle out of it."""
        dx, dz = self.offset(x, z)
        distance = sqrt(dx * dx + dz * dz)
        depth = self.radius + radius - distance
        if depth <= 0:
            return 0.0, 0.0
        if distance < 1e-6:
            return self.along_z * depth, -self.along_x * depth
        return dx * depth / distance, dz * depth / distance

    def way_round(self, x: float, z: float, to_x: float, to_z: float) -> float:
        """1 or -1 for the end by which the way is shorter, or 0 if it does not lie between the two points."""
        x, z, to_x, to_z = x - self.x, z - self.z, to_x - self.x, to_z - self.z
        aside, to_aside = x * self.along_z - z * self.along_x, to_x * self.along_z - to_z * self.along_x
        if aside * to_aside >= 0:
            return 0.0
        ahead, to_ahead = x * self.along_x + z * self.along_z, to_x * self.along_x + to_z * self.along_z
        crossing = ahead + (to_ahead - ahead) * aside / (aside - to_aside)
        return 0.0 if abs(crossing) > self.length / 2 + 0.5 else 1.0 if crossing >= 0 else -1.0


def from_middle(place: int, count: int) -> float:
    """Spreads places evenly about zero: -1, 0, 1 for three, and -0.5, 0.5 for two."""
    return place - (count - 1) / 2
