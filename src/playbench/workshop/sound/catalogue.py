"""Every sound that the workshop makes, and how it becomes an MP3."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from importlib import import_module
from io import BytesIO

import soundfile

from playbench.workshop.sound.mastering import finish_effect
from playbench.workshop.sound.waves import RATE, Sound

_HAS_MUSIC = {"odd-arms": True, "crazy-tanks": True, "board-breaker": False}
# LAME's variable-rate quality, from 0 (best) to 1. Music comes to about 95 kbit/s.
_EFFECT_COMPRESSION = 0.5
_MUSIC_COMPRESSION = 0.79


@dataclass(frozen=True)
class Recipe:
    game: str
    name: str
    module: str
    render: Callable[[], Sound]
    compression: float

    def mp3(self) -> bytes:
        """Its header states the encoder's padding, so a decoder returns the exact length and loops close."""
        file = BytesIO()
        soundfile.write(
            file,
            self.render().T,
            RATE,
            format="MP3",
            bitrate_mode="VARIABLE",
            compression_level=self.compression,
        )
        return file.getvalue()


def _effect(game: str, make: Callable[[], Sound], lufs: float) -> Recipe:
    name = make.__name__.replace("_", "-")
    return Recipe(game, name, make.__module__, lambda: finish_effect(make(), lufs), _EFFECT_COMPRESSION)


def recipes() -> Iterator[Recipe]:
    for game, has_music in _HAS_MUSIC.items():
        stem = game.replace("-", "_")
        if has_music:
            score = import_module(f"{__package__}.scores.{stem}")
            yield Recipe(game, "music", score.__name__, score.SONG.render, _MUSIC_COMPRESSION)
        for make, lufs in import_module(f"{__package__}.effects.{stem}").EFFECTS.items():
            yield _effect(game, make, lufs)
