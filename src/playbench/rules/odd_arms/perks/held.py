"""The perks that one player holds, and how they answer that player's triggers."""

from dataclasses import dataclass

from playbench.rules.odd_arms.arena.clock import ticks
from playbench.rules.odd_arms.arena.work import MAKE, STEP
from playbench.rules.odd_arms.perks.perk import Activation, Owner, Perk
from playbench.rules.odd_arms.perks.powers import POWER
from playbench.rules.odd_arms.units.hero import Hero
from playbench.rules.odd_arms.units.triggers import Trigger
from playbench.rules.odd_arms.weapons.weapon import Weapon
from playbench.rules.odd_arms.world.world import World
from playbench.rules.tables import Table
from playbench.rules.trig import length


@dataclass(frozen=True, kw_only=True)
class PerkRules(Table):
    polls_every: float
    calm_after: float
    standing_after: float
    crowd: int
    crowd_radius: float
    power_a_level: float
    power_a_weapon_level: float
    noticed_cooldown: float
    noticed_every: int
    """A perk whose cooldown or count is this long tells the page each time that it acts."""


class HeldPerk:
    def __init__(self, perk: Perk, weapon: Weapon | None) -> None:
        self.perk = perk
        self.weapon = weapon
        self.count = 0
        self.ready_at = 0

    def charge(self, tick: int) -> float:
        if tick < self.ready_at:
            return 1 - (self.ready_at - tick) / ticks(self.perk.cooldown)
        return min(1.0, (self.count + 1) / max(1, self.perk.every))


class Perks:
    def __init__(self, rules: PerkRules, hero: Hero) -> None:
        self.held: dict[str, HeldPerk] = {}
        self._by_moment: dict[str, list[HeldPerk]] = {}
        self._poll_ticks = max(1, ticks(rules.polls_every))
        self._rules = rules
        self._hero = hero

    def add(self, perk: Perk, weapon: Weapon | None = None) -> None:
        """A perk grows with its weapon's level, or else with the hero's."""
        held = self.held[perk.name] = HeldPerk(perk, weapon)
        self._by_moment.setdefault(perk.on, []).append(held)
        self._hero.triggers.wanted[perk.on] = True

    def update(self, world: World, owner: Owner) -> None:
        if self.held:
            if world.tick % self._poll_ticks == 0:
                self._poll(world, owner)
            self.answer(world, owner)

    def _poll(self, world: World, owner: Owner) -> None:
        """Fires the triggers for what is true of the hero just now."""
        rules, hero, triggers = self._rules, self._hero, self._hero.triggers
        x, z = hero.x, hero.z
        triggers.fire("always", x, z)
        if not hero.still_for:
            triggers.fire("walking", x, z)
        elif hero.still_for > ticks(rules.standing_after):
            triggers.fire("standing", x, z)
        if hero.unhurt_for > ticks(rules.calm_after) and hero.hp < hero.max_hp:
            triggers.fire("calm", x, z)
        if (
            "crowded" in triggers.wanted
            and len(world.horde.touching(x, z, rules.crowd_radius)) >= rules.crowd
        ):
            triggers.fire("crowded", x, z)
        if "meeting" in triggers.wanted and (friend := owner.friend):
            dx, dz = friend.hero.x - x, friend.hero.z - z
            if length(dx, dz) < rules.crowd_radius:
                triggers.fire("meeting", x + dx / 2, z + dz / 2)

    def answer(self, world: World, owner: Owner) -> None:
        """Triggers that these answers fire must wait for the next round, so no chain of them runs away."""
        triggers = self._hero.triggers
        if not triggers.waiting:
            return
        waiting, triggers.waiting = triggers.waiting, []
        world.work.spend(STEP * len(waiting), "effects")
        for trigger in waiting:
            for held in self._by_moment[trigger.moment]:
                if world.tick >= held.ready_at:
                    held.count += 1
                    if held.count >= held.perk.every:
                        self._activate(world, owner, held, trigger)

    def _activate(self, world: World, owner: Owner, held: HeldPerk, trigger: Trigger) -> None:
        rules, perk = self._rules, held.perk
        world.work.spend(MAKE, "effects")
        held.count, held.ready_at = 0, world.tick + ticks(perk.cooldown)
        if held.weapon:
            power = 1 + rules.power_a_weapon_level * held.weapon.level
        else:
            power = 1 + rules.power_a_level * world.levels.level
        if perk.cooldown >= rules.noticed_cooldown or perk.every >= rules.noticed_every or perk.name == POWER:
            self._hero.report({"kind": "perk", "id": perk.name})
        use = Activation(owner, trigger.x, trigger.z, trigger.enemy, perk.name, power)
        for effect in perk.does:
            effect.apply(world, use)
