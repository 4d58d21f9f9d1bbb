import json
import re
from html import unescape
from zipfile import ZipFile

import pytest
from PIL import Image

from playbench.games import GAMES
from playbench.paths import checkout
from playbench.site.export import export_folder, export_zip

TITLES = {"odd-arms": "ODD ARMS", "crazy-tanks": "Crazy Tanks", "board-breaker": "Розбивач Дошок"}


@pytest.mark.parametrize("game", GAMES)
def test_a_one_game_zip_is_what_portals_take(site, tmp_path, game):
    with ZipFile(export_zip(site, tmp_path, game)) as archive:
        files = {name: archive.read(name) for name in archive.namelist()}
    page = files["index.html"].decode()
    assert TITLES[game] in json.loads(files["app.webmanifest"])["name"]
    assert "all-games" not in page
    assert "lab/" not in page
    assert not [name for name in files if re.search(r"\blab\b|sandbox|jetbrains", name)]
    for address in re.findall(r'(?:src|href)="(?!https:)([^"]+)"', page):
        assert address.removeprefix("./") in files

    shipped = set(files.values())
    for other in GAMES:
        media = [
            path for path in checkout().glob(f"assets/*/{other}/**/*") if path.suffix in (".glb", ".mp3")
        ]
        assert {path.read_bytes() in shipped for path in media} == {other == game}
        assert any(other in name for name in files) == (other == game)
    assert any(b"WebGLRenderer" in content for content in shipped) == (game != "board-breaker")


@pytest.mark.parametrize("game", [None, *GAMES])
def test_every_zip_has_under_600_files_and_can_have_no_link_out(site, tmp_path, game):
    with ZipFile(export_zip(site, tmp_path, game, links=False)) as archive:
        names = archive.namelist()
        code = {name: archive.read(name).decode() for name in names if name.endswith((".html", ".js"))}
    assert len(names) < 600
    assert [
        name for name, text in code.items() if re.search(r'href[=:] ?["`]https?:|tripo3d\.|//x\.com', text)
    ] == []
    assert any("Deniffer" in text for text in code.values()) == (game in (None, "odd-arms"))


@pytest.mark.parametrize("address", ["", "https://example.org/toys&games"])
def test_every_page_has_a_link_preview_with_a_picture_of_its_own(site, tmp_path, address):
    export_folder(site, tmp_path, None, address=address)
    pictures = set()
    for folder in ("", *(f"{game}/" for game in GAMES)):
        page = (tmp_path / folder / "index.html").read_text("utf-8")
        told = dict(re.findall(r'property="og:(\w+)" content="(.+?)"', page))
        assert TITLES.get(folder[:-1], "Playbench") in told["title"]
        assert unescape(told["image"]) == (address and f"{address}/{folder}") + "preview.jpg"
        with Image.open(tmp_path / folder / "preview.jpg") as picture:
            assert picture.size == (1200, 630)
            pictures.add(picture.tobytes())
        # A host would send the twin, which has no address.
        assert not list((tmp_path / folder).glob("index.html.*"))
    assert len(pictures) == 4


def test_the_whole_site_has_every_page_its_twins_and_its_licences(site, tmp_path):
    export_zip(site, tmp_path, "board-breaker")
    export_folder(site, tmp_path, None)
    for folder in ("", *GAMES):
        page = (tmp_path / folder / "index.html").read_text("utf-8")
        for tag in (
            "<title>",
            'name="description"',
            'rel="icon"',
            'rel="apple-touch-icon"',
            'rel="manifest"',
        ):
            assert tag in page
    assert sorted(path.suffix for path in tmp_path.glob("runtime/*/pyodide.asm.wasm*")) == [
        ".br",
        ".gz",
        ".wasm",
    ]
    licences = (tmp_path / "licences.txt").read_text("utf-8")
    for name in ("three.js", "Mozilla Public License", "Python Software Foundation", "SIL OPEN FONT LICENSE"):
        assert name in licences
    assert "the Playbench authors" in licences
    # Few hosts compress a zip.
    assert next(tmp_path.glob("runtime/*/stdlib.wasm.gz")).stat().st_size < 400_000
    assert not list(tmp_path.glob("*/**/*.zip"))
    assert (tmp_path / "board-breaker.zip").exists()
    assert not (tmp_path / "alone").exists()
