import json

import pytest
from fontTools.ttLib import TTFont

from playbench.paths import checkout

WEB = checkout() / "web"
NAMES = {"en": "English", "ja": "日本語", "ko": "한국어", "zh-Hans": "简体中文"}
WORD_FILES = [
    path
    for game in ("odd-arms", "crazy-tanks")
    for code in NAMES
    if (path := WEB / game / f"words/{code}.js").exists()
]


@pytest.mark.parametrize("words", WORD_FILES, ids=lambda path: f"{path.parts[-3]}-{path.stem}")
def test_the_games_own_fonts_have_every_glyph_of_a_language(site, words):
    game, code = words.parent.parent, words.stem
    shipped = json.loads((site / "sites.json").read_text("utf-8"))[game.name]
    fonts = [name for name in shipped if name.endswith(".woff2") and ("latin" in name or f"/{code}-" in name)]
    glyphs = {chr(point) for name in fonts for point in TTFont(site / name).getBestCmap()}

    sources = [*game.rglob(words.name), *(WEB / "kit").rglob(words.name), *game.glob("ui/*.js")]
    lines = [
        line
        for path in sources
        if (game / "online").exists() or not path.is_relative_to(WEB / "kit/rooms")
        for line in path.read_text("utf-8").splitlines()
        if not line.strip().startswith(("/", "*"))
    ]
    assert set("".join(lines) + NAMES[code]) - glyphs == set()
