"""A token bucket, for whatever a server lets a client do only so often."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Pace:
    at_once: float
    per_second: float


class TokenBucket:
    def __init__(self, pace: Pace) -> None:
        self._pace = pace
        self._spent = 0.0
        self._at = 0.0

    def spent(self, now: float) -> float:
        return max(0.0, self._spent - max(0.0, now - self._at) * self._pace.per_second)

    def allows(self, now: float, count: int = 1) -> bool:
        return self.spent(now) + count <= self._pace.at_once

    def take(self, now: float, count: int = 1) -> bool:
        allowed = self.allows(now, count)
        if allowed:
            self._spent, self._at = self.spent(now) + count, now
        return allowed
