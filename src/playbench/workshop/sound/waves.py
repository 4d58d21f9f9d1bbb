"""Raw material: time, envelopes, oscillators and noise. Every function is pure, so a build repeats."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

RATE = 44_100
_HIGHEST_HZ = 15_000
_MOST_HARMONICS = 48

Sound = NDArray[np.float64]
"""Samples along the last axis. A stereo sound has two rows."""

Curve = Sound | float
"""A quantity that may change from sample to sample."""


def samples(seconds: float) -> int:
    return round(seconds * RATE)


def clock(seconds: float) -> Sound:
    return np.arange(samples(seconds), dtype=np.float64) / RATE


def gain(decibels: float) -> float:
    return float(10 ** (decibels / 20))


def fade(t: Sound, life: float, attack: float = 0.001) -> Sound:
    """A strike: it rises over `attack`, then falls by 60 dB in `life` seconds."""
    return np.minimum(t / attack, 1) * np.exp(-6.9 * t / life)


def contour(t: Sound, *points: tuple[float, float]) -> Sound:
    """Straight lines through (seconds, value) points."""
    return np.interp(t, [at for at, _ in points], [value for _, value in points])


def glide(t: Sound, start: float, end: float, lag: float) -> Sound:
    """Leaves `start` quickly and settles on `end`, as a struck skin's pitch does."""
    return end + (start - end) * np.exp(-t / lag)


def _phase(t: Sound, hz: Curve) -> Sound:
    return np.asarray(2 * np.pi * np.cumsum(np.broadcast_to(hz, t.shape)) / RATE)


def sine(t: Sound, hz: Curve) -> Sound:
    return np.sin(_phase(t, hz))


def buzz(t: Sound, hz: Curve, cutoff: Curve, resonance: float = 0.8, width: float | None = None) -> Sound:
    """A sawtooth, or a pulse of `width`, behind a low-pass filter. Summed by harmonic, so it cannot alias."""
    phase, wave = _phase(t, hz), np.zeros_like(t)
    for k in range(1, min(int(_HIGHEST_HZ / np.max(hz)), _MOST_HARMONICS) + 1):
        over = k * hz / cutoff
        passed = 1 / np.sqrt((1 - over**2) ** 2 + (over / resonance) ** 2)
        wave += (1 if width is None else np.sin(np.pi * k * width)) / k * passed * np.sin(k * phase)
    return wave


def ring(hz: float, life: float, modes: Iterable[tuple[float, float, float]], attack: float = 0.001) -> Sound:
    """A struck object. Each mode is (pitch, strength, life), relative to the object's own."""
    t = clock(life)
    return layer(
        *(
            strength * sine(t, hz * ratio) * fade(t, life * share, attack)
            for ratio, strength, share in modes
            if hz * ratio < _HIGHEST_HZ
        )
    )


def noise(t: Sound, seed: int = 0) -> Sound:
    """White noise. Its length is part of its seed."""
    return np.random.default_rng([len(t), seed]).standard_normal(len(t))


def drive(sound: Sound, amount: float) -> Sound:
    """Soft saturation. Its overtones let a small speaker suggest a bass that it cannot play."""
    return np.tanh(amount * unit(sound))


def unit(sound: Sound) -> Sound:
    """Scaled to a peak of 1."""
    return sound / float(np.abs(sound).max())


def after(seconds: float, sound: Sound) -> Sound:
    return np.pad(sound, (samples(seconds), 0))


def release(sound: Sound, seconds: float = 0.005) -> Sound:
    """Brings the end down to silence."""
    return sound * np.minimum(np.arange(len(sound))[::-1] / samples(seconds), 1)


def layer(*sounds: Sound) -> Sound:
    """Mono sounds of any lengths, started together. None of them ends in a click."""
    mix = np.zeros(max(map(len, sounds)))
    for sound in sounds:
        mix[: len(sound)] += release(sound)
    return mix
