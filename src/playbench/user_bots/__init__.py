"""Seats users' own bots, from objects or from files."""
