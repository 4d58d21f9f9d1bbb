"""The cards on offer to a player, as the page shows them."""

from playbench.rules.odd_arms.perks.perk import Evolution
from playbench.rules.odd_arms.players.player import Player
from playbench.rules.odd_arms.protocol.state import Card
from playbench.rules.odd_arms.protocol.terms import Recipe
from playbench.rules.odd_arms.run import Run


def recipe(evolution: Evolution) -> Recipe:
    return {"weapon": evolution.becomes.name, "trinket": evolution.partner, "evolution": evolution.name}


class Offers:
    """Describes each hand of cards once, since it may lie there for hundreds of frames."""

    def __init__(self) -> None:
        self._shown: dict[int, tuple[list[str], list[Card]]] = {}

    def of(self, run: Run, player: Player) -> list[Card]:
        shown = self._shown.get(player.seat)
        if shown is None or shown[0] is not player.cards.offer:
            shown = self._shown[player.seat] = player.cards.offer, _cards(run, player)
        return shown[1]


def _cards(run: Run, player: Player) -> list[Card]:
    pairs = [evolution for _, evolution in player.cards.open_pairs()] if player.cards.offer else []
    return [_card(run, player, name, pairs) for name in player.cards.offer]


def _card(run: Run, player: Player, name: str, pairs: list[Evolution]) -> Card:
    mode = run.mode
    card: Card = {"id": name, "kind": "trinket", "shows": name, "figures": {}}
    if name in run.edition.orbits:
        card["kind"], card["figures"] = "orbit", {"count": run.edition.orbits[name].count}
        pairs = list(mode.evolutions.values())
    elif name in mode.evolutions:
        card["kind"] = "evolution"
    elif upgrade := mode.upgrades.get(name):
        card["kind"], card["figures"] = "upgrade", upgrade.figures
        card["shows"] = (
            player.weapons.by_slot[upgrade.improves].name if upgrade.improves else player.hero.stats.name
        )
    for evolution in pairs:
        if card["shows"] in (evolution.name, evolution.partner, evolution.becomes.name):
            card["pair"] = {
                **recipe(evolution),
                "held": name == evolution.partner or evolution.partner in player.cards.trinkets,
            }
    return card
