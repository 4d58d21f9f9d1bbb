"""Compiles the rules and the bots with mypyc. `playbench.native` loads the result.

This file needs only the standard library, since an install asks it whether to fetch mypyc at all.
"""

import os
import shlex
import shutil
import sys
import sysconfig
from pathlib import Path


def can_compile() -> bool:
    """On Windows only trying tells."""
    if sys.implementation.name != "cpython" or not Path(sysconfig.get_path("include"), "Python.h").exists():
        return False
    command = shlex.split(os.environ.get("CC") or sysconfig.get_config_var("CC") or "")
    return os.name == "nt" or bool(command and shutil.which(command[0]))
