"""Every sound that the workshop makes, and how it becomes an MP3."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from importlib import import_module
from io import BytesIO

import soundfile

from playbench.workshop.sound.mastering import finish_effect
from playbench.workshop.sound.waves import RATE, Sound

# The modules behind each folder. The page fetches a mode's folder only when that mode is chosen.
_SOURCES = {
    "odd-arms": "scores.odd_arms effects.odd_arms",
    "odd-arms/night": "scores.night_shift effects.night.enemies effects.night.bosses "
    "effects.night.evolutions effects.night.desk",
    "odd-arms/party": "effects.party",
    "odd-arms/powers": "effects.powers",
    "crazy-tanks": "scores.crazy_tanks effects.crazy_tanks",
    "crazy-tanks/high-tide": "effects.high_tide",
    "crazy-tanks/trick-shots": "effects.trick_shots",
    "board-breaker": "effects.board_breaker",
}
# LAME's variable-rate quality, from 0 (best) to 1. Music comes to about 75 kbit/s.
# With any more compression, LAME would cut its treble.
_EFFECT_COMPRESSION = 0.7
_MUSIC_COMPRESSION = 0.79


@dataclass(frozen=True)
class Recipe:
    home: str  # The folder of its game, or of its mode.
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


def _effect(home: str, make: Callable[[], Sound], lufs: float) -> Recipe:
    name = make.__name__.replace("_", "-")
    return Recipe(home, name, make.__module__, lambda: finish_effect(make(), lufs), _EFFECT_COMPRESSION)


def recipes() -> Iterator[Recipe]:
    for home, sources in _SOURCES.items():
        for source in sources.split():
            module = import_module(f"{__package__}.{source}")
            if source.startswith("scores."):
                yield Recipe(home, "music", module.__name__, module.SONG.render, _MUSIC_COMPRESSION)
            else:
                yield from (_effect(home, make, lufs) for make, lufs in module.EFFECTS.items())
