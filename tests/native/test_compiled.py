"""The compiled rules give what the source gives, and are used only while they are of that source."""

import os
import shutil
import subprocess
import sys
from ctypes import CDLL, c_double
from pathlib import Path

import pytest
from setuptools import Extension

from playbench import native
from playbench.paths import PACKAGE, checkout
from tools.native import can_compile
from tools.native.compiler import compile_into

ALSO_RUN_COMPILED = [
    "tests/released/test_editions.py",
    "tests/released/test_replays.py",
    "tests/released/test_rooms.py",
    "tests/released/test_tuning.py",
    "tests/rooms/test_shared_game.py",
    "tests/rooms/real_time/test_netplay.py",
    "tests/scripting/test_bot_writing.py",
    "tests/scripting/test_interface.py",
    "tests/envs",
]
ASK = "from playbench.rules import trig; print(trig.__file__.endswith('.py'), trig.sin(0))"


@pytest.fixture(scope="module")
def compiled():
    """The checkout's own build, which is made first if it is not current."""
    if not can_compile():
        pytest.skip("There is no C compiler.")
    if not native.current_modules(native.USUAL_FOLDER):
        subprocess.run([sys.executable, "-m", "tools.native"], cwd=checkout(), check=True)
    return native.USUAL_FOLDER


def start(build, *words, folder=None):
    return subprocess.Popen(
        [sys.executable, *words],
        cwd=folder or checkout(),
        env={**os.environ, "PLAYBENCH_COMPILED": str(build)},
        stdout=subprocess.PIPE,
        text=True,
    )


def lines_of(process):
    output = process.communicate()[0]
    assert process.returncode == 0, output
    return output.splitlines()


def test_games_copies_tunings_and_mistakes_come_out_alike(compiled):
    runs = [start(build, Path(__file__).with_name("record_games.py")) for build in (compiled, "off")]
    (is_compiled, *fast), (source_is_compiled, *slow) = map(lines_of, runs)
    assert (is_compiled, source_is_compiled) == ("True", "False")
    assert [line for line in slow if line.startswith("('plays") and "Error" in line] == []
    assert fast == slow


def test_released_games_and_users_programs_work_compiled(compiled):
    lines_of(start(compiled, "-m", "pytest", "-q", "--quick", "-p", "no:cacheprovider", *ALSO_RUN_COMPILED))


def test_an_edit_to_the_source_is_never_hidden(compiled, tmp_path):
    shutil.copytree(PACKAGE, tmp_path / "playbench", ignore=shutil.ignore_patterns("built", "compiled"))

    def answer():
        # `-S` leaves the installed package off the path, and all that the build was made with.
        return lines_of(start(compiled, "-S", "-c", ASK, folder=tmp_path))

    assert answer() == ["False 0.0"]
    with (tmp_path / "playbench/rules/trig.py").open("a") as source:
        source.write("sin = cos = lambda angle: 7\n")
    assert answer() == ["True 7"]


def test_no_multiplication_is_fused_with_an_addition(tmp_path, monkeypatch):
    if not can_compile() or os.name == "nt":
        pytest.skip("It needs a Unix C compiler.")
    monkeypatch.chdir(tmp_path)
    Path("probe.c").write_text("double probe(double a, double b, double c) { return a * b + c; }")
    eager = ["-O2", "-ffp-contract=fast", *["-march=native"] * (os.uname().machine == "x86_64")]
    compile_into(tmp_path, [Extension("probe", ["probe.c"], extra_compile_args=eager)])
    probe = CDLL(str(tmp_path / f"probe{native.SUFFIX}")).probe
    probe.restype, probe.argtypes = c_double, [c_double] * 3
    assert probe(0.1, 10.0, -1.0) == 0.1 * 10.0 - 1.0
