"""Spreads runs over the cores, and leaves no process waiting when another has died."""

import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from itertools import islice
from multiprocessing.process import BaseProcess
from typing import Generic, NamedTuple, TypeVar

from playbench.errors import PlaybenchError

T = TypeVar("T")
QUEUED_FOR_EACH = 16
"""Runs handed to a worker ahead, so that one long run leaves no core idle, and a million take no memory."""
MOST_WORKERS = 61
"""Windows allows no more."""


class Job(NamedTuple, Generic[T]):
    seed: int
    play: Callable[[], T]


def on_all_cores(
    jobs: Iterator[Job[T]],
    count: int,
    queued_for_each: int = QUEUED_FOR_EACH,
    start_method: str | None = None,
) -> Iterator[T]:
    """Yields the results in the jobs' order."""
    workers = min(count, os.cpu_count() or 1, MOST_WORKERS)
    others = multiprocessing.active_children()
    queue = deque[tuple[int, Future[T]]]()
    with ProcessPoolExecutor(
        workers, multiprocessing.get_context(start_method), initializer=follow_parent
    ) as pool:
        try:
            for _ in range(count):
                for seed, play in islice(jobs, workers * queued_for_each - len(queue)):
                    queue.append((seed, pool.submit(play)))
                yield queue[0][1].result()
                queue.popleft()
        except BaseException as error:
            # Leaving the pool would wait for the runs in hand, which may never end.
            for worker in set(multiprocessing.active_children()) - set(others):
                worker.kill()
            if isinstance(error, BrokenProcessPool):
                lost = [str(seed) for seed, run in queue if not run.done() or run.exception()][:workers]
                raise PlaybenchError(
                    f"The process that played seed {' or '.join(lost)} has ended. "
                    "If no reason stands above, it crashed or ran out of memory."
                ) from error
            raise


def follow_parent() -> None:
    """Only the parent answers Ctrl-C, and this process ends when it does."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if parent := multiprocessing.parent_process():
        _end_with(parent)


if sys.platform == "linux":
    import fcntl

    def _end_with(parent: BaseProcess) -> None:
        """By the kernel's SIGIO, since no thread runs beside a bot that is stuck in `sum` or `**`."""
        own, leads_a_group = os.getpid(), os.getpgrp() == os.getpid()
        fcntl.fcntl(parent.sentinel, fcntl.F_SETOWN, -own if leads_a_group else own)
        fcntl.fcntl(parent.sentinel, fcntl.F_SETFL, os.O_ASYNC)
        if not parent.is_alive():
            os._exit(1)

else:

    def _end_with(parent: BaseProcess) -> None:
        def wait() -> None:
            parent.join()
            os._exit(1)

        threading.Thread(target=wait, daemon=True).start()
