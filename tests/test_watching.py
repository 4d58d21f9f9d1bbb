"""The worker's side of Continue and of the viewer, and `playbench replay FILE`."""

import gzip
import json
import re
import subprocess
import sys
from urllib.request import ProxyHandler, build_opener

import pytest

from playbench.games import bots_of, definition_of
from playbench.replays import save_replay
from playbench.rules.playthrough import Playthrough
from playbench.rules.replay_file import pack
from playbench.worker.bridge import Bridge

PLAYERS = {"odd-arms": ["idle"], "crazy-tanks": ["hard"] * 3}


def played(game, seconds):
    """A game, and its page's state at each whole second."""
    definition = definition_of(game)
    play, states = Playthrough(definition, {"seed": 5, "players": PLAYERS[game]}, bots_of(game)), {}
    while play.seconds < seconds and not play.outcome:
        if play.tick % definition.rate == 0:
            states[play.tick] = definition.encoder().encode(play.game, ()).state
        play.step()
    return play, states


def viewing(play):
    bridge = Bridge(play.definition, {})
    assert bridge.open(pack(play.replay())) is None
    fractions = [bridge.scan()]
    while fractions[-1] < 1:
        fractions.append(bridge.scan())
    assert fractions == sorted(fractions)
    return bridge


@pytest.mark.parametrize("game", PLAYERS)
def test_a_seek_either_way_shows_the_game_as_it_was(game):
    play, states = played(game, 20)
    bridge, ticks = viewing(play), list(states)
    for tick in [*ticks[::-3], *ticks[::4]]:
        frame = bridge.seek(tick)
        assert (frame["cut"], frame["ticks"], frame["state"]) == (True, tick, states[tick])
    assert [bridge.seek(tick)["ticks"] for tick in (-5, 10**9)] == [0, play.tick]


def test_a_tank_replay_skips_the_thinking():
    definition = definition_of("crazy-tanks")
    play = Playthrough(definition, {"seed": 5})
    while play.seconds < 60:
        play.step()
    bridge = viewing(play)
    bridge.seek(0)
    assert bridge.watch(2)["ticks"] == play.tick


def test_a_challenge_with_a_choice_that_this_release_lacks_is_newer():
    bridge = Bridge(definition_of("odd-arms"), {})
    for setup in ({"hero": "tomorrow"}, {"tomorrow": 1}):
        assert bridge.validate(json.dumps({"seed": 1, "setup": setup}))["refused"] == "newer"
    assert bridge.validate(json.dumps({"seed": 1, "setup": {"hero": "frog"}}))["setup"]["hero"] == "frog"


@pytest.mark.usefixtures("site")
def test_the_command_serves_the_file_to_its_own_game(tmp_path):
    file = save_replay(played("crazy-tanks", 1)[0], tmp_path / "з другом #1.replay")
    words = [sys.executable, "-m", "playbench", "replay", file, "--no-open"]
    with subprocess.Popen(words, stdout=subprocess.PIPE, encoding="utf-8") as server:
        try:
            root, page, path = re.search(r"(http://[^/]+)(\S+)\?replay=(\S+)", next(server.stdout)).groups()
            get = build_opener(ProxyHandler({})).open
            assert b"<title>Crazy Tanks" in get(root + page).read()
            assert get(root + path).read() == file.read_bytes()
        finally:
            server.terminate()


def test_the_command_says_what_it_cannot_show(command, tmp_path):
    file = save_replay(Playthrough(definition_of("board-breaker"), {"seed": 1}), tmp_path / "a.replay")
    assert "no viewer" in command("replay", file)[0]
    assert "need --verify" in command("replay", file, file)[0]
    file.write_bytes(gzip.compress(b"{}"))
    assert "not a Playbench replay" in command("replay", file)[0]
