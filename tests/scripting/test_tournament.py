import csv
import json
import os
import re
import signal
import subprocess
import sys
from html.parser import HTMLParser

import pytest

import playbench
from playbench.tournament.entrants import entrants_of

SHORT = ("--set", "hero=cat", "--set", "cat.hp=1")
BROKEN = {
    "syntax.py": ("class Bot(", "SyntaxError"),
    "no class.py": ("x = 1", "needs a class Bot"),
    "raises.py": ("1 / 0", r"ZeroDivisionError: division by zero \(line 5\)"),
    "explains.py": ("raise ValueError('no\\nway')", r"^ValueError: no way \(line 5\)"),
    "exits.py": ("sys.exit(3)", "SystemExit: 3"),
    "dies.py": ("os._exit(4)", "exited, with status 4"),
    "floods.py": ("while True: print('again' * 99)", "printed without end"),
    "asks.py": ("input()", "EOFError"),
    "misspells.py": ("return [Command('mvoe')]", "no command called 'mvoe'"),
}


def write_bot(file, decide="return []"):
    file.parent.mkdir(parents=True, exist_ok=True)
    head = "import os, sys, time, playbench\nfrom playbench import Command\nclass Bot:\n"
    file.write_text(f"{head}    def decide(self, view):\n        {decide}\n", "utf-8")
    return file


@pytest.fixture
def ranking(command):
    def run(*words):
        status, printed = command("tournament", *words, "--json")
        assert status == 0
        return {row["bot"]: row for row in map(json.loads, printed.splitlines())}

    return run


def test_each_broken_bot_forfeits_with_its_reason_and_the_others_go_on(ranking, tmp_path):
    for name, (source, _) in BROKEN.items():
        write_bot(tmp_path / name, source)
    for name in ("syntax.py", "no class.py"):
        (tmp_path / name).write_text(BROKEN[name][0])
    write_bot(tmp_path / "chatty.py", "sys.stdout.reconfigure(encoding='utf-8'); print(view)")
    rows = ranking("odd-arms", tmp_path, "idle", "--runs", 1, *SHORT)
    assert [name for name, (_, why) in BROKEN.items() if not re.search(why, rows[name]["reason"])] == []
    assert {name: (row["runs"], row["forfeits"]) for name, row in rows.items()} == {
        name: (1, int(name in BROKEN)) for name in [*BROKEN, "chatty.py", "idle"]
    }
    assert [rows[name]["rank"] for name in ("chatty.py", "idle", "dies.py")] == [1, 1, 3]


def test_a_bot_that_hangs_is_out_after_three_games(ranking, tmp_path, monkeypatch):
    monkeypatch.setattr("playbench.tournament.bot_process.DECIDING_SECONDS", 0.01)
    monkeypatch.setattr("playbench.tournament.bot_process.GLANCE_SECONDS", 0.01)
    monkeypatch.setattr(
        "playbench.tournament.tournament.on_all_cores", lambda jobs, *_: (job.play() for job in jobs)
    )
    bot = write_bot(tmp_path / "hangs.py", "time.sleep(999)")
    row = ranking("odd-arms", bot, "--runs", 9, "--out", tmp_path)["hangs.py"]
    assert (row["runs"], row["forfeits"], row["reason"]) == (9, 9, "It did not answer in 0.01 seconds.")
    assert (tmp_path / "bots/bot1.html").read_text().count("too slow 3 times") == 6
    assert list((tmp_path / "replays").iterdir()) == [], (
        "Without this folder, `replay` refuses the standings."
    )


@pytest.mark.skipif(sys.platform != "linux", reason="Elsewhere only a thread follows the parent.")
@pytest.mark.parametrize(("then", "stop"), [("1 / 0", None), ("sum(range(10**15))", signal.SIGTERM)])
def test_neither_a_bot_nor_what_it_started_outlives_the_tournament(tmp_path, then, stop):
    os.mkfifo(held := tmp_path / "held")
    starts = f"held = open({str(held)!r}, 'w'); subprocess.Popen(['sleep', '999'], stdout=held); "
    bot = write_bot(tmp_path / "bot.py", f"import subprocess; {starts}os.write(held.fileno(), b'!'); {then}")
    words = [sys.executable, "-m", "playbench", "tournament", "odd-arms", bot, "--runs", "1"]
    with subprocess.Popen(words) as tournament, held.open() as pipe:
        assert pipe.read(1) == "!"
        if stop:
            tournament.send_signal(stop)
        # It ends once every process that holds the pipe has.
        assert pipe.read() == ""


def test_tanks_meet_from_both_seats_and_share_nothing(ranking, tmp_path):
    marks = "assert vars(sys).setdefault('owner', self) is self; "
    write_bot(tmp_path / "ann/bot.py", marks + "return [Command('pass')] if view['round'] < 2 else 1 / 0")
    looks = "assert playbench.look_ahead().seat == view['seat']; "
    write_bot(tmp_path / "bob/bot.py", marks + looks + "return [Command('pass')]")
    rows = ranking("crazy-tanks", tmp_path, "--runs", 1, "--out", tmp_path / "out")
    assert [(name, row["wins"], row["forfeits"]) for name, row in rows.items()] == [
        ("bob/bot.py", 2, 0),
        ("ann/bot.py", 0, 2),
    ]
    assert rows["ann/bot.py"]["reason"].startswith("ZeroDivisionError")
    replays = sorted((tmp_path / "out/replays").iterdir())
    assert [file.name for file in replays] == ["bot1-v-bot2-seed1.replay", "bot2-v-bot1-seed1.replay"]
    assert all(map(playbench.verify, replays))


def test_of_two_broken_tanks_neither_wins(ranking, tmp_path):
    bots = [write_bot(tmp_path / name, "1 / 0") for name in ("ann.py", "bob.py")]
    rows = ranking("crazy-tanks", *bots, "--runs", 1).values()
    assert [(row["wins"], row["forfeits"]) for row in rows] == [(0, 2), (0, 2)]


def test_a_tank_that_never_ends_its_turn_forfeits(ranking, tmp_path):
    rows = ranking("crazy-tanks", write_bot(tmp_path / "waits.py"), "easy", "--runs", 1)
    assert (rows["waits.py"]["reason"], rows["easy"]["wins"]) == ("It never ended its turn.", 2)


class Page(HTMLParser):
    def __init__(self, file):
        super().__init__()
        self.tags, self.links, self.text = [], [], ""
        self.feed(file.read_text("utf-8"))

    def handle_starttag(self, tag, attrs):
        self.tags.append(tag)
        self.links += [value for name, value in attrs if (tag, name) == ("a", "href")]

    def handle_data(self, data):
        self.text += data


def test_the_folder_leads_to_the_replays_and_names_stay_text(command, tmp_path):
    name, out = "=1+1 &amp; [red]Оля.py", tmp_path / "out"
    bot = write_bot(tmp_path / name, "assert view['seconds'] < 1, '<script>\\x1b[2J'")
    status, printed = command("tournament", "odd-arms", bot, "--runs", 1, "--out", out)
    assert (status, name in printed, "\x1b" in printed) == (0, True, False)
    [row] = csv.DictReader((out / "standings.csv").read_text("utf-8-sig").splitlines())
    assert (row["bot"], row["forfeits"]) == (f"'{name}", "1")
    index = Page(out / "index.html")
    games = Page(out / index.links[0])
    assert all(
        name in page.text and "<script>" in page.text and "script" not in page.tags for page in (index, games)
    )
    assert playbench.verify(out / "bots" / games.links[-1])
    assert "exists already" in command("tournament", "odd-arms", bot, "--out", out)[0]


def test_a_class_folder_gives_its_bots_and_not_their_helpers(tmp_path):
    for name in [
        "ann.py",
        "BOB.PY",
        "cy/bot.py",
        "di/bot.py",
        ".hidden.py",
        "__MACOSX/ann.py",
        "env/lib/a.py",
    ]:
        write_bot(tmp_path / name)
    for name in ["env/pyvenv.cfg", "notes.txt", "cy/helper.py", "cy/parts/aim.py", "unfinished.py"]:
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).touch()
    (tmp_path / "cy/bot.py").write_text("import helper\nfrom parts import aim\nclass Bot(")
    found = entrants_of([str(tmp_path), str(tmp_path / "ann.py"), "idle"], ["idle"])
    assert {name for name, _ in found} == {
        "BOB.PY",
        "ann.py",
        "cy/bot.py",
        "di/bot.py",
        "unfinished.py",
        "idle",
    }
    assert len(found) == 6


@pytest.mark.parametrize(
    ("words", "complaint"),
    [
        (["odd-arms", "ace"], "'ace' is no .py file, no folder and no built-in bot (idle,"),
        (["crazy-tanks", "hard"], "crazy-tanks is played in pairs"),
        (["crazy-tanks", "hard", "easy", "--set", "rival=easy"], "In a tournament the bots are each other's"),
    ],
)
def test_a_wrong_tournament_is_refused_before_any_play(command, words, complaint):
    assert command("tournament", *words)[0].startswith(complaint)
