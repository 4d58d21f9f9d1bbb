"""How a bot chooses its cards."""

from playbench.rules.game import Command
from playbench.rules.odd_arms.edition import Edition, Mode
from playbench.rules.odd_arms.protocol.view import View
from playbench.rules.rng import Rng

POLICIES = ("random", "none", "planned")
"""Any card's id is a policy too: that card when it is offered, and otherwise any."""
WORTH_KEEPING = 3
"""A planner rerolls an offer with nothing as good as this."""


class Picker:
    def __init__(self, edition: Edition, rng: Rng, policy: str, orbit: str | None) -> None:
        # Drawn even when it is given, so that naming the bot's own choice changes nothing.
        whim = rng.pick(list(edition.orbits))
        self._orbit = policy if policy in edition.orbits else orbit or whim
        self._night = edition.modes["night"]
        self._policy = policy
        self._rng = rng

    def choose(self, view: View) -> list[Command]:
        offer = view["offer"]
        if self._policy == "none":
            return []
        wanted = [card for card in offer if card in (self._orbit, self._policy)]
        if not wanted and self._policy == "planned":
            best = max(_worth(card, view, self._night) for card in offer)
            if best < WORTH_KEEPING and view["rerolls"] and _missing_partners(view, self._night):
                return [Command("reroll")]
            wanted = [card for card in offer if _worth(card, view, self._night) == best]
        return [Command("pick", offer.index(self._rng.pick(wanted or offer)))]


def _partner(weapon: str, night: Mode) -> str | None:
    """None for a weapon that has no evolution."""
    return next((it.partner for it in night.evolutions.values() if it.becomes.name == weapon), None)


def _missing_partners(view: View, night: Mode) -> list[str]:
    partners = [_partner(weapon["id"], night) for weapon in view["weapons"].values()]
    return [name for name in partners if name and name not in view["trinkets"]] * (
        len(view["trinkets"]) < night.pockets
    )


def _worth(card: str, view: View, night: Mode) -> int:
    """Evolutions come first, then what leads to one. A pocket is kept free for each partner."""
    if card in night.evolutions:
        return 6
    if card not in night.upgrades and card not in night.trinkets:
        return WORTH_KEEPING
    if card in night.trinkets:
        missing = _missing_partners(view, night)
        return 5 if card in missing else 2 if len(view["trinkets"]) + len(missing) < night.pockets else 0
    slot = night.upgrades[card].improves
    if slot is None:
        return 2
    weapon = view["weapons"][slot]
    partner = _partner(weapon["id"], night)
    if partner is None:
        return 2
    if weapon["level"] >= night.evolves_at:
        return 2 if "evolution" in weapon else 1
    return 4 if partner in view["trinkets"] else 3
