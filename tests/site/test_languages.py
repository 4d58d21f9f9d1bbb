"""A game's words lie in several folders. These name the ones that a language has not reached."""

import re

import pytest

from tests.page_source import WEB

SPOKEN = [
    (game, file.stem)
    for game in ("odd-arms", "crazy-tanks")
    for file in sorted((WEB / game / "words").glob("*.js"))
    if file.stem not in ("en", "languages")
]
each_language = pytest.mark.parametrize(("game", "code"), SPOKEN)
CHECKED_BY_TSC = '@type {typeof import("./en.js").default}'


def sources(game, pattern):
    return [file for folder in (game, "kit") for file in sorted((WEB / folder).rglob(pattern))]


@each_language
def test_each_english_file_has_a_twin_whose_keys_tsc_checks(game, code):
    twins = [english.with_stem(code) for english in sources(game, "en.js")]
    lacking = [
        f"{twin} lacks {CHECKED_BY_TSC}" if twin.exists() else f"{twin} is missing"
        for twin in twins
        if not twin.exists() or CHECKED_BY_TSC not in twin.read_text("utf-8")
    ]
    assert not lacking, "\n".join(lacking)


@each_language
def test_a_language_is_named_and_imported_wherever_english_is(game, code):
    assert re.search(rf'\b{code}"?:', (WEB / "kit/words/names.js").read_text("utf-8"))
    lacking = []
    for file in sources(game, "*.js"):
        if file.stem in {spoken for _, spoken in SPOKEN}:
            continue
        importer = file.with_stem(code) if file.stem == "en" else file
        for folder in re.findall(r'from "(\S+)/en\.js"', file.read_text("utf-8")):
            if not importer.exists() or f'"{folder}/{code}.js"' not in importer.read_text("utf-8"):
                lacking.append(f"{importer} lacks {folder}/{code}.js")
    assert not lacking, "\n".join(lacking)
