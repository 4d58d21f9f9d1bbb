"""How rooms bear load, on loopback: `python -m benchmarks.rooms`. It needs Linux, for /proc.

Each match has two simulated people, and every other one has an AI too. Memory is the growth of the server's
resident set.
"""
