"""One run of ODD ARMS: a world and a list of players. Classic leaves Night Shift's tables empty."""

from collections.abc import Sequence
from typing import Final

from playbench.rules.game import Command, Game, drain
from playbench.rules.odd_arms.arena.clock import RATE, ticks
from playbench.rules.odd_arms.arena.shapes import from_middle
from playbench.rules.odd_arms.arena.work import STEP
from playbench.rules.odd_arms.daily import seed_of
from playbench.rules.odd_arms.edition import Edition
from playbench.rules.odd_arms.new_world import new_world
from playbench.rules.odd_arms.perks.perk import Twist
from playbench.rules.odd_arms.players.growth import grown, growth_for
from playbench.rules.odd_arms.players.movement import control, move
from playbench.rules.odd_arms.players.party import Party
from playbench.rules.odd_arms.players.player import Player
from playbench.rules.odd_arms.protocol.events import Event
from playbench.rules.odd_arms.protocol.terms import Phase, Setup
from playbench.rules.odd_arms.setup import combined, loadouts_of, twists_of
from playbench.rules.odd_arms.threats.attackers import Attackers
from playbench.rules.odd_arms.threats.schedule import Schedule
from playbench.rules.odd_arms.threats.spawner import Spawner
from playbench.rules.odd_arms.units.enemies import Enemy
from playbench.rules.rng import Rng

AUDIT_TURNS: Final = 10
ANSWERS: Final = ("overtime", "finish", "clock-out")


class Run(Game):
    def __init__(self, setup: Setup, edition: Edition, rng: Rng) -> None:
        self.setup = setup
        self.edition = edition
        seats = len(loadouts_of(setup))
        growth = growth_for(edition, setup["mode"], seats)
        self.mode = mode = grown(edition.modes[setup["mode"]], growth)
        self.twists = twists_of(setup, edition)
        self.phase: Phase = "playing"
        self.rested = 0
        twist = combined(
            [*self.twists, Twist(name="party", toughness=growth.enemy_hp, bite=growth.enemy_bite)]
        )
        if setup["daily"]:
            rng = Rng(seed_of(setup["daily"]))
        self.world = world = new_world(edition, mode, twist, seats, rng)
        self.attackers = Attackers(edition.attacks)
        self.spawner = Spawner(mode.spawning, twist.favourite, world, rng.stream("spawns"))
        self.schedule = Schedule(
            mode.timetable, twist, growth.boss_hp, self.spawner, world, rng.stream("schedule")
        )
        self.players = [
            Player(seat, setup, edition, world, rng.stream(f"friend-{seat}") if seat else rng)
            for seat in range(seats)
        ]
        for player in self.players:
            player.hero.shift(edition.arena.start_spacing * from_middle(player.seat, seats), 0.0)
            player.hero.speed *= twist.hero_pace
            for each in self.twists:
                player.perks.add(each)
        self.standing = self.players[:]
        world.heroes = [player.hero for player in self.players]
        world.standing = world.heroes[:]
        self.party = Party(edition, self.players, world) if seats > 1 else None

    @property
    def seats(self) -> int:
        return len(self.players)

    @property
    def resting(self) -> bool:
        return self.phase == "won" and not self.outcome

    @property
    def one_answers_for_all(self) -> bool:
        return True

    def awaits(self, seat: int) -> bool:
        return 0 <= seat < len(self.players)

    def redraw_future(self) -> None:
        self.spawner.reshuffle(self.world.tick / RATE)
        self.schedule.reshuffle()

    def step(self, commands: Sequence[Command]) -> list[Event]:
        if self.outcome:
            return []
        if self.phase == "won":
            return self._rest(commands)
        world = self.world
        world.tick = tick = world.tick + 1
        if tick % AUDIT_TURNS == 0:
            self._audit_work()
        self.spawner.update(tick)
        self.schedule.update(tick)
        self.attackers.update(world)
        world.horde.chase(world.standing)
        world.horde.separate(tick)
        for command in commands:
            self._obey(command)
        self._move_heroes()
        for player in self.standing:
            player.attack()
        world.statuses.update(tick)
        for player in self.standing:
            player.perks.update(world, player)
        self._hurt_heroes()
        self._clear_dead()
        for player in self.standing:
            player.collect()
        for player in self.standing:
            player.cards.deal()
        self._judge()
        return drain(world.events)

    def _audit_work(self) -> None:
        """Pays for all that has only been moved."""
        things = self.world.population
        for player in self.standing:
            things += player.weapons.pieces
        self.world.work.earn(AUDIT_TURNS, self.world.tick)
        self.world.work.spend(STEP * things * AUDIT_TURNS, "things on the mat at once")

    def _rest(self, commands: Sequence[Command]) -> list[Event]:
        """The first player to answer does so for the party."""
        answers, timetable = [it for it in commands if it.name in ANSWERS], self.mode.timetable
        names = [it.name for it in answers if it.seat == answers[0].seat]
        self.rested += 1
        if "finish" in names or "clock-out" in names or self.rested >= ticks(timetable.rest_after_win):
            self.outcome = "win"
        elif "overtime" in names:
            self.phase = "overtime"
            for hero in self.world.heroes:
                hero.steer(0.0, 0.0)
                hero.safe_for = ticks(timetable.overtime_safety)
            self.schedule.begin_overtime(self.world.tick)
            return [{"kind": "overtime"}]
        return []

    def _obey(self, command: Command) -> None:
        player = self.players[command.seat]
        match command.name:
            case "clock-out" if self.phase == "overtime":
                self.outcome = "win"
            case "move" | "dash":
                control(player.hero, command)
            case _ if player.hero.down:
                pass
            case "nova" if player.score.nova_ready:
                self._nova(player)
            case "pick":
                player.cards.pick(command.x)
            case "reroll":
                player.cards.reroll()

    def _nova(self, player: Player) -> None:
        score, kills = player.score, player.score.kills
        player.set_off_nova()
        if self.party:
            self.party.join_nova(player)
        self._clear_dead()
        score.best_nova = max(score.best_nova, score.kills - kills)
        self.world.crystals.pull_all(player.hero)

    def _move_heroes(self) -> None:
        world = self.world
        for hero in world.heroes:
            move(hero, world)
        if world.desk.bars:
            world.desk.block_enemies(world.tick, world.heroes)

    def _hurt_heroes(self) -> None:
        world = self.world
        for player in self.standing:
            player.meet_dangers()
        world.hazards.update(world.tick, world.standing)
        world.projectiles.update(world.tick, world.standing)
        world.patches.update(world.tick, world.standing)
        for player in self.standing:
            if player.hero.threat:
                player.take_damage(self.schedule.bite)

    def _clear_dead(self) -> None:
        world = self.world
        for enemy in world.horde.remove_dead() if world.horde.dead else ():
            self.players[enemy.killer].count_kill(enemy)
            world.crystals.drop(enemy.x, enemy.z, enemy.type.xp)
            if enemy.boss:
                world.events.append({"kind": "boss-down", "id": enemy.type.name, "x": enemy.x, "z": enemy.z})
            if enemy.boss or enemy.has("golden"):
                world.crystals.drop_capsule(*world.arena.in_reach(enemy.x, enemy.z))
            if enemy.type.splits_into:
                self._split(enemy)

    def _split(self, enemy: Enemy) -> None:
        world, horde = self.world, self.world.horde
        parts = enemy.type.splits_into[: horde.room]
        for place, name in enumerate(parts):
            x, z = world.arena.on_mat(enemy.x + from_middle(place, len(parts)), enemy.z)
            part = horde.add(name, x, z, world.tick / RATE)
            horde.knock_back(part, enemy.x, enemy.z, horde.rules.split_knockback)

    def _judge(self) -> None:
        world, arena = self.world, self.world.arena
        if self.party:
            self.standing = self.party.update()
        elif self.players[0].hero.hp <= 0:
            self.standing = []
        if not self.standing or world.tick >= arena.last_second * RATE:
            self.outcome = "win" if self.phase == "overtime" else "loss"
        elif not self.mode.timetable.bosses and world.tick >= arena.duration * RATE:
            self._count_win()
            self.outcome = "win"
        elif self.schedule.last_bosses and self.phase == "playing" and self.schedule.beaten:
            self._count_win()
            self.phase = "won"
            world.events.append({"kind": "won"})

    def _count_win(self) -> None:
        for player in self.players:
            player.score.count_win(self.world.tick, self.world.arena.duration)
