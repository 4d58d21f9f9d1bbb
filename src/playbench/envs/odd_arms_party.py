"""ODD ARMS for PettingZoo: two to four heroes, who all act at once."""

from collections.abc import Mapping, Sequence
from math import hypot
from operator import index
from os import PathLike
from typing import Any, TypeAlias

import numpy as np
from gymnasium import spaces
from gymnasium.utils import seeding
from numpy.typing import NDArray
from pettingzoo import ParallelEnv

from playbench import start
from playbench.envs.canvas import Pixels, wants_picture
from playbench.envs.odd_arms import (
    HALF_MAT,
    OBSERVED,
    Observation,
    View,
    action_space,
    commands_for,
    observed,
    picture,
    play_step,
    reward,
)
from playbench.interface import PROGRAM
from playbench.rules.odd_arms.setup import MOST_FRIENDS
from playbench.rules.replay import is_whole

Action: TypeAlias = NDArray[np.int64]
Infos: TypeAlias = dict[str, dict[str, Any]]
FRIEND_FIGURES = 6
FOR_A_REVIVE = 1.0


class OddArmsPartyEnv(ParallelEnv[str, Observation, Action]):
    metadata = {  # noqa: RUF012 (PettingZoo's own declaration)
        "name": "odd_arms_party_v0",
        "render_modes": ["rgb_array"],
        "render_fps": 5,
    }

    def __init__(
        self,
        heroes: int | None = None,
        render_mode: str | None = None,
        max_seconds: float | None = None,
        tuning: Mapping[str, float] | None = None,
        players: Sequence[object] = (),
        **setup: Any,
    ) -> None:
        """`players` is as `start` takes it. The agents are the seats that it leaves to "python"."""
        if heroes is None:
            heroes = 1 + len(setup["friends"]) if "friends" in setup else len(players) or 2
        if not is_whole(heroes := np.asarray(heroes).tolist(), 2, 1 + MOST_FRIENDS):
            raise ValueError(f"A party has 2 to {1 + MOST_FRIENDS} heroes, not {heroes!r}.")
        self.render_mode = render_mode
        self._max_seconds = float("inf" if max_seconds is None else max_seconds)
        self._setup = {"friends": ["frog", "shroom", "capybara"][: heroes - 1], **setup}
        if len(self._setup["friends"]) != heroes - 1:
            raise ValueError(f"A party of {heroes} has {heroes - 1} friends, not {setup['friends']!r:.60}.")
        self._tuning, self._players = tuning, players
        bots = [seat for seat, player in enumerate(players) if player != PROGRAM]
        self._seats = {f"hero_{seat}": seat for seat in range(heroes) if seat not in bots}
        if not self._seats:
            raise ValueError(f'odd_arms_party_v0 needs an agent: make one of the players "{PROGRAM}".')
        self.possible_agents = list(self._seats)
        shape = (OBSERVED + FRIEND_FIGURES * (heroes - 1),)
        self.observation_spaces = {agent: spaces.Box(-1, 1, shape, np.float32) for agent in self._seats}
        self.action_spaces = {agent: action_space() for agent in self._seats}
        self._seeds, _ = seeding.np_random()
        self._begin(0)

    def observation_space(self, agent: str) -> spaces.Space[Observation]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Action]:
        return self.action_spaces[agent]

    def reset(
        self,
        seed: int | None = None,
        options: dict[str, Any] | None = None,  # noqa: ARG002
    ) -> tuple[dict[str, Observation], Infos]:
        """A seed is the game's own."""
        if seed is None:
            seed = int(self._seeds.integers(10**9, 10**15))
        else:
            seed = index(seed)
            self._seeds, _ = seeding.np_random(seed)
        self._begin(seed)
        return self._observations(), {agent: {"seed": seed} for agent in self.agents}

    def step(
        self, actions: dict[str, Action]
    ) -> tuple[dict[str, Observation], dict[str, float], dict[str, bool], dict[str, bool], Infos]:
        """An agent who is down stays in the episode, since it can crawl and be wound up."""
        if not self.agents:
            return {}, {}, {}, {}, {}
        if strangers := [agent for agent in actions if agent not in self._seats]:
            raise ValueError(
                f"There is no agent called {strangers[0]!r}: choose from {', '.join(self._seats)}."
            )
        game, before = self.game, self._views
        commands = [
            command._replace(seat=self._seats[agent])
            for agent, action in actions.items()
            for command in commands_for(action, before[agent])
        ]
        events = play_step(game, commands)
        self._look()
        rewards, infos = {}, {}
        for agent, seat in self._seats.items():
            view = self._views[agent]
            revives = sum(event["kind"] == "wound-up" and event["by"] == seat for event in events)
            rewards[agent] = reward(game, seat, before[agent], view, events) + FOR_A_REVIVE * revives
            infos[agent] = {"seconds": game.seconds, "kills": view["kills"], "won": game.outcome == "win"}
        over = game.outcome is not None
        late = not over and game.seconds >= self._max_seconds
        ends = dict.fromkeys(self.agents, over), dict.fromkeys(self.agents, late)
        if over or late:
            self.agents = []
        return self._observations(), rewards, *ends, infos

    def render(self) -> Pixels | None:
        return picture(self.game.view(0)) if wants_picture(self.render_mode) else None

    def save_replay(self, file: str | PathLike[str]) -> None:
        self.game.save(file)

    def _begin(self, seed: int) -> None:
        self.game = start("odd-arms", seed, self._setup, players=self._players, tuning=self._tuning)
        self.agents = self.possible_agents[:]
        self._look()

    def _look(self) -> None:
        self._views = {agent: self.game.view(seat) for agent, seat in self._seats.items()}

    def _observations(self) -> dict[str, Observation]:
        return {
            agent: np.concatenate([observed(view), _friends(view)]) for agent, view in self._views.items()
        }


def _friends(view: View) -> Observation:
    """The nearest first, so that one policy suits every seat."""
    x, z = view["hero"]["x"], view["hero"]["z"]
    figures = [
        (
            (it["x"] - x) / (2 * HALF_MAT),
            (it["z"] - z) / (2 * HALF_MAT),
            it["hp"] / max(1, it["max_hp"]),
            it["down"],
            it["nova_ready"],
            it["nova_open"],
        )
        for it in sorted(view["friends"], key=lambda it: hypot(it["x"] - x, it["z"] - z))
    ]
    return np.array(figures, np.float32).ravel()
