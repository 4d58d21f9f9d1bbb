"""All that a run says to a page or a bot. +x is screen right and +z is screen down.

Commands: `move` with x and z (held until the next; a length over 1 counts as 1), `dash`, `nova`, `pick`
with a card's place in `x`, `reroll`, and after a win in Night Shift `overtime` or `finish`. `clock-out`
ends a won run, in overtime too. Times are seconds, and angles are atan2(dx, dz) in radians.
"""
