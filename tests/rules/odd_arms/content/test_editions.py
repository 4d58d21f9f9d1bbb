"""New content reaches new games through a later edition, and nothing that was released."""

import json
import re
import shutil
import subprocess
import sys
from dataclasses import replace

from playbench.bots.odd_arms import bots_for
from playbench.paths import PACKAGE, checkout
from playbench.rules.odd_arms import DEFINITION, catalogue
from playbench.rules.odd_arms.daily import EDITION_FROM
from playbench.rules.odd_arms.editions.entries import extended
from playbench.rules.odd_arms.editions.first import FIRST, NIGHT
from playbench.rules.playthrough import Playthrough
from playbench.rules.tables import tuned

PROGRAM = """
import json, sys, playbench
from playbench.rules.odd_arms import DEFINITION, progress
from playbench.rules.playthrough import Playthrough
from playbench.rules.tables import contents

daily = Playthrough(DEFINITION, {"seed": 1, "setup": {"daily": "2027-01-03"}})
new = Playthrough(DEFINITION, {"seed": 1, "setup": {"mode": "night"}})
print(json.dumps({
    "released": [list(contents(DEFINITION.editions["first"])), daily.config, playbench.verify(sys.argv[-1])],
    "new": [new.config["edition"], list(new.game.mode.trinkets)[-1], new.config["setup"]["pool"]],
    "pool": progress.standing(progress.fresh(), "2027-01-03")["pool"],
}))
"""


def test_the_manuals_trinket_is_one_entry_and_changes_no_released_game(tmp_path, capsys, monkeypatch):
    manual = (checkout() / "docs/extending.md").read_text("utf-8")
    (recipe,) = re.findall(r"```python\n([^`]*SECOND = extended[^`]*)```", manual)
    shutil.copytree(PACKAGE, tmp_path / "playbench", ignore=shutil.ignore_patterns("built", "workshop"))
    (tmp_path / "playbench/rules/odd_arms/editions/second.py").write_text(recipe, "utf-8")
    replay = str(checkout() / "tests/released/replays/odd-arms/first/tuned-cards.replay")
    # `-S` leaves the installed package off the path.
    command = [sys.executable, "-S", "-c", PROGRAM, replay]
    after = json.loads(subprocess.run(command, cwd=tmp_path, stdout=subprocess.PIPE, check=True).stdout)
    monkeypatch.setattr(sys, "argv", [replay])
    exec(PROGRAM, {})
    assert after["released"] == json.loads(capsys.readouterr().out)["released"]
    assert after["released"][-1] is True
    assert after["new"] == ["second", "bell", (1 << 19) - 1]
    assert after["pool"] == 0xFFF | 1 << 18


def test_each_kind_of_entry_finds_its_table():
    part = replace(FIRST.enemies["baby-doll"], name="crumb")
    guest = replace(FIRST.enemies["nesting-doll"], name="biscuit", splits_into=("crumb",))
    boss = replace(FIRST.enemies["vacuum-cleaner"], name="mixer")
    evolution = replace(NIGHT.evolutions["pinata"], name="cake")
    edition = extended(FIRST, guest, part, boss, evolution, replace(FIRST.shooters["duck"], count=2))
    night = edition.modes["night"]
    assert list(edition.enemies) == [*FIRST.enemies, "biscuit", "crumb", "mixer"]
    assert night.spawning.guests == (*NIGHT.spawning.guests, "biscuit")
    assert night.timetable.bosses == (*NIGHT.timetable.bosses, "mixer")
    assert (list(night.evolutions), night.trinkets) == ([*NIGHT.evolutions, "cake"], NIGHT.trinkets)
    assert (list(edition.shooters), edition.shooters["duck"].count) == (list(FIRST.shooters), 2)


def test_a_later_edition_takes_over_the_daily_run_only_from_its_day(monkeypatch):
    monkeypatch.setitem(EDITION_FROM, "2031-03-01", "later")
    names = [DEFINITION.edition_for({"daily": date}) for date in ("2031-02-28", "2031-03-01")]
    assert names == ["first", "later"]


def test_the_catalogue_is_of_the_edition_that_it_is_given():
    told = catalogue(tuned(FIRST, {"arena.duration": 60, "nova.radius": 5, "modes.night.pockets": 2}))
    assert (told["duration"], told["nova"]["radius"], told["night"]["pockets"]) == (60, 5, 2)


def test_a_planner_plays_weapons_that_have_no_evolution():
    mops = [replace(FIRST.orbits["plunger"], name=f"mop-{place}") for place in range(9)]
    edition = extended(FIRST, replace(FIRST.shooters["duck"], name="goose"), *mops)
    definition = replace(DEFINITION, editions={"later": edition})
    config = {"seed": 1, "setup": {"mode": "night", "shooter": "goose"}, "players": ["skilled"]}
    game = Playthrough(definition, config, bots_for("sardine", "planned"))
    game.game.world.levels.choices = 8
    while game.seconds < 8:
        game.step()
    assert len(game.game.players[0].cards.taken) >= 8
