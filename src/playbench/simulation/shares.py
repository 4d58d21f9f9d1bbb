"""How sure a share of some runs is."""

from math import sqrt

SPREAD = 1.959963984540054
"""Standard deviations each way that hold 95%. The Lab runs this where there is no `statistics`."""


def interval(count: float, whole: int) -> tuple[float, float]:
    """Wilson's 95% interval, which holds for few runs and for shares near none or all."""
    weight = SPREAD * SPREAD
    middle = (count + weight / 2) / (whole + weight)
    reach = SPREAD * sqrt(count * (whole - count) / whole + weight / 4) / (whole + weight)
    return max(0.0, middle - reach), min(1.0, middle + reach)


def share(count: float, whole: int) -> str:
    """Such as `60% (53-67)`."""
    if not whole:
        return "-"
    low, high = interval(count, whole)
    return f"{count / whole:.0%} ({100 * low:.0f}-{100 * high:.0f})"
