"""Online play for any game. A room is a log in a store, and any process rebuilds it from there.

`game` says what a game hands over, and `room` is a room as its `log` tells it, with a `lobby` and a `match`.
None of those waits for anything. `server` gives them sockets, time and one of the `stores`.
"""
