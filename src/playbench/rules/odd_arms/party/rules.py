"""The numbers of a party, as an edition lists them."""

from dataclasses import dataclass

from playbench.rules.odd_arms.perks.perk import Perk
from playbench.rules.tables import Table, within


@dataclass(frozen=True, kw_only=True)
class Growth(Table):
    """What a party of one size multiplies the solo numbers by."""

    spawns: float = within(0.01)
    """Both the trickle and the surges. The cap on enemies stays."""
    enemy_hp: float
    boss_hp: float
    """On top of `enemy_hp`."""
    enemy_bite: float
    xp_needed: float


@dataclass(frozen=True, kw_only=True)
class Winding(Table):
    """How a fallen hero is wound up again."""

    crawl_share: float
    helper_within: float
    takes: float = within(0.1)
    first_health: float
    """The share of their health that they get up with."""
    health_kept: float
    """Each later time they get this much of the time before, so that winding each other up wears out."""
    grace: float
    """Seconds of safety. It is less than `takes`, so that it never covers winding up the next."""
    clears: float
    """Enemies this near are pushed that far away."""


@dataclass(frozen=True, kw_only=True)
class JoinedNova(Table):
    joins_within: float
    reach_a_hero: float
    """For each hero in it, it reaches this much further than a nova from any of them."""
    damage_a_hero: float


@dataclass(frozen=True, kw_only=True)
class PartyRules(Table):
    growth: dict[str, tuple[Growth, ...]]
    """By mode, for two, three and four heroes."""
    winding: Winding
    joined_nova: JoinedNova
    shared_trinkets: dict[str, Perk]
    """They need a friend. A party is always dealt them, in any mode that has trinkets."""
