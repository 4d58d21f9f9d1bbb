"""Deals the cards, and gives the hero the one that they take. The same picks always meet the same cards."""

from typing import Final

from playbench.rules.odd_arms.edition import Edition, Mode
from playbench.rules.odd_arms.perks.perk import Evolution, Perks
from playbench.rules.odd_arms.weapons.orbit import OrbitWeapon
from playbench.rules.odd_arms.weapons.upgrades import Upgrade
from playbench.rules.odd_arms.weapons.weapon import Weapon
from playbench.rules.odd_arms.world.world import World
from playbench.rules.rng import Rng

CARDS: Final = 3
PARTNER_ODDS: Final = 2.0
"""How much likelier a trinket is to be dealt when it would evolve a weapon in hand."""


class Cards:
    def __init__(self, edition: Edition, mode: Mode, pool: int, perks: Perks, rng: Rng) -> None:
        self.offer: list[str] = []
        self.taken: list[str] = []
        self.trinkets: list[str] = []
        self.rerolls = mode.rerolls
        self._pool = [name for place, name in enumerate(mode.trinkets) if pool >> place & 1]
        self._edition = edition
        self._mode = mode
        self._perks = perks
        self._rng = rng

    def deal(self, world: World) -> None:
        if world.levels.owed and not self.offer:
            self.offer = self._draw(world, []) if world.orbit else self._orbits()

    def _orbits(self) -> list[str]:
        orbits = list(self._edition.orbits)
        return orbits if len(orbits) <= CARDS else self._rng.shuffled(orbits)[:CARDS]

    def reroll(self, world: World) -> None:
        """The first choice, of an orbit weapon, cannot be rerolled."""
        if self.rerolls and self.offer and world.orbit:
            self.rerolls -= 1
            self.offer = self._draw(world, self.offer)
            world.events.append({"kind": "reroll"})

    def take(self, world: World, place: float) -> None:
        if place not in range(len(self.offer)):
            return
        card, self.offer = self.offer[int(place)], []
        world.levels.owed -= 1
        self.give(world, card)
        self.deal(world)

    def give(self, world: World, card: str) -> None:
        edition, mode = self._edition, self._mode
        self.taken.append(card)
        world.events.append({"kind": "upgrade", "id": card})
        if card in edition.orbits:
            world.orbit = OrbitWeapon(
                edition.orbits[card], world.hero, world.horde, world.triggers, world.events
            )
        elif card in mode.trinkets:
            self.trinkets.append(card)
            self._perks.add(world, mode.trinkets[card])
        elif card in mode.evolutions:
            self._evolve(world, mode.evolutions[card])
        else:
            _upgrade(world, mode.upgrades[card])
        world.hero.heal(edition.heal_per_choice)

    def open_pairs(self, world: World) -> list[tuple[Weapon, Evolution]]:
        """The weapons in hand that may yet evolve, each with what it would become."""
        room = len(self.trinkets) < self._mode.pockets
        return [
            (weapon, evolution)
            for weapon in world.weapons.values()
            for evolution in self._mode.evolutions.values()
            if evolution.becomes.name == weapon.name
            and not weapon.evolution
            and (evolution.partner in self.trinkets or (room and evolution.partner in self._pool))
        ]

    def _draw(self, world: World, refused: list[str]) -> list[str]:
        """Evolutions that are due, then one or two trinkets while there is a pocket free, then upgrades."""
        mode, rng, pairs = self._mode, self._rng, self.open_pairs(world)
        cards = [
            evolution.name
            for weapon, evolution in pairs
            if weapon.level >= mode.evolves_at and evolution.partner in self.trinkets
        ]
        if len(self.trinkets) < mode.pockets:
            partners = [evolution.partner for _, evolution in pairs]
            trinkets = [name for name in self._pool if name not in self.trinkets + refused]
            trinkets.sort(key=lambda name: rng.fraction() / (PARTNER_ODDS if name in partners else 1))
            cards += trinkets[: 1 if cards or rng.happens(0.5) else 2]
        upgrades = [name for name, it in mode.upgrades.items() if not 0 < it.copies <= self.taken.count(name)]
        cards += sorted(rng.shuffled(upgrades), key=lambda name: name in refused)
        return cards[:CARDS]

    def _evolve(self, world: World, evolution: Evolution) -> None:
        for weapon in world.weapons.values():
            if weapon.name == evolution.becomes.name:
                weapon.evolve(evolution.name, evolution.becomes)
                self._perks.add(world, evolution, weapon)
        world.events.append({"kind": "evolve", "id": evolution.name})


def _upgrade(world: World, gain: Upgrade) -> None:
    if gain.improves:
        world.weapons[gain.improves].upgrade(gain)
    else:
        world.hero.speed *= 1 + gain.speed
        world.hero.max_hp += gain.hp
        world.hero.heal(gain.hp)
