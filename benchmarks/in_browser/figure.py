from dataclasses import dataclass


@dataclass(frozen=True)
class Figure:
    """One measurement and its target."""

    name: str
    value: float
    unit: str
    target: float
    at_least: bool = False

    @property
    def met(self) -> bool:
        return self.value >= self.target if self.at_least else self.value <= self.target

    def __str__(self) -> str:
        target = f"{'at least' if self.at_least else 'at most'} {self.target:g}"
        verdict = "" if self.met else "  MISSED"
        return f"{self.name:<62}{round(self.value, 2):>8g} {self.unit:<8}({target}){verdict}"
