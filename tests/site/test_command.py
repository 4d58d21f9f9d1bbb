import os
import re
import signal
import subprocess
import sys
from contextlib import contextmanager, suppress
from urllib.request import ProxyHandler, Request, build_opener
from zipfile import ZipFile

import pytest

from playbench.paths import checkout

PLAYBENCH = [sys.executable, "-m", "playbench"]
REDIRECTED_ON_WINDOWS = {**os.environ, "PYTHONIOENCODING": "cp1252"}


def get(address, **headers):
    return build_opener(ProxyHandler({})).open(Request(address, headers=headers))


@contextmanager
def playing(*arguments, **options):
    """Yields the address that `play` printed, and all that it printed before."""
    command = [*PLAYBENCH, "play", "--no-open", "--port", "0", *arguments]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8", **options) as server:
        try:
            printed = ""
            while not (found := re.search(r"http://\S+", printed)):
                printed += next(server.stdout)
            yield found[0], printed
        finally:
            server.terminate()


def test_play_serves_compressed_files_ranges_and_lasting_caches(site):
    wasm = next(site.glob("runtime/*/*.wasm")).relative_to(site).as_posix()
    with playing("odd-arms") as (address, _):
        assert re.fullmatch(r"http://127\.0\.0\.1:\d+/odd-arms/", address)
        root = address.removesuffix("odd-arms/")
        assert get(root + "odd-arms?seed=4").url == address + "?seed=4"
        assert "max-age=0" in get(address).headers["Cache-Control"]
        for encoding in ("br", "gzip"):
            assert get(root + wasm, **{"Accept-Encoding": encoding}).headers["Content-Encoding"] == encoding
        start = get(root + wasm, Range="bytes=0-3")
        assert (start.status, start.read()) == (206, b"\0asm")
        assert "immutable" in start.headers["Cache-Control"]


@pytest.mark.usefixtures("site")
def test_a_host_gets_a_qr_code():
    with playing("--host", "localhost", env=REDIRECTED_ON_WINDOWS) as (_, printed):
        assert "▀" in printed


@pytest.mark.skipif(os.name == "nt", reason="Windows has no such signals.")
@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP", "SIGKILL"])
@pytest.mark.usefixtures("site")
def test_a_signal_to_run_py_leaves_no_server_and_no_files(tmp_path, name):
    # Under `nohup`, it would inherit the order to ignore a hang-up.
    installed = "import run, signal; signal.signal(signal.SIGHUP, signal.SIG_DFL); "
    installed += f"run.install = lambda *_, **__: None; run.PYTHON = {sys.executable!r}"
    command = [sys.executable, "-c", f"{installed}; run.main(['play', '--no-open', '--port', '0'])"]
    options = {"cwd": checkout(), "env": {**os.environ, "TMPDIR": str(tmp_path)}, "start_new_session": True}
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, **options) as runner:
        try:
            address = re.search(r"http://\S+", runner.stdout.readline())[0]
            assert b'name="rooms"' in get(address + "crazy-tanks/").read()
            assert [path for path in tmp_path.rglob("*") if path.is_file()] == []
            runner.send_signal(getattr(signal, name))
            # The pipe ends only when every process that inherited it has gone.
            runner.communicate(timeout=60)
        finally:
            with suppress(ProcessLookupError):
                os.killpg(runner.pid, signal.SIGKILL)


def test_ukrainian_is_printed_whatever_the_code_page():
    command = [*PLAYBENCH, "simulate", "board-breaker"]
    done = subprocess.run(command, env=REDIRECTED_ON_WINDOWS, capture_output=True, check=True)
    assert re.search("[а-я]", done.stdout.decode())


@pytest.mark.parametrize("arguments", [("play", "pong"), ("export", "unused", "--game", "pong")])
def test_an_unknown_game_gets_one_line(command, arguments):
    assert "choose one of odd-arms, crazy-tanks, board-breaker" in command(*arguments)[0]


@pytest.mark.usefixtures("site")
def test_a_wheel_plays_from_any_folder_without_node(tmp_path):
    # The hook would build the site again, under the other tests' feet. It is built already.
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "--no-hooks", "-d", str(tmp_path)]
    subprocess.run(build, cwd=checkout(), check=True, capture_output=True)
    with ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "lib/packages/installed")
    environment = {**os.environ, "PATH": "", "PYTHONPATH": str(tmp_path / "lib/packages/installed")}
    (tmp_path / "lib/packages/installed/playbench/built/installed.txt").write_text("from the wheel")
    with playing(cwd=tmp_path, env=environment) as (address, _):
        assert get(address + "installed.txt").read() == b"from the wheel"
        assert b"ODD ARMS" in get(address + "odd-arms/").read()
