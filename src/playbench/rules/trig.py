"""Trigonometry from arithmetic and `sqrt` alone, because each platform's libm rounds differently.

Each function is within 1e-9 of the true value.
"""

from math import floor, sqrt

PI = 3.141592653589793
TAU = 2 * PI
RIGHT_ANGLE = PI / 2
DEGREE = PI / 180


def wrap(angle: float) -> float:
    """The same direction, between -pi and pi."""
    return angle - TAU * floor(angle / TAU + 0.5)


def sin(angle: float) -> float:
    a = angle - TAU * floor(angle / TAU + 0.5)
    if a > RIGHT_ANGLE:
        a = PI - a
    elif a < -RIGHT_ANGLE:
        a = -PI - a
    q = a * a
    return a * (1 - q / 6 * (1 - q / 20 * (1 - q / 42 * (1 - q / 72 * (1 - q / 110 * (1 - q / 156))))))


def cos(angle: float) -> float:
    return sin(angle + RIGHT_ANGLE)


def atan2(y: float, x: float) -> float:
    if abs(y) > abs(x):
        return (RIGHT_ANGLE if y > 0 else -RIGHT_ANGLE) - _atan(x / y)
    if x == 0:
        return 0.0
    if x > 0:
        return _atan(y / x)
    return _atan(y / x) + (PI if y >= 0 else -PI)


def _atan(slope: float) -> float:
    """For slopes up to 1. Halving the angle twice lets a short series do."""
    t = slope / (1 + sqrt(1 + slope * slope))
    t /= 1 + sqrt(1 + t * t)
    q = t * t
    return 4 * t * (1 - q * (1 / 3 - q * (1 / 5 - q * (1 / 7 - q * (1 / 9 - q * (1 / 11 - q / 13))))))


def length(x: float, y: float) -> float:
    return sqrt(x * x + y * y)


def clamp(value: float, low: float, high: float) -> float:
    return low if value < low else high if value > high else value
