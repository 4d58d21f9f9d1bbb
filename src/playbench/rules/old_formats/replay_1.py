"""Version 1 of a replay had no proof, and its digest was taken of the rules' private field names."""

from typing import Any

from playbench.rules.replay import ReplayError


def read(replay: dict[str, Any]) -> dict[str, Any]:
    if "proof" in replay:
        raise ReplayError("altered", "This replay was altered: it is not of the version that it claims.")
    return {**replay, "proof": None}
