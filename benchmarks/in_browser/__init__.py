"""The parts of `speed.py` that drive Chromium. Each yields its figures."""

import sys

from playbench.paths import checkout

# A script's path has only its own folder, and these share `tools.hosting` with the tests.
sys.path.append(str(checkout()))
