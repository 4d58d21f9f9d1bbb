import json
import re
import subprocess
import sys
from textwrap import dedent

import pytest

from playbench.paths import checkout

EXAMPLES = checkout() / "examples"


@pytest.fixture
def bot(tmp_path):
    def write(decide, before=""):
        file = tmp_path / "my bot.py"
        source = f"from playbench import Command\n{before}\nclass Bot:\n    def decide(self, view):\n"
        file.write_text(source + "".join(f"        {line}\n" for line in dedent(decide).splitlines()))
        return file

    return write


def test_the_odd_arms_example_outlasts_standing_still(command):
    idle, example = (
        json.loads(command("simulate", "odd-arms", "--bot", bot, "--json")[1])
        for bot in ("idle", EXAMPLES / "odd_arms_bot.py")
    )
    assert example["seconds"] > idle["seconds"]


def test_two_files_fight_and_the_replay_keeps_only_their_names(command, bot, tmp_path):
    rival = bot("return [Command('pass')]")
    words = ["--bot", EXAMPLES / "crazy_tanks_bot.py", "--set", f"rival={rival}", "--set", "mode=duel"]
    result = json.loads(command("simulate", "crazy-tanks", *words, "--record", tmp_path, "--json")[1])
    finding = json.loads(command("replay", result["replay"], "--verify", "--json")[1])
    assert (result["outcome"], finding["outcome"], finding["verified"]) == ("win", "win", True)
    assert sorted(finding["players"]) == ["crazy_tanks_bot.py", "my bot.py"]


def test_a_bot_is_new_each_run_is_asked_ten_times_a_second_and_may_print_and_import_under_spawn(
    bot, tmp_path
):
    (tmp_path / "neighbour.py").write_text("WAY = 1")
    decide = """\
        self.asked = getattr(self, "asked", -1) + 1
        assert round(view["seconds"] * 10) == self.asked
        print("thinking")
        view["hero"]["hp"] = 10**6
        return [Command("move", neighbour.WAY)]"""
    launcher = tmp_path / "elsewhere/launch.py"
    launcher.parent.mkdir()
    launcher.write_text(
        "import multiprocessing, playbench.cli\n"
        "if __name__ == '__main__':\n    multiprocessing.set_start_method('spawn')\n    playbench.cli.main()"
    )
    words = [
        "simulate",
        "odd-arms",
        "--runs",
        "3",
        "--json",
        "--bot",
        bot(decide, "import neighbour; print('hi')"),
    ]
    ran = subprocess.run([sys.executable, launcher, *words], capture_output=True, text=True, check=True)
    assert [json.loads(line)["outcome"] for line in ran.stdout.splitlines()] == ["loss"] * 3
    assert "thinking" in ran.stderr


@pytest.mark.parametrize("runs", [1, 2])
def test_a_mistake_gets_the_seed_the_tick_and_the_bots_own_traceback(command, bot, runs):
    file = bot("return [Command('move', 1 / (view['seconds'] - 0.5))]")
    complaint, printed = command("simulate", "odd-arms", "--bot", file, "--seed", 7, "--runs", runs, "--json")
    assert "seed 7 at tick 30" in complaint
    assert f'File "{file}", line 5, in decide' in complaint
    assert complaint.splitlines()[-1].startswith("ZeroDivisionError")
    assert (complaint.count("File "), printed) == (1, "")


@pytest.mark.parametrize(
    ("decide", "complaint"),
    [
        ("return [Command('mvoe')]", "no command called 'mvoe': choose one of move, dash, nova, pick"),
        ("return [Command('move', float('nan'))]", "finite numbers"),
        ("return ['dash']", "must return a list of Command"),
        ("return 'dash'", "must return a list of Command"),
        ("while True: yield Command('dash')", "more than 250,000 commands"),
        ("raise SystemExit(0)", "SystemExit"),
        ("return (", "SyntaxError"),
        ("pass\n\0", "failed while it was loaded"),
    ],
)
def test_a_wrong_answer_is_explained(command, bot, decide, complaint):
    assert complaint in command("simulate", "odd-arms", "--bot", bot(decide))[0]


def test_a_missing_file_or_class_is_named(command, tmp_path):
    assert "no bot file 'gone.py'" in command("simulate", "odd-arms", "--bot", "gone.py")[0]
    (tmp_path / "empty.py").touch()
    assert "needs a class Bot" in command("simulate", "odd-arms", "--bot", tmp_path / "empty.py")[0]


def tank_bot(folder, name, neighbours):
    """It passes its turn, once it has checked that every neighbour is its own."""
    for neighbour in neighbours:
        (folder / neighbour).parent.mkdir(parents=True, exist_ok=True)
        (folder / neighbour).write_text(f"OWNER = {folder.name!r}")
    (folder / name).write_text(
        dedent(f"""
            import os, sys
            sys.path.append(os.path.join(os.path.dirname(__file__), "lib"))
            import helper, tucked, parts.aim
            from playbench import Command
            class Bot:
                def decide(self, view):
                    import late, helper as again
                    assert again is helper
                    assert {{each.OWNER for each in (helper, tucked, parts.aim, late)}} == {{{folder.name!r}}}
                    return [Command("pass")]
        """)
    )
    return folder / name


def test_each_bot_has_its_own_neighbours_whatever_its_file_is_called(command, tmp_path, monkeypatch):
    monkeypatch.setattr("playbench.simulation.crazy_tanks.ROUND_LIMIT", 2)
    neighbours = ["helper.py", "late.py", "lib/tucked.py", "parts/aim.py"]
    ann, bob = (
        tank_bot(tmp_path / "ann", "bot.py", neighbours),
        tank_bot(tmp_path / "bob", "BOT.PY", neighbours),
    )
    status, printed = command("simulate", "crazy-tanks", "--bot", ann, "--set", f"rival={bob}", "--json")
    assert (status, json.loads(printed)["rounds"]) == (0, 3)
    assert "helper" not in sys.modules


@pytest.mark.parametrize(
    ("encoding", "cause"),
    [("utf-16", "as UTF-16"), ("utf-16-be", "as UTF-16"), ("cp1251", "not saved as UTF-8")],
)
@pytest.mark.parametrize("name", ["my bot.py", "neighbour.py"])
def test_a_file_in_another_encoding_is_told_so(command, bot, tmp_path, name, encoding, cause):
    file = bot("return []", "import neighbour")
    (tmp_path / name).write_text("WORD = 'привіт'", encoding)
    assert cause in command("simulate", "odd-arms", "--bot", file)[0]


def test_a_file_as_windows_saves_it_plays(command, bot):
    file = bot("return []", "WORD = 'привіт'")
    file.write_text(file.read_text(), "utf-8-sig", newline="\r\n")
    assert command("simulate", "odd-arms", "--bot", file, "--json")[0] == 0


def test_a_worker_that_dies_ends_the_command(command, bot):
    complaint, _ = command("simulate", "odd-arms", "--bot", bot("os._exit(9)", "import os"), "--runs", 50)
    assert complaint.startswith("The process that played seed 1")


@pytest.mark.parametrize("runs", ["1", "3"])
def test_a_bot_that_never_answers_is_shown_and_stopped(bot, runs):
    decide = """\
        watchdog.NAP_SECONDS = 0.001
        while True:
            try: time.sleep(9)
            except BaseException: pass"""
    file = bot(decide, "import time; from playbench.simulation import watchdog")
    words = ["simulate", "odd-arms", "--bot", file, "--runs", runs]
    ran = subprocess.run([sys.executable, "-m", "playbench", *words], capture_output=True, text=True)
    assert ran.returncode == 1
    assert re.search(r"not answered for 5 seconds with seed \d at tick 0. Ctrl-C", ran.stderr)
    assert re.search(
        r"for 60 seconds .* was stopped. It is at:\n.*my bot.py\", line \d+, in decide", ran.stderr
    )
