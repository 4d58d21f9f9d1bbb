"""A bot that goes for fallen friends, prizes, bosses and crystals, and keeps out of harm's way."""

from typing import Final, NamedTuple

from playbench.bots.odd_arms.dangers import LOOK_AHEAD, Dangers
from playbench.bots.odd_arms.friends import crawl, fallen_friend
from playbench.bots.odd_arms.picker import Picker
from playbench.rules.game import Command
from playbench.rules.odd_arms.arena.clock import ticks
from playbench.rules.odd_arms.arena.shapes import Bar
from playbench.rules.odd_arms.edition import Edition
from playbench.rules.odd_arms.protocol.view import SeenEnemy, SeenFriend, View
from playbench.rules.rng import Rng
from playbench.rules.trig import TAU, cos, length, sin

KEYS: Final = [(sin(TAU * eighth / 8), cos(TAU * eighth / 8)) for eighth in range(8)]
"""The eight ways that a keyboard can walk."""
SIGHT: Final = 13.0
ELBOW_ROOM: Final = 4.5
BOSS_RANGE: Final = 8.0
"""It goes after a boss that is further off than this, so that its weapons reach."""


class Skill(NamedTuple):
    decides_every: float
    wariness: float
    """The gap that it likes to keep from enemies."""
    lapses: float
    """The share of decisions that it misses, carrying on as before."""
    dashes: float
    """How often it thinks of the dash when it is in trouble."""
    nova_crowd: int
    reads_cards_for: float


CASUAL = Skill(0.25, wariness=1.1, lapses=0.3, dashes=0.2, nova_crowd=6, reads_cards_for=1.5)
SKILLED = Skill(0.1, wariness=2.0, lapses=0.0, dashes=1.0, nova_crowd=22, reads_cards_for=0.5)


class Dodger:
    def __init__(self, edition: Edition, rng: Rng, skill: Skill, cards: str, orbit: str | None) -> None:
        self.interval = ticks(skill.decides_every)
        self._picker = Picker(edition, rng, cards, orbit)
        self._edition = edition
        self._skill = skill
        self._rng = rng
        self._read_for = 0.0

    def decide(self, view: View) -> list[Command]:
        skill, hero = self._skill, view["hero"]
        if view["phase"] == "won":
            return self._after_win()
        if self._rng.happens(skill.lapses):
            return []
        if not hero["hp"]:
            return crawl(view)
        crowd = _within(view, view["enemies"], self._edition.nova.radius - 1)
        near = _within(view, crowd, hero["speed"] * LOOK_AHEAD + skill.wariness + 1)
        close = _within(view, near, self._edition.dash.radius)
        dangers = Dangers(view, near, skill.wariness, self._edition)
        x, z = _best_way(view, dangers, fallen_friend(view) or self._goal(view), self._gives_way_to(view))
        commands = [Command("move", x, z), *self._choose_card(view)]
        if hero["nova_ready"] and self._wants_nova(view, len(crowd), len(close)):
            commands.append(Command("nova"))
        elif hero["dash_ready"] and (close or dangers.about_to_strike) and self._rng.happens(skill.dashes):
            commands.append(Command("dash"))
        return commands

    def _after_win(self) -> list[Command]:
        return [Command("finish")]

    def _goal(self, view: View) -> tuple[float, float]:
        return _prize(view)

    def _gives_way_to(self, view: View) -> list[SeenFriend]:  # noqa: ARG002
        return []

    def _wants_nova(self, view: View, crowd: int, close: int) -> bool:  # noqa: ARG002
        return crowd >= self._skill.nova_crowd or close > 2

    def _choose_card(self, view: View) -> list[Command]:
        self._read_for = self._read_for + self._skill.decides_every if view["offer"] else 0.0
        if self._read_for < self._skill.reads_cards_for:
            return []
        self._read_for = 0.0
        return self._picker.choose(view)


def _best_way(
    view: View, dangers: Dangers, goal: tuple[float, float], friends: list[SeenFriend]
) -> tuple[float, float]:
    """The key that leads towards the goal at the least risk, and clear of those friends."""
    hero = view["hero"]
    from_x, from_z, stride = hero["x"], hero["z"], hero["speed"] * LOOK_AHEAD
    goal_x, goal_z = _round(dangers.bars, from_x, from_z, goal)

    def cost(way: tuple[float, float]) -> float:
        x, z = from_x + way[0] * stride, from_z + way[1] * stride
        crowding = 0.0
        for friend in friends:
            crowding += max(0.0, ELBOW_ROOM - length(friend["x"] - x, friend["z"] - z))
        return length(goal_x - x, goal_z - z) + dangers.of_step_to(x, z) + 2 * crowding

    return min(KEYS, key=cost)


def _within(view: View, enemies: list[SeenEnemy], reach: float) -> list[SeenEnemy]:
    x, z = view["hero"]["x"], view["hero"]["z"]
    return [enemy for enemy in enemies if length(enemy["x"] - x, enemy["z"] - z) < reach + enemy["radius"]]


def _prize(view: View) -> tuple[float, float]:
    x, z, goal, nearest = view["hero"]["x"], view["hero"]["z"], (0.0, 0.0), SIGHT
    for capsule in view["capsules"]:
        return capsule["x"], capsule["z"]
    for boss in view["bosses"][:1]:
        if length(boss["x"] - x, boss["z"] - z) > BOSS_RANGE:
            return boss["x"], boss["z"]
    for crystal in view["crystals"]:
        distance = length(crystal["x"] - x, crystal["z"] - z)
        if distance < nearest:
            goal, nearest = (crystal["x"], crystal["z"]), distance
    return goal


def _round(bars: list[Bar], x: float, z: float, goal: tuple[float, float]) -> tuple[float, float]:
    """The goal, or the end of an obstacle that is in the way."""
    for bar in bars:
        if way := bar.way_round(x, z, goal[0], goal[1]):
            ahead = way * (bar.length / 2 + 1.5)
            return bar.x + bar.along_x * ahead, bar.z + bar.along_z * ahead
    return goal
