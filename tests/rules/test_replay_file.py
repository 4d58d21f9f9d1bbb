import gzip
import json
from functools import cache
from math import cos, sin
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from playbench.games import GAMES, bots_of, definition_of
from playbench.rules.game import Command
from playbench.rules.playthrough import Playthrough
from playbench.rules.replay import ReplayError, exact, rows_of
from playbench.rules.replay_file import MOST_BYTES, MOST_COMMANDS, pack, unpack
from playbench.rules.rerun import DivergenceError, Rerun
from playbench.worker.bridge import Bridge

SCALARS = st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5) | st.just(10**400)
JUNK = st.recursive(
    SCALARS, lambda part: st.lists(part, max_size=3) | st.dictionaries(st.text(max_size=3), part)
)


@cache
def recorded(game="board-breaker"):
    bots = bots_of(game)
    seats = Playthrough(definition_of(game), {"seed": 3}).game.seats
    play = Playthrough(definition_of(game), {"seed": 3, "players": [list(bots)[1 % len(bots)]] * seats}, bots)
    while play.seconds < (35 if game == "board-breaker" else 3):
        play.step()
    return json.dumps(play.replay())


def changed(**fields):
    return json.dumps({**json.loads(recorded()), **fields}).encode()


def claiming(**fields):
    return changed(result={**json.loads(recorded())["result"], **fields})


def verdict(content):
    """True, False, or the cause of the refusal."""
    try:
        replay = unpack(content, lambda game: definition_of(game) if game in GAMES else None)
        Rerun(definition_of(replay["game"]), replay).verify()
    except DivergenceError:
        return False
    except ReplayError as error:
        return error.cause
    return True


def test_a_file_is_gzipped_json():
    replay = json.loads(recorded())
    assert json.loads(gzip.decompress(pack(replay))) == replay


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_it_opens_unzipped_and_as_an_editor_saves_it(encoding):
    text = json.dumps(json.loads(recorded()), indent=2).replace("\n", "\r\n")
    assert verdict(text.encode(encoding)) is True


REFUSED = {
    "empty": (lambda: b"", "cut-short"),
    "half a zip": (lambda: gzip.compress(changed())[:-30], "cut-short"),
    "half a text": (lambda: changed()[:-30], "cut-short"),
    "a picture": (lambda: b"\x89PNG\r\n\x1a\n", "not-a-replay"),
    "other JSON": (lambda: b'{"version": 1}', "not-a-replay"),
    "nested without end": (lambda: b"[" * 100_000, "not-a-replay"),
    "a wrong checksum": (lambda: gzip.compress(changed())[:-8] + bytes(8), "altered"),
    "an unknown command": (lambda: changed(commands=[[0, 0, "fly"]]), "altered"),
    "a step back in time": (lambda: changed(commands=[[-1, 0, "press"]]), "altered"),
    "no number": (lambda: changed(commands=[[0, 0, "buy", float("nan")]]), "altered"),
    "another game": (lambda: changed(game="chess"), "other-game"),
    "a newer format": (lambda: changed(version=3, commands=None), "newer"),
    "a newer edition": (lambda: changed(edition="hundredth"), "newer"),
    "a bomb": (lambda: gzip.compress(bytes(10 * MOST_BYTES), 1), "too-large"),
    "too many commands": (lambda: changed(commands=[[0, 0, "press"]] * (MOST_COMMANDS + 1)), "too-large"),
    "too long": (lambda: claiming(ticks=10**9), "too-large"),
    "another seed": (lambda: changed(seed=4), False),
    "lost commands": (lambda: changed(commands=[]), False),
    "a better figure": (lambda: claiming(figures={"diamonds": 99}), False),
    "a better outcome": (lambda: claiming(outcome="win"), False),
    "no figures": (lambda: claiming(figures={}), False),
    "a figure too many": (
        lambda: claiming(figures={**json.loads(recorded())["result"]["figures"], "luck": 9}),
        False,
    ),
    "a bot called a person": (lambda: changed(players=["human"]), False),
    "another nickname": (lambda: changed(nicknames=["Ann"]), False),
    "called slowed": (lambda: changed(slowed=True), False),
    "half an emoji": (lambda: changed(nicknames=["\ud83d"]), False),
    "no proof": (lambda: changed(proof=None), "altered"),
    "no checkpoints": (lambda: changed(proof={**json.loads(recorded())["proof"], "checkpoints": []}), False),
    "called older to escape its proof": (lambda: changed(version=1), "altered"),
    "another digest": (lambda: claiming(digest="0" * 16), False),
}


def test_a_slowed_game_says_so_in_its_file_and_the_mark_cannot_just_be_cut_out():
    bridge = Bridge(definition_of("board-breaker"), {})
    bridge.start({"seed": 3})
    bridge.advance(0.2, ())
    file = bridge.save(slowed=True)
    assert (bridge.open(file), bridge.scan(), bridge.timeline()["slowed"]) == (None, 1, True)
    replay = json.loads(gzip.decompress(file))
    assert replay.pop("slowed") is True
    assert verdict(json.dumps(replay).encode()) is False


@pytest.mark.parametrize("case", REFUSED)
def test_a_bad_file_is_told_by_its_cause(case):
    make, expected = REFUSED[case]
    assert verdict(make()) == expected


@pytest.mark.parametrize(("second", "between"), [(2, (0, 10)), (24, (20, 30)), (32, (30, 35))])
def test_a_failed_check_says_when_the_game_went_another_way(command, tmp_path, second, between):
    replay, tick, rows = json.loads(recorded()), 0, []
    for row in replay["commands"]:
        if (tick := tick + row[0]) < second * 100:
            rows.append(row)
    (tmp_path / "cut").write_bytes(changed(commands=rows))
    status, printed = command("replay", tmp_path / "cut", "--verify", "--json")
    finding = json.loads(printed)
    assert (status, finding["verified"], finding["diverged"]) == (1, False, list(between))
    assert "between seconds {} and {}".format(*between) in finding["error"]

    bridge = Bridge(definition_of("board-breaker"), {})
    bridge.open(changed(commands=rows))
    assert next(filter(lambda done: isinstance(done, dict), iter(bridge.scan, 1)))["between"] == between


def places(value):
    """Each container in a replay with each of its keys, but only the first few of a long list."""
    for key in value if isinstance(value, dict) else range(min(5, len(value))):
        yield value, key
        if isinstance(value[key], dict | list):
            yield from places(value[key])


@pytest.mark.parametrize("game", GAMES)
@settings(max_examples=120)
@given(st.data())
def test_any_change_to_a_field_is_refused_or_judged(game, data):
    replay = json.loads(recorded(game))
    holder, key = data.draw(st.sampled_from(list(places(replay))))
    if data.draw(st.booleans()):
        del holder[key]
    else:
        holder[key] = data.draw(JUNK)
    if verdict(json.dumps(replay).encode()) is True:
        assert replay["result"]["digest"] == json.loads(recorded(game))["result"]["digest"]


@settings(max_examples=200)
@given(st.data(), st.booleans())
def test_any_change_to_its_bytes_is_refused_or_judged(data, zipped):
    content = bytearray(gzip.compress(changed(), mtime=0) if zipped else changed())
    at = data.draw(st.integers(0, len(content) - 1))
    content[at : at + data.draw(st.integers(0, 3))] = data.draw(st.binary(max_size=3))
    if verdict(bytes(content)) is True:
        assert (
            json.loads(recorded())["result"]["digest"]
            == unpack(bytes(content), definition_of)["result"]["digest"]
        )


def test_three_minutes_of_a_trembling_thumb_take_under_64_kb():
    thumb, angle, record = Random(1), 0.0, []
    for tick in range(180 * 60):
        angle += thumb.uniform(-0.5, 0.5)
        push = thumb.uniform(0.3, 1)
        record.append(
            (tick, exact(definition_of("odd-arms"), Command("move", push * cos(angle), push * sin(angle))))
        )
    assert len(pack({**json.loads(recorded("odd-arms")), "commands": list(rows_of(record))})) < 64_000
