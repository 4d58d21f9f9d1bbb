"""Crazy Tanks for PettingZoo. One action is a whole turn."""

from collections.abc import Mapping, Sequence
from math import atan2, degrees, hypot
from operator import index
from os import PathLike
from typing import Any, TypeAlias

import numpy as np
from gymnasium import spaces
from gymnasium.utils import seeding
from numpy.typing import NDArray
from pettingzoo import AECEnv
from pettingzoo.utils.wrappers import OrderEnforcingWrapper

from playbench import Command, Game, start
from playbench.envs.canvas import Canvas, Pixels, wants_picture
from playbench.interface import PROGRAM
from playbench.rules.crazy_tanks import DEFINITION
from playbench.rules.crazy_tanks.editions import EDITIONS, FIRST
from playbench.rules.crazy_tanks.physics.ballistics import MAX_POWER
from playbench.rules.tables import tuned
from playbench.tuning import tuning_of

Numbers: TypeAlias = NDArray[np.float32]
View: TypeAlias = Mapping[str, Any]

FAR, HIGH, GALE = 300.0, 60.0, 20.0
"""What counts as 1 in an observation: metres across, metres up, and m/s of wind."""
MAP_SPACING = 20
DRIVE_SECONDS = 2.0
COLOURS = ((60, 190, 130), (255, 120, 70), (110, 110, 240), (245, 205, 60), (245, 130, 190), (70, 170, 245))


class CrazyTanksEnv(AECEnv[str, Numbers, Numbers | None]):
    """Version 0, which keeps to the first edition of the rules."""

    edition = "first"
    metadata = {  # noqa: RUF012 (PettingZoo's own declaration)
        "name": "crazy_tanks_v0",
        "render_modes": ["rgb_array"],
        "render_fps": 1,
        "is_parallelizable": False,
    }

    def __init__(
        self,
        render_mode: str | None = None,
        max_rounds: int = 30,
        tuning: Mapping[str, float] | None = None,
        players: Sequence[object] = (),
        **setup: Any,
    ) -> None:
        """`players` is as `start` takes it. The agents are the seats that it leaves to "python"."""
        if "trick" in setup:
            raise ValueError("A trick shot has no rivals to act: play it with playbench.start.")
        self.render_mode = render_mode
        self._max_rounds, self._tuning, self._setup = float(max_rounds), tuning, setup
        self._players = players
        self._rules = tuned(EDITIONS[self.edition], tuning_of(DEFINITION, (tuning or {}).items()))
        self._seeds, _ = seeding.np_random()
        self.game = self._start(0)
        tanks = len(self.game.view()["tanks"])
        self._check_seats(tanks)
        rivals = [seat for seat, player in enumerate(players) if player != PROGRAM]
        self._seats = {f"tank_{seat}": seat for seat in range(tanks) if seat not in rivals}
        if not self._seats:
            raise ValueError(f'The environment needs an agent: make one of the players "{PROGRAM}".')
        self.possible_agents = list(self._seats)
        shape = self.observe(self.possible_agents[0]).shape
        self.observation_spaces = {
            agent: spaces.Box(-1, 1, shape, np.float32) for agent in self.possible_agents
        }
        numbers = 8 if self.game.view()["rules"] == "high-tide" else 7
        self.action_spaces = {
            agent: spaces.Box(-1, 1, (numbers,), np.float32) for agent in self.possible_agents
        }

    def _check_seats(self, tanks: int) -> None:
        if tanks > 3 or "teams" in self._setup or self._setup.get("turns") == "volley":
            raise ValueError(
                "crazy_tanks_v0 seats two or three tanks, each for itself and in turn. Use crazy_tanks_v1."
            )

    def observation_space(self, agent: str) -> spaces.Space[Numbers]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Numbers | None]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:  # noqa: ARG002
        """A seed is the game's own."""
        if seed is None:
            seed = int(self._seeds.integers(10**9, 10**15))
        else:
            seed = index(seed)
            self._seeds, _ = seeding.np_random(seed)
        self.game = self._start(seed)
        self.agents = self.possible_agents[:]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self.agent_selection = self.agents[0]
        self._skip_agent_selection = None  # type: ignore[assignment]
        self._settled = self.game.view()
        """The match as it was when the rewards were last counted."""
        self._pass_turn(self._settled)

    def observe(self, agent: str) -> Numbers:
        view = self.game.view(self._seats[agent])
        ground = _heights(view)[::MAP_SPACING, ::MAP_SPACING].ravel() / HIGH
        return np.asarray(np.concatenate([self._figures(view), ground]).clip(-1, 1), np.float32)

    def _figures(self, view: View) -> list[float]:
        own, wind = view["tanks"][view["seat"]], view["wind"]
        mark = own["mark"] or own
        figures = [own["x"] / FAR, own["y"] / HIGH, own["z"] / FAR, own["armour"] / FIRST.armour]
        figures += [wind["x"] / GALE, wind["z"] / GALE, view["round"] / self._max_rounds]
        figures += [(mark["x"] - own["x"]) / FAR, (mark["z"] - own["z"]) / FAR]
        figures += [left != 0 for left in own["stock"]]
        for rival in others(view):
            x, y, z = (rival[axis] - own[axis] for axis in "xyz")
            figures += [
                x / FAR,
                y / HIGH,
                z / FAR,
                hypot(x, z) / FAR,
                rival["armour"] / FIRST.armour,
            ]
        if view["rules"] == "high-tide":
            figures += _tide_figures(view)
        return figures

    def step(self, action: Numbers | None) -> None:
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        before = self.game.view()
        self._take_turn(before, np.clip(np.asarray(action, float), -1, 1).tolist())
        self._cumulative_rewards[agent] = 0.0
        self._clear_rewards()
        after = self.game.view()
        self.rewards[agent] += self._earned_in_turn(before, after)
        self._pass_turn(after)

    def _earned_in_turn(self, before: View, after: View) -> float:
        pairs = zip(before["tanks"], after["tanks"], strict=True)
        return sum((_lost(was, now) for was, now in pairs if was["seat"] != before["seat"]), 0.0)

    def _earned_since(self, was: View, now: View) -> float:
        """By an agent whose tank has changed so since the rewards were last counted."""
        return -_lost(was, now)

    def render(self) -> Pixels | None:
        if not wants_picture(self.render_mode):
            return None
        view = self.game.view()
        heights = (_heights(view) - view["sea"]).repeat(2, 0).repeat(2, 1)
        levels = (-16, -0.01, 0, 3, 30)
        tints = zip(
            (15, 80, 130), (110, 220, 210), (245, 230, 180), (130, 190, 90), (235, 225, 205), strict=True
        )
        canvas = Canvas(np.dstack([np.interp(heights, levels, tint) for tint in tints]).astype(np.uint8), 2)
        for fire in view["fires"]:
            canvas.disc(fire, fire["radius"], (240, 150, 40))
        for tank, colour in zip(view["tanks"], COLOURS, strict=False):
            canvas.disc(tank, 5.5, (20, 30, 30))
            canvas.disc(tank, 4.5, colour if tank["alive"] else (70, 70, 70))
        return canvas.pixels

    def close(self) -> None:
        """It holds nothing but memory."""

    def save_replay(self, file: str | PathLike[str]) -> None:
        self.game.save(file)

    def _start(self, seed: int) -> Game:
        return start(
            "crazy-tanks", seed, self._setup, players=self._players, tuning=self._tuning, edition=self.edition
        )

    def _pass_turn(self, view: View) -> None:
        """Lets the built-in rivals play, and settles what has befallen each agent."""
        game = self.game
        while game.outcome is None and game.seat is None and self._any_agent_alive(view):
            self._wait()
            view = game.view()
        # In the middle of a volley, a view shows one agent's private turn, and nothing has happened yet.
        if view["played"] != self._settled["played"] or game.outcome:
            self._settle(view)
        self._accumulate_rewards()
        self.agent_selection = self.agents[0] if game.seat is None else f"tank_{game.seat}"
        self._deads_step_first()

    def _settle(self, view: View) -> None:
        over = self.game.outcome is not None
        for name in self.agents:
            was, now = self._settled["tanks"][self._seats[name]], view["tanks"][self._seats[name]]
            self.rewards[name] += self._earned_since(was, now) + (over if now["alive"] else -1)
            self.terminations[name] = over or not now["alive"]
            self.truncations[name] = not self.terminations[name] and view["round"] > self._max_rounds
        self._settled = view

    def _any_agent_alive(self, view: View) -> bool:
        return any(view["tanks"][seat]["alive"] for seat in self._seats.values())

    def _take_turn(self, view: View, action: list[float]) -> None:
        game, seat = self.game, view["seat"]
        across, down, *shot = action[:7]
        if any(wish > 0 for wish in action[7:]) and view["tanks"][seat]["jumps"]:
            game.step([Command("bearing", degrees(atan2(across, -down))), Command("jump")], 0)
            while game.view(seat)["phase"] == "jump":
                game.step()
        elif push := min(1.0, hypot(across, down)):
            game.step([Command("drive", across / push, down / push)], push * DRIVE_SECONDS)
        view = game.view(seat)
        if view["tanks"][seat]["alive"]:
            self._shoot(view, *shot)
        self._wait()

    def _shoot(
        self, view: View, rival: float, shell: float, swing: float, elevation: float, power: float
    ) -> None:
        game, rules = self.game, self._rules
        team = view["tanks"][view["seat"]]["team"]
        rivals = [tank["seat"] for tank in others(view) if tank["alive"] and tank["team"] != team]
        shells = len(view["ammunition"])
        target = Command("target", rivals[_one_of(len(rivals), rival)])
        game.step([Command("drive"), target, Command("ammo", 0), Command("ammo", _one_of(shells, shell))], 0)
        bearing = game.view()["tanks"][view["seat"]]["bearing"] + 180 * swing**3
        raised = _between(rules.ballistics.least_elevation, rules.ballistics.most_elevation, elevation)
        points = _between(0, MAX_POWER, power)
        aim = [Command("bearing", bearing), Command("elevation", raised), Command("power", points)]
        game.step([*aim, Command("charge")], points / rules.controls.charge_rate)
        game.step([Command("fire")], 0)

    def _wait(self) -> None:
        """Until an agent may act, or the next turn begins."""
        while self.game.outcome is None and self.game.seat is None:
            if any(event["kind"] in ("turn", "volley") for event in self.game.step()):
                return


def in_turn_order(env: CrazyTanksEnv) -> AECEnv[str, Numbers, Numbers | None]:
    return OrderEnforcingWrapper(env)


def _lost(was: View, now: View) -> float:
    return float(was["armour"] - now["armour"]) / FIRST.armour


def others(view: View) -> list[View]:
    """The other tanks, in the order of the seats after this one."""
    tanks, seat = view["tanks"], view["seat"]
    return [*tanks[seat + 1 :], *tanks[:seat]]


def _tide_figures(view: View) -> list[float]:
    own = view["tanks"][view["seat"]]
    tools = [crate for crate in view["crates"] if crate["holds"] != "repair"]
    crate = min(tools, key=lambda crate: hypot(crate["x"] - own["x"], crate["z"] - own["z"]), default=own)
    figures = [view["sea"] / HIGH, view["next_sea"] / HIGH, own["jumps"] > 0]
    figures += [(crate["x"] - own["x"]) / HIGH, (crate["z"] - own["z"]) / HIGH]
    return figures + [tank["shield"] for tank in (own, *others(view))]


def _heights(view: View) -> Numbers:
    ground = view["ground"]
    return np.frombuffer(ground["heights"], np.float32).reshape(ground["rows"], ground["columns"])


def _between(least: float, most: float, signed: float) -> float:
    return least + (most - least) * (signed + 1) / 2


def _one_of(count: int, signed: float) -> int:
    return min(count - 1, int(_between(0, count, signed)))
