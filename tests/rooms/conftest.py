import pytest

from tests.rooms.pages import OPEN_SOCKETS
from tests.rooms.redis_server import RedisServer
from tests.rooms.servers import Clock, RoomServer


@pytest.fixture(autouse=True)
def close_sockets():
    with OPEN_SOCKETS:
        yield


@pytest.fixture(scope="session")
def shared_redis(tmp_path_factory):
    redis = RedisServer(tmp_path_factory.mktemp("redis"))
    yield redis
    redis.kill()


@pytest.fixture
def own_redis(tmp_path):
    redis = RedisServer(tmp_path)
    yield redis
    redis.kill()


@pytest.fixture(scope="session", params=["sqlite", "redis"])
def kind_of_store(request):
    return request.param


def store_in(folder, kind, request):
    return (
        request.getfixturevalue("shared_redis").address if kind == "redis" else str(folder / "new/rooms.db")
    )


@pytest.fixture
def store_address(kind_of_store, request, tmp_path):
    return store_in(tmp_path, kind_of_store, request)


@pytest.fixture(scope="session")
def server(kind_of_store, request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("server")
    store_address = store_in(folder, kind_of_store, request)
    server = RoomServer(
        folder, store_address, Clock(folder / "clock"), origins=["https://Games.example/tanks/"]
    )
    yield server
    server.stop()


@pytest.fixture
def launch(tmp_path):
    """Starts servers of the test's own, which share one clock."""
    servers, clock = [], Clock(tmp_path / "clock")

    def start(store_address=":memory:", **options):
        servers.append(RoomServer(tmp_path, store_address, clock, **options))
        return servers[-1]

    yield start
    for server in servers:
        server.stop()
