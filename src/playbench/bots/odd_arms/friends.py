"""What a bot makes of the other heroes."""

from playbench.rules.game import Command
from playbench.rules.odd_arms.protocol.view import SeenFriend, View
from playbench.rules.trig import length


def friends_by_distance(view: View, down: bool) -> list[SeenFriend]:
    """Those who are down, or those who stand. The nearest comes first."""
    friends = [friend for friend in view["friends"] if friend["down"] == down]
    return sorted(friends, key=lambda friend: distance_to(view, friend))


def distance_to(view: View, friend: SeenFriend) -> float:
    return length(friend["x"] - view["hero"]["x"], friend["z"] - view["hero"]["z"])


def fallen_friend(view: View) -> tuple[float, float] | None:
    for friend in friends_by_distance(view, down=True):
        return friend["x"], friend["z"]
    return None


def crawl(view: View) -> list[Command]:
    """To the nearest friend who can help."""
    hero = view["hero"]
    return [
        Command("move", friend["x"] - hero["x"], friend["z"] - hero["z"])
        for friend in friends_by_distance(view, down=False)[:1]
    ]
