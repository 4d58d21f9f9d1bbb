"""Environments for Gymnasium and PettingZoo, which docs/agents.md describes."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from pettingzoo import AECEnv, ParallelEnv

__all__ = ["crazy_tanks_v0", "crazy_tanks_v1", "odd_arms_party_v0"]


@contextmanager
def _naming_the_extra() -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        raise ModuleNotFoundError(
            f"playbench.envs needs {error.name}: install the gym extra, as in `pip install '.[gym]'`. "
            "Its PettingZoo needs Python 3.14 or earlier.",
            name=error.name,
        ) from error


def crazy_tanks_v0(**options: Any) -> "AECEnv[str, Any, Any]":
    # Imported late, so that Gymnasium's environment also works where PettingZoo cannot be installed.
    with _naming_the_extra():
        from playbench.envs.crazy_tanks import CrazyTanksEnv, in_turn_order
    return in_turn_order(CrazyTanksEnv(**options))


def crazy_tanks_v1(**options: Any) -> "AECEnv[str, Any, Any]":
    with _naming_the_extra():
        from playbench.envs.crazy_tanks import in_turn_order
        from playbench.envs.crazy_tanks_party import CrazyTanksPartyEnv
    return in_turn_order(CrazyTanksPartyEnv(**options))


def odd_arms_party_v0(**options: Any) -> "ParallelEnv[str, Any, Any]":
    with _naming_the_extra():
        from playbench.envs.odd_arms_party import OddArmsPartyEnv
    return OddArmsPartyEnv(**options)


with _naming_the_extra():
    from gymnasium import register

register("playbench/OddArms-v0", "playbench.envs.odd_arms:OddArmsEnv")
