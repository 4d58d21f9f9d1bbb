"""`playbench models build` and `sheet`, away from the committed assets."""

import json
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from PIL import Image
from typer.testing import CliRunner

from playbench.cli import app
from playbench.errors import PlaybenchError
from playbench.paths import checkout
from playbench.workshop.build import Model, build, build_full
from playbench.workshop.designs import fingerprint
from playbench.workshop.kit.glb import glb
from playbench.workshop.slots import SLOTS, chosen_slots
from tests.workshop.glb_files import document, triangles, validator_findings

CRATE = Model(SLOTS["crate"], "simple")


def models(*arguments):
    return CliRunner().invoke(app, ["models", *map(str, arguments)], catch_exceptions=False).output


@pytest.fixture
def sources(tmp_path):
    texts = {
        "figure": "from toys import kit\n",
        "kit": "from toys.paint import RED\n",
        "paint": "RED = 1\n",
        "other": "",
    }
    (tmp_path / "toys").mkdir()
    for name, text in texts.items():
        (tmp_path / "toys" / f"{name}.py").write_text(text)
    return tmp_path


@pytest.mark.parametrize(
    ("edited", "noticed"), [("figure", True), ("kit", True), ("paint", True), ("other", False)]
)
def test_a_fingerprint_follows_imports(sources, edited, noticed):
    before = fingerprint("toys.figure", root=sources)
    with (sources / "toys" / f"{edited}.py").open("a") as file:
        file.write("SIZE = 2\n")
    assert (fingerprint("toys.figure", root=sources) != before) == noticed


def test_a_fingerprint_ignores_line_endings(sources):
    before = fingerprint("toys.figure", root=sources)
    for path in sources.glob("toys/*.py"):
        path.write_text(path.read_text(), newline="\r\n")
    assert fingerprint("toys.figure", root=sources) == before


def test_a_model_is_stale_when_missing_resized_or_made_from_other_source(tmp_path, monkeypatch):
    assert CRATE.is_stale(tmp_path)
    build(CRATE, tmp_path)
    assert not CRATE.is_stale(tmp_path)
    assert Model(CRATE.slot._replace(size=9), "simple").is_stale(tmp_path)
    with monkeypatch.context() as patch:
        patch.setattr("playbench.workshop.build.fingerprint", lambda *_: "edited")
        assert CRATE.is_stale(tmp_path)
    CRATE.path(tmp_path).unlink()
    assert CRATE.is_stale(tmp_path)


def test_builds_at_the_same_time_keep_each_others_records(tmp_path):
    names = ["cactus", "crate", "rock", "shell"]
    with ThreadPoolExecutor(len(names)) as pool:
        list(pool.map(lambda name: build(Model(SLOTS[name], "simple"), tmp_path), names))
    assert list(json.loads((tmp_path / "crazy-tanks/simple/provenance.json").read_bytes())["models"]) == names


@pytest.mark.parametrize("damage", ["{", "[]", '{"label": "Simple"}'])
def test_a_damaged_record_is_reported_and_left_alone(tmp_path, damage):
    record = tmp_path / "crazy-tanks/simple/provenance.json"
    record.parent.mkdir(parents=True)
    record.write_text(damage)
    with pytest.raises(PlaybenchError, match="is damaged"):
        CRATE.is_stale(tmp_path)
    assert record.read_text() == damage


def test_a_full_copy_is_finer_uncompressed_and_valid(tmp_path):
    robot = Model(SLOTS["hero:robot"], "sculpted")
    build_full(robot, tmp_path)
    full, game = robot.path(tmp_path), robot.path(checkout() / "assets/models")
    assert triangles(full)["close"] > 3 * triangles(game)["close"]
    assert "extensionsRequired" not in document(full)
    assert validator_findings([full]) == {}


def test_the_figure_in_the_docs_builds(tmp_path):
    names = {}
    exec(
        re.search(r"```python\n(.*?)```", (checkout() / "docs/workshop.md").read_text("utf-8"), re.S)[1],
        names,
    )
    (tmp_path / "chick.glb").write_bytes(glb(names["chick"].scenes(size=2.4)))
    assert validator_findings([tmp_path / "chick.glb"]) == {}


def test_slots_are_chosen_by_name_glob_or_game_and_only_once():
    chosen = [slot.name for slot in chosen_slots(["ember-cannon", "*-cannon"])]
    assert chosen == ["ember-cannon", "jade-cannon", "bolt-cannon"]
    assert {slot.game for slot in chosen_slots(["crazy-tanks"])} == {"crazy-tanks"}


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["build", "hero:dog"], "no slot called 'hero:dog'"),
        (["build", "--full", checkout() / "assets/models"], "must stay apart"),
        (["sheet", "--set", "clay"], "'clay' has none of these"),
        (["sheet", "--view", "under"], "no view called 'under'"),
        (["sheet", "--out", "sheet.txt"], "is a .png"),
    ],
)
def test_bad_input_is_refused_plainly(arguments, message):
    with pytest.raises(PlaybenchError, match=message):
        models(*arguments)


@pytest.mark.server
def test_a_sheet_shows_the_model_in_its_paint(tmp_path):
    out = tmp_path / "sheet.png"
    words = "models sheet enemy:red-chomper --set simple --view front --unlabelled --out"
    # In a process of its own, since this one may already be running Playwright for the browser tests.
    subprocess.run([sys.executable, "-m", "playbench", *words.split(), out], check=True)
    red, green, blue = np.asarray(Image.open(out), int).transpose(2, 0, 1)
    assert ((red > 2 * green) & (red > 2 * blue)).mean() > 0.1
    assert (red[-25:, :150] < 60).all(), "No label"
