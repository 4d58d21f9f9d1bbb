"""A bot that is good company. It keeps near, winds up the fallen, and leaves the glory to its friends."""

from typing import Final

from playbench.bots.odd_arms.dodger import Dodger, Skill
from playbench.bots.odd_arms.friends import distance_to, fallen_friend, friends_by_distance
from playbench.rules.game import Command
from playbench.rules.odd_arms.edition import Edition
from playbench.rules.odd_arms.protocol.view import SeenFriend, View
from playbench.rules.rng import Rng
from playbench.rules.trig import length

BUDDY: Final = Skill(0.25, wariness=1.1, lapses=0.25, dashes=0.2, nova_crowd=30, reads_cards_for=3.0)
LEASH: Final = 7.0


class Buddy(Dodger):
    """It remembers nothing that matters, so it can take a seat over at any moment."""

    def __init__(self, edition: Edition, rng: Rng, cards: str, orbit: str | None) -> None:
        super().__init__(edition, rng, BUDDY, cards, orbit)

    def _after_win(self) -> list[Command]:
        """Whether to go into overtime is for people to say."""
        return []

    def _goal(self, view: View) -> tuple[float, float]:
        """Its own errand, while that keeps it near the furthest friend."""
        x, z = super()._goal(view)
        for friend in friends_by_distance(view, down=False)[-1:]:
            if max(distance_to(view, friend), length(friend["x"] - x, friend["z"] - z)) > LEASH:
                return _beside(view, friend["x"], friend["z"])
        return x, z

    def _gives_way_to(self, view: View) -> list[SeenFriend]:
        """So that it hides nobody. A friend who is down comes first."""
        return [] if fallen_friend(view) else view["friends"]

    def _wants_nova(self, view: View, crowd: int, close: int) -> bool:
        """It saves its nova to join a friend's, unless it is swamped."""
        return any(friend["nova_open"] for friend in view["friends"]) or super()._wants_nova(
            view, crowd, close
        )


def _beside(view: View, x: float, z: float) -> tuple[float, float]:
    """Half a leash from there, on its own side, so that it never hides the friend."""
    dx, dz = view["hero"]["x"] - x, view["hero"]["z"] - z
    share = LEASH / 2 / (length(dx, dz) or 1.0)
    return x + dx * share, z + dz * share
