"""How long a run lasts, and how far it reaches."""

from dataclasses import dataclass

from playbench.rules.tables import Table, within
from playbench.rules.trig import clamp


@dataclass(frozen=True, kw_only=True)
class Arena(Table):
    duration: int = within(1)
    last_second: int = within(1, 1200)
    """A night that nothing else has ended ends here, within what a replay holds."""
    hero_limit: float
    """Heroes stay within this on both axes."""
    mat_edge: float
    """Enemies stay within this, so that they stand on the mat."""
    start_spacing: float
    """Between friends, as the run begins."""

    def on_mat(self, x: float, z: float) -> tuple[float, float]:
        edge = self.mat_edge
        return clamp(x, -edge, edge), clamp(z, -edge, edge)

    def in_reach(self, x: float, z: float) -> tuple[float, float]:
        """The nearest place where a hero can stand."""
        limit = self.hero_limit
        if -limit < x < limit and -limit < z < limit:
            return x, z
        return clamp(x, -limit, limit), clamp(z, -limit, limit)
