"""Runs bots from users' own files, each apart from the others."""
