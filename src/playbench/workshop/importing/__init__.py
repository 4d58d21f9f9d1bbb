"""Installs models from a generator as a set of their own, which the next build prefers."""
