"""Sets how loud a sound is, as an ear would judge it, and keeps its peaks clear of full scale."""

from collections.abc import Callable

import numpy as np
from scipy import ndimage, signal

from playbench.workshop.sound.filters import highpass
from playbench.workshop.sound.waves import RATE, Sound, gain, release, samples

_CEILING = gain(-2.5)  # MP3 decodes a little higher than it was encoded.
_WIDEST_HZ = 1200
_INAUDIBLE = gain(-48)
_K_WEIGHTING = np.array(  # ITU-R BS.1770's shelf and high-pass, at 44.1 kHz.
    [[1.53084, -2.65098, 1.16908, 1, -1.66366, 0.71260], [1, -2, 1, 1, -1.98917, 0.98920]]
)


def _powers(sound: Sound, window: float) -> Sound:
    squared = (signal.sosfilt(_K_WEIGHTING, np.atleast_2d(sound)) ** 2).sum(axis=0)
    return np.asarray(ndimage.uniform_filter1d(squared, samples(window), mode="constant"))


def _lufs(power: float) -> float:
    return float(10 * np.log10(power) - 0.691)


def loudness(sound: Sound) -> float:
    """LUFS over the time that a long sound plays, its rests left out."""
    powers = _powers(sound, 0.4)
    return _lufs(powers[powers > powers.mean() / 10].mean())


def punch(sound: Sound) -> float:
    """LUFS of a short sound's loudest 0.2 s, which is about as long as the ear adds up."""
    return _lufs(_powers(np.pad(sound, samples(0.1)), 0.2).max())


def _limit(sound: Sound) -> Sound:
    """Ducks smoothly around each peak. It looks round the ends, so a loop stays whole."""
    allowed = _CEILING / np.maximum(np.abs(np.atleast_2d(sound)).max(axis=0), _CEILING)
    held = ndimage.minimum_filter1d(allowed, samples(0.01) + 2, mode="wrap")
    return np.asarray(sound * ndimage.uniform_filter1d(held, samples(0.01), mode="wrap"))


def level(sound: Sound, lufs: float, meter: Callable[[Sound], float]) -> Sound:
    for _ in range(3):  # Each pass wins back what the limiter took in the one before.
        sound = _limit(sound * gain(lufs - meter(sound)))
    return sound


def centre_treble(loop: Sound) -> Sound:
    """Keeps the width of the notes themselves. That of their overtones would take a fifth of an MP3."""
    side = (loop[0] - loop[1]) / 2
    kept = 1 / (1 + (np.fft.rfftfreq(len(side), 1 / RATE) / _WIDEST_HZ) ** 8)
    return np.asarray(loop.mean(0) + np.outer([1, -1], np.fft.irfft(np.fft.rfft(side) * kept, len(side))))


def finish_effect(sound: Sound, lufs: float) -> Sound:
    """Drops the rumble that no speaker plays and the tail that no one hears."""
    sound = level(highpass(sound, 35), lufs, punch)
    end = np.flatnonzero(np.abs(sound) > _INAUDIBLE * np.abs(sound).max())[-1]
    return release(sound[:end], 0.02)
