"""What a user's bot is held to, wherever it runs."""

DECISIONS_A_SECOND = 10

# Where a match of Crazy Tanks is given up as unfinished, since a bot may never fire or never hit.
TURN_SECONDS = 120
ROUND_LIMIT = 100
