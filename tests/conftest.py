import gc
import os
from pathlib import Path

import pytest
from hypothesis import settings

# Many tests patch or subclass the rules, which only the source allows. tests/native runs them compiled.
os.environ.setdefault("PLAYBENCH_COMPILED", "off")

from playbench.cli import main
from tools.hosting import chosen_site

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=25)
settings.load_profile("seeded")
# No server that a test starts may touch the real data folder.
os.environ["PLAYBENCH_STORE"] = ":memory:"


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="Only what needs no build, browser or server.")


def pytest_ignore_collect(collection_path, config):
    return (config.getoption("quick") and collection_path == Path(__file__).with_name("browser")) or None


def pytest_collection_modifyitems(config, items):
    if config.getoption("quick"):
        slow = {"site", "compiled"}
        items[:] = [
            item for item in items if not (slow & {*item.fixturenames} or item.get_closest_marker("server"))
        ]


def pytest_collection_finish():
    """The collector would otherwise walk every test module and library again and again."""
    gc.freeze()
    gc.set_threshold(50_000)


@pytest.fixture(scope="session")
def site():
    return chosen_site()


@pytest.fixture
def command(monkeypatch, capsys):
    """Runs `playbench WORDS` in this process. Returns its exit status or complaint, and its output."""

    def run(*words):
        monkeypatch.setattr("sys.argv", ["playbench", *map(str, words)])
        monkeypatch.setenv("COLUMNS", "120")
        with pytest.raises(SystemExit) as ending:
            main()
        return ending.value.code, capsys.readouterr().out

    return run
