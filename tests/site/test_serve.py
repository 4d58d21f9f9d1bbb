import shutil
import socket
from contextlib import ExitStack, contextmanager
from threading import Thread
from urllib.error import HTTPError
from urllib.request import ProxyHandler, build_opener

import pytest
from starlette.routing import WebSocketRoute
from websockets.sync.client import connect

from playbench.site.serve import site_server

pytestmark = pytest.mark.server


@contextmanager
def serving(folder, routes=()):
    server, port = site_server(folder, "127.0.0.1", 0, routes)
    thread = Thread(target=server.run)
    thread.start()
    try:
        yield port
    finally:
        server.stop()
        thread.join()


def get(port, path=""):
    with build_opener(ProxyHandler({})).open(f"http://127.0.0.1:{port}/{path}", timeout=60) as response:
        return response.read()


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "index.html").write_text("front")
    return tmp_path


def test_a_visitor_is_answered_while_a_thousand_connections_are_held(folder):
    with serving(folder) as port, ExitStack() as held:
        get(port)
        for _ in range(1000):
            connection = held.enter_context(socket.create_connection(("127.0.0.1", port)))
            connection.sendall(b"GET / HTTP/1.1\r\n")
        assert get(port) == b"front"


def test_sockets_are_served_beside_the_files(folder):
    async def greet(websocket):
        await websocket.accept()
        await websocket.send_text("hello")
        await websocket.close()

    with serving(folder, [WebSocketRoute("/greeting", greet)]) as port:
        with connect(f"ws://127.0.0.1:{port}/greeting", proxy=None) as websocket:
            assert websocket.recv() == "hello"
        with pytest.raises(HTTPError, match="404"):
            get(port, "missing.js")


def test_a_running_server_outlasts_its_folder(folder):
    with serving(folder) as port:
        shutil.rmtree(folder)
        assert get(port) == b"front"
