"""The heroes and the enemies."""
