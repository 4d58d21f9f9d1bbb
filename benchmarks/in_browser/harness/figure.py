from dataclasses import dataclass


@dataclass(frozen=True)
class Figure:
    """One measurement and its target, unless it only shows a cause."""

    name: str
    value: float
    unit: str
    target: float | None = None
    at_least: bool = False

    @property
    def met(self) -> bool:
        if self.target is None:
            return True
        return self.value >= self.target if self.at_least else self.value <= self.target

    def __str__(self) -> str:
        figure = f"{self.name:<62}{round(self.value, 2):>8g} {self.unit:<8}"
        if self.target is None:
            return figure
        target = f"{'at least' if self.at_least else 'at most'} {self.target:g}"
        verdict = "" if self.met else "  MISSED"
        return f"{figure}({target}){verdict}"
