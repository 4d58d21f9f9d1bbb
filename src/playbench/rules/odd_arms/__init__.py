"""ODD ARMS: a toy hero with odd weapons holds out for three minutes. `run.py` is the rule book."""

from playbench.rules.chance import Chance
from playbench.rules.game import Setup
from playbench.rules.odd_arms.bots import BOTS, BotRun
from playbench.rules.odd_arms.menu import LOADOUT_CHOICES, catalogue
from playbench.rules.odd_arms.run import Run

__all__ = ["catalogue", "start"]


def start(setup: Setup, chance: Chance) -> Run | BotRun:
    """`setup` names a `hero`, a `returning` weapon and a `shooter`.

    With a `bot` the run plays itself, and `orbit` may name the orbit weapon that the bot will pick.
    """
    run = Run(_chosen(setup, "hero"), _chosen(setup, "returning"), _chosen(setup, "shooter"), chance)
    if not setup.get("bot"):
        return run
    orbit = _chosen(setup, "orbit") if setup.get("orbit") else None
    return BotRun(run, BOTS[_chosen(setup, "bot")], orbit, chance.fork())


def _chosen(setup: Setup, choice: str) -> str:
    known = list(BOTS) if choice == "bot" else LOADOUT_CHOICES[choice]
    if setup.get(choice) not in known:
        raise ValueError(
            f"There is no {choice} called {setup.get(choice)!r}: choose one of {', '.join(known)}."
        )
    return str(setup[choice])
