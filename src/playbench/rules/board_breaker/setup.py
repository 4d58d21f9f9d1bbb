"""Reads the progress that a game starts from."""

from collections.abc import Mapping
from typing import Any

from playbench.rules.board_breaker.edition import Edition
from playbench.rules.board_breaker.protocol import Setup
from playbench.rules.board_breaker.wallet import MOST, Wallet
from playbench.rules.game import Plain
from playbench.rules.replay import is_whole


def validate_setup(asked: Plain, edition: Edition) -> Setup:
    """`unsaved` holds the events of a game whose stored progress another tab has changed. They add to it."""
    levels, unsaved = asked.get("levels", {}), asked.get("unsaved", [])
    if not isinstance(levels, Mapping) or not isinstance(unsaved, list):
        raise ValueError("The levels must be names with numbers, and the unsaved events a list.")
    wallet = Wallet(
        edition,
        {
            "diamonds": _count(asked, "diamonds", 0),
            "levels": {name: _count(levels, name, 1) for name in edition.upgrades},
        },
    )
    for event in unsaved:
        _enter(event, wallet)
    return {**wallet.progress(), "seconds": _count(asked, "seconds", 0)}


def _enter(event: object, wallet: Wallet) -> None:
    """A purchase holds only if the other tab has neither made it already nor spent its diamonds."""
    match event:
        case {"kind": "break", "diamonds": diamonds}:
            wallet.earn(_count({"diamonds": diamonds}, "diamonds", 0))
        case {"kind": "purchase", "upgrade": upgrade, "level": level}:
            if (upgrade, level) in list(wallet.levels.items()) and wallet.affords(upgrade):
                wallet.buy(upgrade)


def _count(table: Mapping[str, Any], name: str, least: int) -> int:
    count = table.get(name, least)
    if not is_whole(count, least, MOST):
        raise ValueError(f"{name} must be a whole number from {least} to {MOST}, not {count!r:.40}.")
    return int(count)
