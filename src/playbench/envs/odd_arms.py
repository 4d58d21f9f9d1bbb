"""ODD ARMS for Gymnasium."""

from collections.abc import Mapping
from itertools import product
from math import atan2, cos, hypot, sin, tau
from operator import index
from os import PathLike
from typing import Any, TypeAlias

import numpy as np
from gymnasium import Env, spaces
from numpy.typing import NDArray

from playbench import Command, Game, start
from playbench.envs.canvas import Canvas, Pixels, wants_picture
from playbench.rules.odd_arms.arena.shapes import Bar, Shape

Observation: TypeAlias = NDArray[np.float32]
View: TypeAlias = Mapping[str, Any]
Events: TypeAlias = list[Mapping[str, Any]]

STEP_SECONDS = 0.2
SECTORS = 8
SIGHT = 12.0
CROWD = 10
"""Enemies that fill a sector."""
HALF_MAT = 25.0
GRID = np.arange(-HALF_MAT, HALF_MAT, 0.75).tolist()
RUN_SECONDS = 180
MOVES = [
    Command("move"),
    *(Command("move", sin(tau * way / SECTORS), cos(tau * way / SECTORS)) for way in range(SECTORS)),
]
AROUND = ("enemies", "crystals", "warnings")
AROUND_AT_NIGHT = ("movers", "bosses", "capsules")
OWN_FIGURES = 10
OBSERVED = OWN_FIGURES + (len(AROUND) + len(AROUND_AT_NIGHT) + 2) * SECTORS
STEP = 2.0
"""How far off each way is tried for danger."""
FOR_A_SECOND, FOR_A_KILL, FOR_A_LOST_HP, FOR_A_WIN = 0.05, 0.02, -0.05, 5.0


class OddArmsEnv(Env[Observation, NDArray[np.int64]]):
    metadata = {"render_modes": ["rgb_array"], "render_fps": 5}  # noqa: RUF012 (Gymnasium's own declaration)
    _view: View

    def __init__(
        self,
        render_mode: str | None = None,
        max_seconds: float | None = None,
        tuning: Mapping[str, float] | None = None,
        **setup: Any,
    ) -> None:
        self.render_mode = render_mode
        self.action_space = action_space()
        self.observation_space = spaces.Box(-1, 1, (OBSERVED,), np.float32)
        self._max_seconds = None if max_seconds is None else float(max_seconds)
        self._setup, self._tuning = setup, tuning
        self._begin(0)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """A seed is the game's own. `options` change the setup for this episode."""
        seed = None if seed is None else index(seed)
        super().reset(seed=seed)
        seed = int(self.np_random.integers(10**9, 10**15)) if seed is None else seed
        self._begin(seed, options)
        return observed(self._view), {"seed": seed}

    def step(self, action: NDArray[np.int64]) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        game, before = self.game, self._view
        events = play_step(game, commands_for(action, before))
        view = self._view = game.view()
        outcome = game.outcome
        truncated = not outcome and self._max_seconds is not None and game.seconds >= self._max_seconds
        info = {"seconds": game.seconds, "kills": view["kills"], "won": outcome == "win"}
        return observed(view), reward(game, 0, before, view, events), outcome is not None, truncated, info

    def render(self) -> Pixels | None:
        return picture(self._view) if wants_picture(self.render_mode) else None

    def save_replay(self, file: str | PathLike[str]) -> None:
        self.game.save(file)

    def _begin(self, seed: int, options: Mapping[str, Any] | None = None) -> None:
        self.game = start("odd-arms", seed, {**self._setup, **(options or {})}, tuning=self._tuning)
        self._view = self.game.view()


def action_space() -> spaces.MultiDiscrete:
    return spaces.MultiDiscrete([len(MOVES), 2, 2, 4])


def commands_for(action: NDArray[np.int64], view: View) -> list[Command]:
    way, dash, nova, card = np.asarray(action).tolist()
    if way not in range(len(MOVES)):
        raise ValueError(f"An action's way to walk is from 0 to {len(MOVES) - 1}, not {way!r}.")
    commands = [MOVES[int(way)]]
    if dash and view["hero"]["dash_ready"]:
        commands.append(Command("dash"))
    if nova and view["hero"]["nova_ready"]:
        commands.append(Command("nova"))
    if card and view["offer"]:
        commands.append(Command("pick", card - 1))
    return commands


def play_step(game: Game, commands: list[Command]) -> Events:
    """An agent never goes into overtime."""
    events = game.step(commands, STEP_SECONDS)
    if any(event["kind"] == "won" for event in events):
        game.step([Command("finish")])
    return events


def reward(game: Game, seat: int, before: View, after: View, events: Events) -> float:
    lost_hp = sum(it["damage"] for it in events if it["kind"] == "hurt" and it.get("seat", 0) == seat)
    return float(
        FOR_A_SECOND * (after["seconds"] - before["seconds"])
        + FOR_A_KILL * (after["kills"] - before["kills"])
        + FOR_A_LOST_HP * lost_hp
        + FOR_A_WIN * (game.outcome == "win")
    )


def picture(view: View) -> Pixels:
    canvas = Canvas(np.full((400, 400, 3), (20, 33, 61), np.uint8), 200 / HALF_MAT)
    for shape in _shapes(view["warnings"]):
        for x, z in product(GRID, GRID):
            if shape.gap(x, z) < 0:
                canvas.disc({"x": x, "z": z}, 0.55, (120, 40, 60))
    for bar in _bars(view):
        for step in range(-8, 9):
            ahead = bar.half * step / 8
            canvas.disc(
                {"x": bar.x + bar.along_x * ahead, "z": bar.z + bar.along_z * ahead},
                bar.radius,
                (200, 170, 110),
            )
    for kind, colour in (
        ("patches", (110, 90, 60)),
        ("capsules", (255, 210, 60)),
        ("crystals", (90, 220, 255)),
        ("enemies", (255, 98, 71)),
        ("movers", (255, 120, 220)),
    ):
        for thing in view[kind]:
            canvas.disc(thing, thing.get("radius", 0.25), colour)
    for friend in view["friends"]:
        canvas.disc(friend, 0.6, (130, 130, 130) if friend["down"] else (150, 255, 170))
    canvas.disc(view["hero"], 0.6, (255, 248, 236))
    return canvas.pixels


def observed(view: View) -> Observation:
    hero = view["hero"]
    x, z = hero["x"], hero["z"]
    figures = [
        x / HALF_MAT,
        z / HALF_MAT,
        hero["hp"] / max(1, hero["max_hp"]),
        min(1.0, hero["energy"] / 100),
        hero["dash_ready"],
        hero["nova_ready"],
        bool(view["offer"]),
        min(1.0, view["seconds"] / RUN_SECONDS),
    ]
    crowds = [0.0] * SECTORS
    around = []
    for kind in AROUND + AROUND_AT_NIGHT:
        nearness = [0.0] * SECTORS
        for thing in view[kind]:
            dx, dz = thing["x"] - x, thing["z"] - z
            if (near := 1 - hypot(dx, dz) / SIGHT) > 0:
                sector = round(atan2(dx, dz) * (SECTORS / tau))
                if near > nearness[sector]:
                    nearness[sector] = near
                if kind == "enemies":
                    crowds[sector] += 1 / CROWD
        around += nearness
    by_day = len(AROUND) * SECTORS
    figures += around[:by_day] + [min(1.0, crowd) for crowd in crowds] + around[by_day:] + _footing(view)
    return np.array([*figures, max([boss["health"] for boss in view["bosses"]], default=0.0)], np.float32)


def _footing(view: View) -> list[float]:
    """A step each way, and then the hero's own place: 1 for danger, and -1 for what blocks or slows."""
    dangers, blocks = _shapes(view["warnings"]), list[Shape | Bar](_bars(view))
    for patch in view["patches"]:
        (dangers if patch["damage"] else blocks).append(
            Shape("circle", patch["x"], patch["z"], patch["radius"])
        )
    if not dangers and not blocks:
        return [0.0] * len(MOVES)
    hero = view["hero"]
    places = [(hero["x"] + move.x * STEP, hero["z"] + move.y * STEP) for move in [*MOVES[1:], MOVES[0]]]
    return [
        1.0 if any(it.gap(x, z) < 0 for it in dangers) else -float(any(it.gap(x, z) < 0.5 for it in blocks))
        for x, z in places
    ]


def _shapes(areas: list[View]) -> list[Shape]:
    return [Shape(it["shape"], it["x"], it["z"], it["radius"], it["angle"], it["width"]) for it in areas]


def _bars(view: View) -> list[Bar]:
    return [
        Bar(it["id"], it["x"], it["z"], it["angle"], it["length"], it["radius"]) for it in view["obstacles"]
    ]
