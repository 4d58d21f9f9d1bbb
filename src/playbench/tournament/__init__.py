"""Ranks many bots, any of which may be broken."""
