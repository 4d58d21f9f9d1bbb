"""A power is a perk that a player puts together from a trigger and an effect, named as in `dash:ice`.

A setup holds only that name. The numbers come from here, so nothing can carry a stronger one.
"""

from dataclasses import dataclass, replace
from math import sqrt
from typing import Final

from playbench.rules.game import one_of
from playbench.rules.odd_arms.perks.perk import Effect, Perk
from playbench.rules.odd_arms.units.triggers import Moment
from playbench.rules.tables import Table, within

POWER: Final = "power"
"""The name of every such perk, which takes the credit for its damage."""


@dataclass(frozen=True, kw_only=True)
class PowerTrigger(Table):
    on: Moment
    one_in: int = 1
    rests_for: float = 0.0
    usual_wait: float = within(0.1)
    """About how many seconds a player waits for it. It gets the budget of so many."""


@dataclass(frozen=True, kw_only=True)
class PowerEffect(Table):
    """Its parts have the numbers that a budget of `price` buys. The three lists name those that grow."""

    parts: tuple[Effect, ...]
    price: float = 1.0
    in_full: tuple[str, ...] = ()
    by_half: tuple[str, ...] = ()
    """These grow with the budget's square root, so that two of them together grow with the budget."""
    by_quarter: tuple[str, ...] = ()
    """A radius, whose area then grows by half."""

    def sized(self, part: Effect, budget: float) -> Effect:
        grown = part
        root = sqrt(budget)
        for names, factor in ((self.in_full, budget), (self.by_half, root), (self.by_quarter, sqrt(root))):
            for name in names:
                if base := getattr(part, name, 0):
                    number = max(1, int(base * factor + 0.5)) if isinstance(base, int) else base * factor
                    grown = replace(grown, **{name: number})
        return grown


@dataclass(frozen=True, kw_only=True)
class PowerRules(Table):
    budget: float = within(0.01)
    """For each second of a trigger's usual wait."""
    triggers: dict[str, PowerTrigger]
    effects: dict[str, PowerEffect]

    @property
    def names(self) -> list[str]:
        return [f"{trigger}:{effect}" for trigger in self.triggers for effect in self.effects]

    def checked(self, name: object) -> str:
        if not isinstance(name, str) or name.count(":") != 1:
            raise ValueError(
                f"A power is written TRIGGER:EFFECT, not {name!r:.40}: the triggers are "
                f"{', '.join(self.triggers)}, and the effects are {', '.join(self.effects)}."
            )
        trigger, _, effect = name.partition(":")
        return f"{one_of(self.triggers, trigger, 'trigger')}:{one_of(self.effects, effect, 'effect')}"

    def power(self, name: str) -> Perk:
        when, _, what = name.partition(":")
        trigger, effect = self.triggers[when], self.effects[what]
        budget = self.budget * trigger.usual_wait / effect.price
        does = tuple([effect.sized(part, budget) for part in effect.parts])
        return Perk(name=POWER, on=trigger.on, every=trigger.one_in, cooldown=trigger.rests_for, does=does)
