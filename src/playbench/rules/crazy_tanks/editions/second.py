"""The second edition: moving first costs some armour, and a player who is out drops crates."""

from dataclasses import replace

from playbench.rules.crazy_tanks.editions.first import FIRST

SECOND = replace(FIRST, handicaps=(0.12,), gifts=("repair", "repair", "repair"))
