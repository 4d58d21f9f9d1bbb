"""Turns mypyc's C into extension modules, on every core."""

from concurrent.futures import ThreadPoolExecutor
from os import cpu_count
from pathlib import Path

from setuptools import Distribution, Extension
from setuptools.command.build_ext import build_ext

EXACT_ARITHMETIC = {"msvc": "/fp:strict"}
NO_FUSED_MULTIPLY_ADD = "-ffp-contract=off"
"""A fused multiply-add rounds once where Python rounds twice, which would change a game's bits."""


class BuildOnAllCores(build_ext):
    """Compiles each file once. In parallel, setuptools would compile those that libraries share at once."""

    def build_extensions(self) -> None:
        owners = {source: extension for extension in self.extensions for source in extension.sources}
        largest_first = sorted(owners, key=lambda source: -Path(source).stat().st_size)
        with ThreadPoolExecutor(cpu_count()) as pool:
            compiled = pool.map(lambda source: self._compile(source, owners[source]), largest_first)
            objects = dict(zip(largest_first, compiled, strict=True))
        for extension in self.extensions:
            extension.extra_objects, extension.sources = [objects[it] for it in extension.sources], []
        super().build_extensions()

    def _compile(self, source: str, owner: Extension) -> str:
        exact = EXACT_ARITHMETIC.get(self.compiler.compiler_type, NO_FUSED_MULTIPLY_ADD)
        # A newer compiler's new warnings must not stop the build.
        flags = [*(flag for flag in owner.extra_compile_args if flag != "-Werror"), exact]
        return str(
            self.compiler.compile([source], self.build_temp, [], owner.include_dirs, False, [], flags)[0]
        )


def compile_into(folder: Path, extensions: list[Extension]) -> None:
    command = BuildOnAllCores(Distribution({"ext_modules": extensions}))
    command.build_lib, command.force = str(folder), True
    command.ensure_finalized()
    command.run()
