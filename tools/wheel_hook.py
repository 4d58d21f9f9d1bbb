"""Puts the built site into the wheel, so that an installed Playbench needs no Node, and the compiled rules.

An editable install gets the compiled rules in its checkout. Without a compiler, they run as source.
"""

import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from runpy import run_path
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class BuildHook(BuildHookInterface[Any]):
    def dependencies(self) -> list[str]:
        return list(self.metadata.config["project"]["optional-dependencies"]["compile"]) * self._compiles()

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self._scratch = TemporaryDirectory()
        if version == "editable":
            self._compile_rules()
            return
        npm = shutil.which("npm")
        if npm is None:
            raise SystemExit("Building Playbench needs Node 20.19+ or 22.12+: install it from nodejs.org.")
        folder = str(Path(self._scratch.name, "compiled"))
        with ThreadPoolExecutor() as pool:
            compiled = pool.submit(self._compile_rules, folder)
            subprocess.run([npm, "install", "--no-save", "--no-audit"], cwd=self.root, check=True)
            subprocess.run([npm, "run", "build"], cwd=self.root, check=True)
        if compiled.result():
            build_data["force_include"][folder] = "playbench/compiled"
            build_data.update(pure_python=False, infer_tag=True)

    def finalize(self, *_: object) -> None:
        self._scratch.cleanup()

    def _compiles(self) -> bool:
        can_compile = run_path(str(Path(self.root, "tools/native/__init__.py")))["can_compile"]
        return os.environ.get("PLAYBENCH_COMPILED") != "off" and can_compile()

    def _compile_rules(self, *folder: str) -> bool:
        # pip keeps the build's own packages on this path.
        path = os.pathsep.join(filter(None, ["src", os.environ.get("PYTHONPATH")]))
        command = [sys.executable, "-m", "tools.native", *folder]
        environment = {**os.environ, "PYTHONPATH": path, "PLAYBENCH_COMPILED": "off"}
        if self._compiles() and not subprocess.run(command, cwd=self.root, env=environment).returncode:
            return True
        self.app.display_warning("The rules were not compiled. They play the same, but more slowly.")
        return False
