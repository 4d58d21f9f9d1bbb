"""What each upgrade card adds. A fraction is a gain on the present value, so 0.2 means ×1.2."""

ORBIT_OVERLOAD = {"count": 1, "most": 7, "damage": 0.22}
ANOTHER_ROUND = {"speed": 0.15, "range": 0.1, "damage": 0.25}
FULL_BLAST = {"rate": 0.12, "damage": 0.2, "count": 1}
LIVE_A_LITTLE = {"speed": 0.1, "hp": 30}

UPGRADES = {
    "orbit-overload": ORBIT_OVERLOAD,
    "another-round": ANOTHER_ROUND,
    "full-blast": FULL_BLAST,
    "live-a-little": LIVE_A_LITTLE,
}

HEAL_PER_CHOICE = 8
