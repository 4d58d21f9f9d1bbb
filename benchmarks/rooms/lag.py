"""Two `skilled` bots play ODD ARMS over slow lines, and the same seeds on one screen.

A correction is a frame in which a page's own hero turns out to have been drawn in the wrong place.
"""

from argparse import ArgumentParser
from math import inf

from playbench.bots.odd_arms import BOTS
from playbench.rules.game import HUMAN, Plain
from playbench.rules.odd_arms import DEFINITION
from playbench.rules.playthrough import Playthrough
from playbench.rules.rng import Rng

from .simulated import SimulatedRoom

SETUPS: dict[str, Plain] = {
    "classic": {"mode": "classic"},
    "night": {"mode": "night"},
    "night-3": {"mode": "night", "level": 3},
}
HEROES = 2
NOTICED = 1e-6


def wins_locally(setup: Plain, seed: int, bot: str) -> bool:
    play = Playthrough(DEFINITION, {"setup": setup, "seed": seed, "players": [bot] * HEROES}, BOTS)
    while not play.outcome:
        play.step()
    return play.outcome == "win"


def played_online(setup: Plain, seed: int, bot: str, round_trip: float, jitter: float) -> SimulatedRoom:
    room = SimulatedRoom(setup, seed, [HUMAN] * HEROES, round_trip, jitter)
    for page in room.pages:
        page.player = BOTS[bot](room.pacing.match.play.edition, Rng(seed, f"player-{page.seat}"))
    while room.room.running:
        room.frame()
    return room


parser = ArgumentParser(description=__doc__)
parser.add_argument("setups", nargs="*", default=["classic", "night"], help=" | ".join(SETUPS))
parser.add_argument("--runs", type=int, default=12)
parser.add_argument("--seed", type=int, default=1)
parser.add_argument("--bot", default="skilled")
parser.add_argument("--round-trip", type=float, default=150, help="in milliseconds")
parser.add_argument("--jitter", type=float, default=30, help="in milliseconds, on each way")
asked = parser.parse_args()
for name in asked.setups:
    setup = {**SETUPS[name], "friends": ["frog"] * (HEROES - 1)}
    local = online = frames = 0
    corrections: list[float] = []
    for seed in range(asked.seed, asked.seed + asked.runs):
        local += wins_locally(setup, seed, asked.bot)
        room = played_online(setup, seed, asked.bot, asked.round_trip / 1000, asked.jitter / 1000)
        online += room.pacing.match.play.outcome == "win"
        for page in room.pages:
            frames += len(page.corrections)
            corrections += (size for size in page.corrections if size > NOTICED)
    corrections.sort()
    small = sum(size < 0.5 for size in corrections) / len(corrections) if corrections else inf
    print(f"{name}: wins {local / asked.runs:.0%} on one screen, and {online / asked.runs:.0%} online")
    print(
        f"  {len(corrections) / frames:.2%} of frames have a correction; {small:.1%} of those are under 0.5"
    )
    print(f"  {sum(size >= 0.5 for size in corrections) / frames:.3%} of frames have a larger one")
    print(f"  95th percentile {corrections[len(corrections) * 95 // 100]:.2f}, most {corrections[-1]:.2f}")
