"""The static site: building it, serving it and exporting it."""
