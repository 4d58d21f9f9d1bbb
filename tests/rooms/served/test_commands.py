import os
import re
from types import SimpleNamespace
from zipfile import ZipFile

import pytest

from playbench.errors import PlaybenchError
from playbench.site.export import export_folder, export_zip
from playbench.site.online import socket_of
from tests.rooms.pages import Page
from tests.site.test_command import get, playing

pytestmark = pytest.mark.server


def at_home(home):
    environment = {**os.environ, "HOME": str(home), "XDG_DATA_HOME": str(home / "data")}
    del environment["PLAYBENCH_STORE"]
    return environment


def server_at(address):
    return SimpleNamespace(port=int(re.search(r":(\d+)/", address)[1]))


@pytest.mark.skipif(os.name == "nt", reason="Windows' data folder does not follow HOME.")
@pytest.mark.usefixtures("site")
def test_play_keeps_rooms_in_the_data_folder_or_says_that_it_cannot(tmp_path):
    with playing(env=at_home(tmp_path)) as (address, _):
        assert b'<meta name="rooms" content="../rooms">' in get(address + "crazy-tanks/").read()
        assert get(address + "healthz").read() == b"ok\n"
        host = Page(server_at(address))
        # A second server still serves the games, and keeps its rooms apart.
        with (tmp_path / "said").open("w") as said, playing(env=at_home(tmp_path), stderr=said) as (other, _):
            assert Page(server_at(other), host.code).refusal == "no-room"
            assert Page(server_at(other)).refusal is None
        assert re.fullmatch(
            r"Another server .*end when this server stops\.\n", (tmp_path / "said").read_text()
        )
    with playing(env=at_home(tmp_path)) as (address, _):
        assert host.connect(server_at(address)).id == 1
    (file,) = tmp_path.rglob("playbench/rooms.sqlite")
    assert host.secret.encode() not in file.read_bytes()

    with (tmp_path / "said").open("w") as said, playing(env=at_home(file), stderr=said) as (address, _):
        assert Page(server_at(address)).refusal is None
    assert re.fullmatch(
        r"Cannot keep rooms in .*end when this server stops\.\n", (tmp_path / "said").read_text()
    )


def test_wrong_flags_get_one_line(command, tmp_path):
    assert command("play", "--store", tmp_path)[0].startswith(f"Cannot keep rooms in {tmp_path}")
    assert command("play", "--allow-origin", "games.example")[0].startswith("--allow-origin takes a site")


def test_an_export_names_a_room_server_only_when_it_is_given_one(site, tmp_path):
    page = tmp_path / "site/crazy-tanks/index.html"
    export_folder(site, tmp_path / "site", None, "https://rooms.example/")
    for each in (page, tmp_path / "site/odd-arms/index.html"):
        assert '<meta name="rooms" content="wss://rooms.example/rooms">' in each.read_text("utf-8")
    export_folder(site, tmp_path / "site", None)
    assert 'name="rooms"' not in page.read_text("utf-8")
    with ZipFile(export_zip(site, tmp_path, "crazy-tanks", 'http://rooms.example:81/"x')) as archive:
        assert b'content="ws://rooms.example:81/&quot;x/rooms"' in archive.read("index.html")
    with pytest.raises(PlaybenchError, match="Only crazy-tanks"):
        export_zip(site, tmp_path, "board-breaker", "https://rooms.example")


@pytest.mark.parametrize("path", ["", "/", "/rooms", "/crazy-tanks/?room=BCDFGH", "/odd-arms/"])
def test_a_room_server_may_be_named_by_any_of_its_addresses(path):
    assert socket_of(f"https://rooms.example/games{path}") == "wss://rooms.example/games/rooms"


@pytest.mark.parametrize(
    "address", ["", "rooms.example", "ftp://rooms.example", "https://a:b@c", "http://a:b"]
)
def test_a_wrong_room_server_is_refused(address):
    with pytest.raises(PlaybenchError, match="--rooms takes"):
        socket_of(address)
