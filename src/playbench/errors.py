"""The failures that a user can put right, which the command line prints as one line."""


class PlaybenchError(Exception):
    """Its message says what went wrong and what to do."""
