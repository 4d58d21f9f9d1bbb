"""A browser keeps progress by origin, so every command must open the same one."""

import importlib
import re
import signal
import socket
from contextlib import nullcontext
from threading import Thread
from urllib.request import ProxyHandler, Request, build_opener

import pytest

from playbench.paths import checkout
from playbench.site.serve import Server

pytestmark = pytest.mark.server

REPLAY = checkout() / "tests/released/replays/odd-arms/first/classic-frog.replay"


def has(host):
    try:
        socket.create_server((host, 0), family=socket.AF_INET6 if ":" in host else socket.AF_INET).close()
    except OSError:
        return False
    return True


@pytest.fixture
def opened(monkeypatch, tmp_path):
    """Gains the address that a command opens. Its server, of a tiny site, goes on until the test ends."""
    for game in ("crazy-tanks", "odd-arms"):
        (tmp_path / game).mkdir()
        (tmp_path / game / "index.html").write_text("<head></head>")
    addresses, running, run = [], {}, Server.run

    def run_aside(server):
        running[server] = Thread(target=run, args=[server])
        running[server].start()

    monkeypatch.setattr(Server, "run", run_aside)
    monkeypatch.setattr(signal, "signal", lambda *_: None)
    monkeypatch.setattr(
        importlib.import_module("playbench.cli.play"), "network_name", lambda _: "laptop.test"
    )
    for verb in map(importlib.import_module, ("playbench.cli.play", "playbench.cli.watching")):
        monkeypatch.setattr(verb, "locked_site", lambda: nullcontext(tmp_path))
        monkeypatch.setattr(verb, "announce", lambda _, address, __: addresses.append(address))
    yield addresses
    for server, thread in running.items():
        server.stop()
        thread.join()


def get(address, **headers):
    with build_opener(ProxyHandler({})).open(Request(address, headers=headers)) as response:
        return response.read().decode()


@pytest.mark.parametrize("host", ["0.0.0.0", "::", "localhost", "127.0.0.2"])
def test_play_opens_loopback_on_any_host_and_invites_others_by_the_networks_name(command, opened, host):
    if not has(host):
        pytest.skip(f"This machine has no {host}.")
    _, printed = command("play", "crazy-tanks", "--host", host, "--port", 0)
    (address,) = opened
    port = re.fullmatch(r"http://127\.0\.0\.1:(\d+)/crazy-tanks/", address)[1]
    assert f"http://laptop.test:{port}/crazy-tanks/" in printed
    assert '<meta name="invite-host" content="laptop.test">' in get(address)
    assert "invite-host" not in get(address, Host="games.test")


def test_a_busy_port_is_refused_with_what_another_one_costs(command, opened):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        complaint, _ = command("play", "--port", port)
    assert re.fullmatch(f"Port {port} is busy: choose another.*Back up and Restore.*", complaint)
    assert opened == []


def test_a_replay_is_watched_at_the_usual_port_or_says_why_not(command, opened, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        monkeypatch.setattr(importlib.import_module("playbench.cli.watching"), "USUAL_PORT", port)
        assert "will not have your saved progress" in command("replay", REPLAY)[1]
    command("replay", REPLAY)
    assert [f":{port}/" in address for address in opened] == [False, True]
