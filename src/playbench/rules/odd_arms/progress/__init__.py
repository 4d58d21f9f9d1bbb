"""What lasts from run to run."""

from playbench.rules.odd_arms.progress.career import enter, fresh, standing

__all__ = ["enter", "fresh", "standing"]
