"""Runs rooms in one process. `service` takes the sockets, and a `runner` does each room's jobs."""
