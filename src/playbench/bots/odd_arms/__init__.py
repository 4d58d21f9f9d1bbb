"""Bots that play with a player's commands, and see only what is on a player's screen."""

from collections.abc import Mapping

from playbench.bots.odd_arms.buddy import Buddy
from playbench.bots.odd_arms.dodger import CASUAL, SKILLED, Dodger
from playbench.bots.odd_arms.patrol import Patrol, lap
from playbench.rules.game import Command, PlayerMaker
from playbench.rules.odd_arms.arena.clock import RATE
from playbench.rules.odd_arms.protocol.view import View


class Idle:
    interval = 60 * RATE

    def decide(self, view: View) -> list[Command]:
        return [Command("finish")] if view["phase"] == "won" else []


def bots_for(orbit: str | None = None, cards: str = "random") -> Mapping[str, PlayerMaker]:
    """`orbit` names the orbit weapon that they will pick, and `cards` is a `Picker`'s policy."""
    return {
        "idle": lambda *_: Idle(),
        "laps": lambda *_: Patrol(lap(21.0)),
        "casual": lambda edition, rng: Dodger(edition, rng, CASUAL, cards, orbit),
        "skilled": lambda edition, rng: Dodger(edition, rng, SKILLED, cards, orbit),
        "buddy": lambda edition, rng: Buddy(edition, rng, cards, orbit),
    }


BOTS = bots_for()
