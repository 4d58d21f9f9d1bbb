"""A shell is one entry, its looks and its words. These name whatever one lacks."""

import pytest

from playbench.rules.crazy_tanks.editions import NEWEST
from tests.page_source import WEB, keys_in

each_shell = pytest.mark.parametrize("shell", NEWEST.ammunition, ids=lambda shell: shell.name)


@each_shell
def test_every_shell_has_its_looks(shell):
    # One that splits never bursts itself.
    tables = ["scene/tanks/shells.js", "ui/glyphs.js", *["scene/effects/blasts.js"] * (not shell.bomblets)]
    assert [table for table in tables if shell.name not in keys_in(f"crazy-tanks/{table}")] == []
    assert f'[data-ammo="{shell.name}"]' in (WEB / "crazy-tanks/styles/parts.css").read_text("utf-8")


@each_shell
def test_every_shell_has_its_words(shell):
    wanted = {f"ammo.{shell.name}", f"about.{shell.name}", f"best.{shell.best}"}
    assert wanted - keys_in("crazy-tanks/words/en.js") == set()
