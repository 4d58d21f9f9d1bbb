"""The battlefield and all that stands on it."""
