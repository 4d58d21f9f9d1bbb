"""Makes a nickname one short line that can be seen, and that cannot turn the text around it."""

import regex

LENGTH = 16
"""In characters as a reader counts them."""
MOST_CODE_POINTS = 10
"""In one such character. The longest emoji have ten, and more is a tower of accents."""

_BLANKS = regex.compile(r"[\s\u115f\u1160\u3164\uffa0\u2800\U0001d159\ufffc]+")
"""Spaces, and the letters and signs that are drawn as one."""
_CONTROLS = regex.compile(r"(?V1)[[\p{Cc}\p{Cf}]--[\u200c\u200d\u180e\U000e0020-\U000e007f]]")
"""Persian, Indic scripts, Mongolian and emoji need the joiners, and some flags need the tags."""
_VISIBLE = regex.compile(r"[^\s\p{M}\p{Cf}\p{Default_Ignorable_Code_Point}]")


def clean_nickname(nickname: str) -> str:
    line = _BLANKS.sub(" ", _CONTROLS.sub("", _BLANKS.sub(" ", nickname)))
    characters = [character[:MOST_CODE_POINTS] for character in regex.findall(r"\X", line)]
    seen = (one if _VISIBLE.search(one) else " " * one.startswith(" ") for one in characters)
    words = " ".join("".join(seen).split())
    return "".join(regex.findall(r"\X", words)[:LENGTH]).rstrip(" \u200c\u200d")
