"""What a room's log holds, and how each version of it is read."""
