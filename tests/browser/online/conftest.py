import pytest

from tests.rooms.pages import OPEN_SOCKETS
from tests.rooms.servers import Clock, RoomServer


@pytest.fixture
def server(site, tmp_path):
    server = RoomServer(tmp_path, str(tmp_path / "rooms.sqlite"), Clock(tmp_path / "clock"), site=site)
    with OPEN_SOCKETS:
        yield server
    server.stop()
