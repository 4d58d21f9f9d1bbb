"""A volley, from the private turns to the moment when all tanks stand ready to fire."""

from collections.abc import Sequence

from playbench.rules.crazy_tanks.field.battlefield import Battlefield, at
from playbench.rules.crazy_tanks.geometry import map_distance
from playbench.rules.crazy_tanks.physics.ballistics import RATE
from playbench.rules.crazy_tanks.protocol.events import Move
from playbench.rules.crazy_tanks.volley.plan import Plan
from playbench.rules.game import Command

SHORTEST_REVEAL = RATE
"""In ticks, so that there is time to take in the whole field even if nobody has moved."""


class Volley:
    def __init__(self, field: Battlefield) -> None:
        self._field = field
        self.plans = {tank.seat: Plan(field, tank) for tank in field.in_order if tank.alive}
        self.unready = sorted(self.plans)
        self.revealed = 0
        """Ticks since all were ready."""
        self._bumped: list[Plan] = []

    @property
    def still(self) -> bool:
        return all(self.plans[seat].turn.still for seat in self.unready)

    def awaits(self, seat: int) -> bool:
        return seat in self.unready and not self.plans[seat].turn.jump

    def forget_others(self, own_seat: int) -> None:
        """Takes every other seat back to the round's start."""
        for seat in self.plans:
            if seat != own_seat:
                self.plans[seat] = Plan(self._field, self._field.tanks[seat])
        self.unready = [seat for seat in sorted(self.plans) if not self.plans[seat].turn.over]

    def plan(self, commands: Sequence[Command]) -> None:
        """Plays a tick of every private turn."""
        for seat in self.unready[:]:
            plan = self.plans[seat]
            own = [command for command in commands if command.seat == seat] if commands else commands
            if own or not plan.turn.still:
                plan.step(own)
                if plan.turn.over:
                    self.unready.remove(seat)
                    self._field.events.append({"kind": "ready", "seat": seat})
        if not self.unready:
            self._begin_reveal()

    def reveal(self) -> bool:
        """Plays a tick of the tanks' moves, and says whether there is more to come."""
        self.revealed += 1
        moving = [plan for plan in self.plans.values() if self.revealed <= plan.trail.end]
        for plan in moving:
            plan.advance()
        if moving or self._part() or self.revealed < SHORTEST_REVEAL:
            return True
        for plan in self.plans.values():
            self._field.drown_if_under(plan.tank)
            if plan.turn.passed:
                self._field.events.append({"kind": "pass", "seat": plan.tank.seat})
        return False

    def _begin_reveal(self) -> None:
        moves: list[Move] = []
        for seat, plan in self.plans.items():
            plan.take_aim()
            moves.append({"seat": seat, "start": plan.tank.position, "stop": plan.turn.tank.position})
        self._field.events.append({"kind": "reveal", "moves": moves})

    def _part(self) -> bool:
        """Tanks that have ended in one place all go back the way they came, in step, until they are clear."""
        backing = [plan for plan in self.plans.values() if self._must_back_off(plan)]
        for plan in backing:
            if plan not in self._bumped:
                self._bumped.append(plan)
                self._field.events.append({"kind": "bump", **at(plan.tank)})
            plan.back_off()
        return bool(backing)

    def _must_back_off(self, plan: Plan) -> bool:
        """No trail runs into the place where another tank began, so one that has stayed there is let be."""
        if not plan.reached or not plan.turn.tank.alive:
            return False
        return plan.trail.leaps[plan.reached] or any(
            other is not plan and self._clash(plan, other) for other in self.plans.values()
        )

    def _clash(self, one: Plan, other: Plan) -> bool:
        """Tanks that began the round hull to hull may stay as near as they were."""
        began = map_distance(one.trail.position(0), other.trail.position(0))
        room = min(2 * self._field.edition.motion.hull_radius, began)
        return map_distance(one.tank.position, other.tank.position) < room
