"""The parts of `speed.py` that drive Chromium. Each yields its figures."""
