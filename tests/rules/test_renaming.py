"""The rules' code is free to change: no digest depends on what a private field is called."""

import re
import subprocess
import sys

from playbench.paths import PACKAGE

PRIVATE_NAME = re.compile(r"\b_(?!replace\b|asdict\b|fields\b)[a-z]\w*")
GAMES = [
    ("odd-arms", 1, {"mode": "night", "level": 5}, ["skilled"]),
    ("crazy-tanks", 1, {"rules": "high-tide"}, ["hard"] * 3),
    ("board-breaker", 1, {}, ["steady"]),
]
PROGRAM = f"""
import playbench
for name, seed, setup, players in {GAMES}:
    game = playbench.start(name, seed, setup, players=players)
    game.step(seconds=25)
    print(game.digest())
"""


def test_renaming_every_private_name_changes_no_digest(tmp_path, capsys):
    renamed = 0
    for source in [*PACKAGE.glob("*.py"), *PACKAGE.glob("rules/**/*.py"), *PACKAGE.glob("*bots/**/*.py")]:
        text, count = PRIVATE_NAME.subn(lambda name: name[0] + "_renamed", source.read_text("utf-8"))
        copy = tmp_path / source.relative_to(PACKAGE.parent)
        copy.parent.mkdir(parents=True, exist_ok=True)
        copy.write_text(text, "utf-8")
        renamed += count
    # `-S` leaves the installed package off the path.
    ran = subprocess.run(
        [sys.executable, "-S", "-c", PROGRAM], cwd=tmp_path, stdout=subprocess.PIPE, text=True
    )
    exec(PROGRAM, {})
    assert renamed > 100
    assert ran.stdout == capsys.readouterr().out
