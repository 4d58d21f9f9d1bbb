"""The names that the rest of the protocol shares, and a match's setup."""

from typing import Literal, NotRequired, TypeAlias, TypedDict

Point: TypeAlias = tuple[float, float, float]
Phase: TypeAlias = Literal[
    "aiming", "charging", "waiting", "reveal", "windup", "flight", "aftermath", "jump", "tide", "over"
]
Turns: TypeAlias = Literal["alternate", "volley"]
Fate: TypeAlias = Literal["wrecked", "drowned"]
Surface: TypeAlias = Literal["ground", "water", "rock", "tank"]
Cause: TypeAlias = Literal["blast", "fire"]
Change: TypeAlias = Literal["dropped", "fallen", "destroyed", "collected"]
RuleSet: TypeAlias = Literal["classic", "high-tide"]
TideStage: TypeAlias = Literal["crates", "rising", "last"]
Tool: TypeAlias = Literal["jump", "shield", "sand"]
Cargo: TypeAlias = Literal["repair", "jump", "shield", "sand"]
Lack: TypeAlias = Literal["land", "room"]
Failure: TypeAlias = Literal["shots", "touched", "lost"]
AwardName: TypeAlias = Literal[
    "wrecker",
    "finisher",
    "sharpshooter",
    "long-shot",
    "explorer",
    "collector",
    "tough-nut",
    "splasher",
    "oops",
    "survivor",
    "good-sport",
]


class Setup(TypedDict):
    tanks: list[str]
    """Each seat's chassis, for two to six. Seat 0 starts. A trick shot has one."""
    teams: NotRequired[list[int]]
    """By seat. Without them, each tank is a team."""
    colours: NotRequired[list[str]]
    """By seat. Without them, a tank has its chassis's colour, or another if that is taken."""
    island: NotRequired[str]
    """A kind of island, "any" to let the seed pick, or the code of a drawn one."""
    rules: NotRequired[str]
    turns: NotRequired[str]
    """With "volley", all tanks play at once. Left out, it is "alternate"."""
    trick: NotRequired[str]
    """A trick shot's id. It brings its own island and rules, whatever the seed."""
