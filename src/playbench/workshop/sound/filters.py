"""What a sound passes through: filters and rooms."""

import numpy as np
from scipy import signal

from playbench.workshop.sound.waves import RATE, Sound, after, clock, fade, layer, noise, unit


def lowpass(sound: Sound, hz: float) -> Sound:
    return signal.sosfilt(signal.butter(2, hz, "lowpass", fs=RATE, output="sos"), sound)


def highpass(sound: Sound, hz: float) -> Sound:
    return signal.sosfilt(signal.butter(2, hz, "highpass", fs=RATE, output="sos"), sound)


def hiss(t: Sound, low: float, high: float, seed: int = 0) -> Sound:
    """Noise between two pitches, with a peak of 1."""
    return unit(lowpass(highpass(noise(t, seed), low), high))


def wind(t: Sound, centre: Sound, octaves: float) -> Sound:
    """A band of noise whose centre moves, with a peak of 1 and the same power at any pitch."""
    frames = signal.ShortTimeFFT.from_window("hann", RATE, 512, 384)
    hz = np.maximum(frames.f, 20)[:, None]
    centres = np.interp(frames.t(len(t)), t, centre)
    band = np.exp(-2 * (np.log2(hz / centres) / octaves) ** 2) / np.sqrt(hz)
    return unit(frames.istft(frames.stft(noise(t)) * band, k1=len(t)).real)


def echoes(sound: Sound, life: float, seed: int = 0) -> Sound:
    """What a room gives back, about as loud as what went in. Its highs die first, and it has no boom."""
    t = clock(life)
    dark, bright = hiss(t, 220, 2200, seed), hiss(t, 2200, 7000, seed + 100)
    response = after(0.012, dark * fade(t, life, 0.008) + 0.7 * bright * fade(t, life / 2, 0.004))
    return signal.oaconvolve(sound, 0.5 * response / np.linalg.norm(response))


def in_room(sound: Sound, life: float, wet: float) -> Sound:
    return layer(sound, wet * echoes(layer(sound), life))
