"""A bot that presses everything without looking. The rules are meant to beat it."""

from playbench.bots.odd_arms.dodger import KEYS
from playbench.rules.game import Command
from playbench.rules.odd_arms.arena.clock import ticks
from playbench.rules.odd_arms.protocol.view import View
from playbench.rules.rng import Rng


class Masher:
    """It steps a random way, dashes and sets off the nova whenever it can, and takes any card."""

    interval = ticks(0.2)

    def __init__(self, rng: Rng) -> None:
        self._rng = rng

    def decide(self, view: View) -> list[Command]:
        if view["phase"] == "won":
            return [Command("finish")]
        commands = [Command("move", *self._rng.pick(KEYS)), Command("dash"), Command("nova")]
        if view["offer"]:
            commands.append(Command("pick", self._rng.pick(range(len(view["offer"])))))
        return commands
