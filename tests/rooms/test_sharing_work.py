"""One client's work waits behind the others'."""

import asyncio

from playbench.rooms.server.process import scheduler
from playbench.rooms.server.process.helpers import LatestFirst
from tests.rooms.loops import run_apart


def test_a_players_move_does_not_wait_for_every_ai(monkeypatch):
    # A slice is then one step.
    ticks = iter(range(10**6))
    monkeypatch.setattr(scheduler, "perf_counter", lambda: next(ticks) * scheduler.SLICE * 0.6)
    steps = []

    def work(name):
        for _ in range(5):
            steps.append(name)
            yield

    async def run():
        shared = scheduler.Scheduler()
        ais = [shared.run(work("ai"), background=True) for _ in range(90)]
        await asyncio.gather(*ais, shared.run(work("player"), background=False))

    run_apart(run())
    assert len(steps) == 91 * 5
    assert steps[:10].count("player") == 5


def test_a_start_does_not_wait_for_a_flood_of_them_from_its_address():
    order = []

    async def start(helpers, name):
        async with helpers.permit():
            order.append(name)
            await asyncio.sleep(0)

    async def run():
        helpers = LatestFirst(1)
        await asyncio.gather(*(start(helpers, name) for name in [*range(90), "last"]))

    run_apart(run())
    assert (order[:2], len(order)) == ([0, "last"], 91)
