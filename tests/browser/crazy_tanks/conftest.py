import pytest

from tests.browser.crazy_tanks.steps import open_menu
from tests.browser.player import Player


@pytest.fixture(scope="module")
def shared_player(browser, base_url):
    player = open_menu(Player(browser, base_url, size=(1000, 600), touch=True))
    yield player
    player.context.close()


@pytest.fixture
def player(shared_player):
    """One page serves a whole file, since starting Python is the dearest part of most tests."""
    yield shared_player
    errors, shared_player.errors[:] = shared_player.errors[:], []
    assert errors == []
