"""Deals one player's cards, and gives them the one that they take. The same picks meet the same cards."""

from playbench.rules.odd_arms.edition import Edition, Mode
from playbench.rules.odd_arms.perks.held import Perks
from playbench.rules.odd_arms.perks.perk import Evolution, Perk
from playbench.rules.odd_arms.units.hero import Hero
from playbench.rules.odd_arms.weapons.arsenal import Arsenal
from playbench.rules.odd_arms.weapons.upgrades import Upgrade
from playbench.rules.odd_arms.weapons.weapon import Weapon
from playbench.rules.odd_arms.world.levels import Levels
from playbench.rules.rng import Rng


class Cards:
    def __init__(
        self,
        edition: Edition,
        mode: Mode,
        pool: dict[str, Perk],
        levels: Levels,
        hero: Hero,
        weapons: Arsenal,
        perks: Perks,
        rng: Rng,
    ) -> None:
        self.offer: list[str] = []
        self.taken: list[str] = []
        self.trinkets: list[str] = []
        self.picks = 0
        self.rerolls = mode.rerolls
        self.rng = rng
        self._pool = pool
        self._edition = edition
        self._mode = mode
        self._levels = levels
        self._hero = hero
        self._weapons = weapons
        self._perks = perks

    @property
    def owed(self) -> int:
        """The choices not yet made."""
        return self._levels.choices - self.picks

    def deal(self) -> None:
        if self._levels.choices > self.picks and not self.offer:
            self.offer = self._draw([]) if self._weapons.orbit else self._orbits()

    def reroll(self) -> None:
        """The first choice, of an orbit weapon, cannot be rerolled."""
        if self.rerolls and self.offer and self._weapons.orbit:
            self.rerolls -= 1
            self.offer = self._draw(self.offer)
            self._hero.report({"kind": "reroll"})

    def pick(self, place: float) -> None:
        if place not in range(len(self.offer)):
            return
        card, self.offer = self.offer[int(place)], []
        self.picks += 1
        self.give(card)
        self.deal()

    def give(self, card: str) -> None:
        edition, mode = self._edition, self._mode
        self.taken.append(card)
        self._hero.report({"kind": "upgrade", "id": card})
        if card in edition.orbits:
            self._weapons.add_orbit(edition.orbits[card])
        elif trinket := self._pool.get(card) or mode.trinkets.get(card):
            self.trinkets.append(card)
            self._perks.add(trinket)
        elif card in mode.evolutions:
            self._evolve(mode.evolutions[card])
        else:
            self._upgrade(mode.upgrades[card])
        self._hero.heal(edition.heal_per_choice, quietly=True)
        self._hero.triggers.fire("card", self._hero.x, self._hero.z)

    def open_pairs(self) -> list[tuple[Weapon, Evolution]]:
        """The weapons in hand that may yet evolve, each with what it would become."""
        room = len(self.trinkets) < self._mode.pockets
        return [
            (weapon, evolution)
            for weapon in self._weapons.by_slot.values()
            for evolution in self._mode.evolutions.values()
            if evolution.becomes.name == weapon.name
            and not weapon.evolution
            and (evolution.partner in self.trinkets or (room and evolution.partner in self._pool))
        ]

    def _orbits(self) -> list[str]:
        orbits, count = list(self._edition.orbits), self._edition.cards_offered
        return orbits if len(orbits) <= count else self.rng.shuffled(orbits)[:count]

    def _draw(self, refused: list[str]) -> list[str]:
        """Evolutions that are due, then one or two trinkets while there is a pocket free, then upgrades."""
        edition, mode, rng, pairs = self._edition, self._mode, self.rng, self.open_pairs()
        cards = [
            evolution.name
            for weapon, evolution in pairs
            if weapon.level >= mode.evolves_at and evolution.partner in self.trinkets
        ]
        if len(self.trinkets) < mode.pockets:
            likelier = [*(evolution.partner for _, evolution in pairs), *edition.party.shared_trinkets]
            trinkets = [name for name in self._pool if name not in self.trinkets + refused]
            trinkets.sort(key=lambda name: rng.fraction() / (edition.partner_odds if name in likelier else 1))
            cards += trinkets[: 1 if cards or rng.happens(edition.lone_trinket_odds) else 2]
        upgrades = [name for name, it in mode.upgrades.items() if not 0 < it.copies <= self.taken.count(name)]
        cards += sorted(rng.shuffled(upgrades), key=lambda name: name in refused)
        return cards[: edition.cards_offered]

    def _evolve(self, evolution: Evolution) -> None:
        for weapon in self._weapons.by_slot.values():
            if weapon.name == evolution.becomes.name:
                weapon.evolve(evolution.name, evolution.becomes)
                self._perks.add(evolution, weapon)
        self._hero.report({"kind": "evolve", "id": evolution.name})

    def _upgrade(self, gain: Upgrade) -> None:
        hero = self._hero
        if gain.improves:
            self._weapons.by_slot[gain.improves].upgrade(gain)
        else:
            hero.speed *= 1 + gain.speed
            hero.max_hp += gain.hp
            hero.heal(gain.hp, quietly=True)
