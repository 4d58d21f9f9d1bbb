from playbench.rules.rng import Rng


class Always(Rng):
    """Every stream of it draws the one fraction."""

    def __init__(self, fraction):
        super().__init__(0)
        self.fraction = lambda: fraction

    def stream(self, _name):
        return self
