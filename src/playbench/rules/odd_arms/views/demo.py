"""A few seconds of a real run, staged so that a power goes off once. The page plays it in a loop."""

from dataclasses import replace
from math import inf
from typing import Final, cast

from playbench.rules.game import Command, Plain
from playbench.rules.odd_arms.arena.clock import RATE, ticks
from playbench.rules.odd_arms.edition import Edition
from playbench.rules.odd_arms.perks.powers import POWER
from playbench.rules.odd_arms.protocol.demo import Demo, DemoFrame
from playbench.rules.odd_arms.protocol.events import Event
from playbench.rules.odd_arms.protocol.state import State
from playbench.rules.odd_arms.run import Run
from playbench.rules.odd_arms.setup import validate_setup
from playbench.rules.odd_arms.views.encoder import RunEncoder
from playbench.rules.rng import Rng
from playbench.rules.trig import RIGHT_ANGLE, TAU, cos, sin

TICKS: Final = ticks(3.2)
TICKS_A_FRAME: Final = 2
CUE: Final = ticks(0.8)
"""The tick at which what the trigger waits for is made to happen."""
ENEMIES: Final = 11
STARTS: Final = {"dash": -5.0, "run": -5.4, "crystal": -5.4}
"""Where a hero begins who has to move."""
ENEMY_HP: Final = {"ice": 999.0, "wind": 999.0, "shots": 1.0}
"""Enemies must outlast some effects to show what those do, and fall to the first shot of any weapon."""


def demo(loadout: Plain, edition: Edition) -> Demo:
    night = edition.modes["night"]
    edition = replace(edition, modes={"night": replace(night, things={})})
    run = Run(validate_setup({**loadout, "mode": "night"}, edition), edition, Rng(1))
    trigger, _, effect = run.setup["power"].partition(":")
    _set_stage(run, trigger, effect)
    encoder, events = RunEncoder(), list[Event]()
    frames: list[DemoFrame] = []
    for tick in range(1, TICKS + 1):
        events += run.step(_direct(run, trigger, tick))
        if tick % TICKS_A_FRAME == 0:
            picture = encoder.encode(run, events)
            frames.append(
                {
                    "state": cast(State, picture.state),
                    "arrays": picture.arrays,
                    "events": events,
                    "time": tick / RATE,
                }
            )
            events = []
    return {"setup": run.setup, "frames": frames}


def _set_stage(run: Run, trigger: str, effect: str) -> None:
    """Slow enemies stand round the middle, and the hero's weapons rest."""
    player, horde = run.players[0], run.world.horde
    run.spawner.next_at = player.weapons.returning.wait = player.weapons.shooter.wait = inf
    player.hero.shift(STARTS.get(trigger, 0.0), 0.0)
    player.hero.heading, player.hero.hp = (1.0, 0.0), player.hero.max_hp // 2
    for place in range(ENEMIES):
        angle, distance = RIGHT_ANGLE + TAU * (place - ENEMIES // 2) / (ENEMIES + 3), 4.4 + place % 2 * 1.3
        near = place == ENEMIES // 2 and trigger in ("hurt", "kill")
        rushing = near or (trigger == "crowd" and place % 2 == 0)
        if near:
            distance = 3.2
        enemy = horde.add(run.mode.spawning.chomper, sin(angle) * distance, cos(angle) * distance, 30.0)
        enemy.speed, enemy.bite = (2.2 if rushing else 0.7), (enemy.bite if trigger == "hurt" else 0)
        enemy.hp = ENEMY_HP.get(effect, enemy.hp)
        enemy.update_stride()
    for place in range(3 if trigger == "crystal" else 0):
        run.world.crystals.drop(1.2 + 0.7 * place, 0.9 * (place - 1), 1)


def _direct(run: Run, trigger: str, tick: int) -> list[Command]:
    """The power is held back until the cue, and then needs only one more of its moments."""
    player = run.players[0]
    held = player.perks.held[POWER]
    if tick == 1:
        held.count = held.perk.every - (
            CUE // ticks(run.edition.perks.polls_every) if trigger == "run" else 1
        )
        held.ready_at = CUE if trigger in ("clock", "crowd") else 0
    if trigger in ("run", "crystal"):
        return [Command("move", 1.0 if tick <= CUE else 0.0)]
    if tick != CUE:
        return []
    if trigger == "kill" and (enemy := player.hero.nearest):
        enemy.hp = 1.0
        player.weapons.returning.throw(enemy)
    if trigger == "card":
        player.cards.give("live-a-little")
    return [Command("dash")] if trigger == "dash" else []
