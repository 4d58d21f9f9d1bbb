"""What lasts from run to run. The page stores `Progress` and shows the rest; the rules decide it all."""

from typing import TypedDict

from playbench.rules.odd_arms.protocol.terms import (
    Setup,
)


class Share(TypedDict):
    id: str
    amount: int


class Summary(TypedDict):
    mode: str
    hero: str
    level: int
    daily: str
    won: bool
    score: int
    parts: list[Share]
    """They add up to the score."""
    damage: list[Share]
    """By weapon, evolution, trinket, gift or twist, or `dash`, `nova` or `desk`. The most comes first."""
    cards: list[str]
    """In the order taken."""
    counts: dict[str, int]
    """What feats are judged by."""


class Progress(TypedDict):
    records: dict[str, int]
    """The best, or the total, of each count that a feat asks for."""
    evolutions: list[str]
    winners: list[str]
    """The heroes that have won."""
    lastDaily: str
    streak: int


class Sticker(TypedDict):
    id: str
    have: int
    need: int
    done: bool
    opens: str
    """A slot such as `trinket:dice` or `hat:top`, or empty."""


class Standing(TypedDict):
    levels: int
    """How many are open."""
    pool: int
    trinkets: list[str]
    hats: list[str]
    feats: list[Sticker]
    evolutions: list[str]
    streak: int
    """Days in a row, or 0 once a day has been missed."""
    dailyDone: bool


class Entered(TypedDict):
    """The new progress and standing, and then only what this run added."""

    progress: Progress
    standing: Standing
    feats: list[str]
    evolutions: list[str]
    opened: list[str]
    level: int | None


class Daily(TypedDict):
    date: str
    edition: str
    seed: int
    setup: Setup
    twist: str
