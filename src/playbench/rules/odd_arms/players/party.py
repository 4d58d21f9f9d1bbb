"""What heroes do for each other: winding up the fallen, and joining novas."""

from typing import Final

from playbench.rules.odd_arms.arena.clock import ticks
from playbench.rules.odd_arms.edition import Edition
from playbench.rules.odd_arms.players.player import Player
from playbench.rules.odd_arms.world.world import World
from playbench.rules.trig import length

FRIEND_TURNS: Final = 6
JOINED_NOVA: Final = "joined-nova"


class Party:
    def __init__(self, edition: Edition, players: list[Player], world: World) -> None:
        self.players = players
        self.joining: list[Player] = []
        """Those whose novas have gone off one after another. One more may join until `joins_until`."""
        self.joins_until = 0
        self.joined_novas = 0
        self.winding_ticks = ticks(edition.party.winding.takes)
        self._standing = players[:]
        self._rules = edition.party
        self._nova = edition.nova
        self._world = world

    def update(self) -> list[Player]:
        """Ends the tick: the beaten fall, and the fallen are wound up. Returns those who now stand."""
        before = self._standing
        for player in before:
            if player.hero.hp <= 0:
                self._knock_down(player)
        for player in self.players:
            if player.hero.down:
                self._wind(player)
        if self._standing is not before or self._world.tick % FRIEND_TURNS == 0:
            for player in self.players:
                player.friend = None if player.hero.down else _nearest(player, self._standing)
        return self._standing

    def _count_standing(self) -> None:
        self._standing = [player for player in self.players if not player.hero.down]
        self._world.standing = [player.hero for player in self._standing]

    def _knock_down(self, player: Player) -> None:
        player.falls += 1
        player.hero.fall(self._rules.winding.crawl_share)
        player.weapons.drop()
        self._world.crystals.put_down(player.hero)
        self._count_standing()

    def _wind(self, fallen: Player) -> None:
        """Left alone, the spring runs down as fast as it was wound."""
        helper = _nearest(fallen, self._standing)
        if helper is None or _apart(fallen, helper) > self._rules.winding.helper_within:
            fallen.wound, fallen.helper = max(0, fallen.wound - 1), None
        elif fallen.wound + 1 < self.winding_ticks:
            fallen.wound, fallen.helper = fallen.wound + 1, helper
        else:
            self._stand_up(fallen, helper)

    def _stand_up(self, player: Player, helper: Player) -> None:
        rules, hero, horde = self._rules.winding, player.hero, self._world.horde
        share = rules.first_health
        for _ in range(player.falls - 1):
            share *= rules.health_kept
        helper.revives += 1
        player.wound, player.helper = 0, None
        hero.rise(min(hero.max_hp, max(1, int(hero.max_hp * share))), rules.grace)
        hero.report({"kind": "wound-up", "by": helper.seat})
        self._count_standing()
        player.circles.skip_to(self._world.tick)
        for enemy in horde.touching(hero.x, hero.z, rules.clears):
            horde.knock_back(enemy, hero.x, hero.z, rules.clears)

    def can_join(self, player: Player) -> bool:
        """Whether this player's nova has only just gone off, so that a friend's would join it."""
        return self._world.tick <= self.joins_until and player in self.joining

    def join_nova(self, player: Player) -> None:
        """Call it as the player's own nova goes off. Nobody joins twice: their second begins anew."""
        tick = self._world.tick
        if tick > self.joins_until or player in self.joining:
            self.joining = []
        self.joining.append(player)
        self.joins_until = tick + ticks(self._rules.joined_nova.joins_within)
        if len(self.joining) == 2:
            self.joined_novas += 1
        if len(self.joining) > 1:
            self._burst(player)

    def _burst(self, last: Player) -> None:
        rules, horde, count = self._rules.joined_nova, self._world.horde, len(self.joining)
        x = z = 0.0
        for player in self.joining:
            x, z = x + player.hero.x / count, z + player.hero.z / count
        spread = max([length(player.hero.x - x, player.hero.z - z) for player in self.joining])
        radius = spread + self._nova.radius + rules.reach_a_hero * count
        seats = [player.seat for player in self.joining]
        last.hero.report({"kind": "joined-nova", "x": x, "z": z, "radius": radius, "seats": seats})
        for place, enemy in enumerate(horde.touching(x, z, radius)):
            horde.hurt(enemy, rules.damage_a_hero * count, JOINED_NOVA, seats[place % count])
            horde.knock_back(enemy, x, z, self._nova.knockback)


def _apart(one: Player, other: Player) -> float:
    return length(one.hero.x - other.hero.x, one.hero.z - other.hero.z)


def _nearest(player: Player, others: list[Player]) -> Player | None:
    nearest, least = None, 0.0
    for other in others:
        if other is not player:
            distance = _apart(player, other)
            if nearest is None or distance < least:
                nearest, least = other, distance
    return nearest
