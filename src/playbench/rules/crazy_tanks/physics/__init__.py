"""Ground, wind and flight, which know nothing of tanks."""
