"""Makes islands. `shapes.py` draws each one, in the terms of `landforms.py`."""
