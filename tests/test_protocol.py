import re
from types import SimpleNamespace

import pytest

import playbench
from playbench.games import GAMES
from playbench.paths import checkout
from playbench.rules.layout import Layout
from tools import reference
from tools.protocol import SOURCES, files_for

ROW = Layout("serial", "x", "age")
THINGS = [SimpleNamespace(x=0.5, serial=7, age=1), SimpleNamespace(x=-2, serial=9, age=3)]


@pytest.mark.parametrize("folder", SOURCES)
def test_the_pages_types_and_layouts_are_those_of_python(folder):
    paths = [checkout() / folder / name for name in ("protocol.d.ts", "layouts.js")]
    written = {f"{folder}/{path.name}": path.read_text("utf-8") for path in paths if path.exists()}
    assert written == files_for(folder), "Run `python -m tools.protocol`."


@pytest.mark.parametrize("folder", [f"web/{game}" for game in GAMES])
def test_a_games_protocol_leaves_nothing_untyped(folder):
    assert not re.search(r"\b(unknown|any)\b", files_for(folder)[f"{folder}/protocol.d.ts"])


def test_the_labs_reference_is_that_of_python():
    files = reference.files()
    written = {path: (checkout() / path).read_text("utf-8") for path in files}
    assert written == files, "Run `python -m tools.protocol`."


def unlisted(value, keys):
    if isinstance(value, list):
        return [name for item in value for name in unlisted(item, keys)]
    if not isinstance(value, dict) or keys is None:
        return []
    inner = {key["name"]: key.get("keys") for key in keys}
    return [
        *(value.keys() - inner),
        *(name for key in value for name in unlisted(value[key], inner.get(key))),
    ]


@pytest.mark.parametrize(("game", "setup"), [("odd-arms", {"mode": "night"}), ("crazy-tanks", {})])
def test_the_reference_has_every_key_of_a_real_view(game, setup):
    played = playbench.start(game, setup=setup)
    played.step(seconds=1)
    view = reference.Reference(game, {}).entries()["view"]
    assert unlisted({**played.view(), "new": 1}, view) == ["new"]


def test_a_layout_packs_attributes_and_columns_in_its_own_order():
    assert list(ROW.pack(THINGS)) == [7, 0.5, 1, 9, -2, 3]
    assert list(ROW.pack(THINGS, x=[4, 5])) == [7, 4, 1, 9, 5, 3]
    assert list(ROW.pack(age=[3], x=[2], serial=[1])) == [1, 2, 3]
    assert list(ROW.pack([])) == []


def test_a_layout_refuses_a_column_that_does_not_fit():
    with pytest.raises(TypeError, match="no field y"):
        ROW.pack(THINGS, y=[4, 5])
    with pytest.raises(ValueError, match="shorter"):
        ROW.pack(THINGS, x=[4])
