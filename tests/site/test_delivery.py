import json

import pytest

from playbench.errors import PlaybenchError
from playbench.site.delivery import RECEIPT, deliver


def export(folder, **files):
    deliver({name.replace("_", "/"): text.encode() for name, text in files.items()}, folder, lambda _: True)


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and path.name != RECEIPT)
    return {path.relative_to(folder).as_posix(): path.read_text() for path in files}


def test_a_new_export_replaces_the_last_and_leaves_the_users_files(tmp_path):
    export(tmp_path, index="one", old_script="a", assets_script="a")
    (tmp_path / "CNAME").write_text("mine")
    (tmp_path / "assets/logo").write_text("mine")
    export(tmp_path, index="two")
    assert contents(tmp_path) == {"index": "two", "CNAME": "mine", "assets/logo": "mine"}
    assert not (tmp_path / "old").exists()


def test_an_outdated_file_that_the_user_edited_stays(tmp_path):
    export(tmp_path, index="one", notes="ours")
    (tmp_path / "notes").write_text("edited")
    export(tmp_path, index="two")
    assert contents(tmp_path) == {"index": "two", "notes": "edited"}


@pytest.mark.parametrize("obstacle", ["index", "assets"])
@pytest.mark.parametrize("exported_before", [False, True])
def test_a_users_file_in_the_way_stops_the_whole_export(tmp_path, obstacle, exported_before):
    if exported_before:
        export(tmp_path, index="one", stale="one")
    (tmp_path / obstacle).write_text("mine")
    before = contents(tmp_path)
    with pytest.raises(PlaybenchError, match=f"{obstacle} is not as an export left it"):
        export(tmp_path, first="two", index="two", assets_script="two")
    assert contents(tmp_path) == before


def test_a_receipt_cannot_reach_outside_the_folder(tmp_path):
    site = tmp_path / "site"
    export(site, index="same")
    (tmp_path / "diary").write_text("same")
    digest = json.loads((site / RECEIPT).read_text())["files"]["index"]
    (site / RECEIPT).write_text(json.dumps({"files": {"../diary": digest, str(tmp_path / "diary"): digest}}))
    export(site, index="same")
    assert (tmp_path / "diary").exists()


@pytest.mark.parametrize("text", ["", "[]", "{}", '{"files": 3}'])
def test_a_damaged_receipt_is_named(tmp_path, text):
    (tmp_path / RECEIPT).write_text(text)
    with pytest.raises(PlaybenchError, match="is damaged"):
        export(tmp_path, index="one")
