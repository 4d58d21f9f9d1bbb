"""The second edition: who leads in a duel's round opens the next, and a player who is out drops crates."""

from dataclasses import replace

from playbench.rules.crazy_tanks.editions.first import FIRST

SECOND = replace(FIRST, leader_opens=(2,), gifts=("repair", "repair", "repair"))
