"""The parts that effects are layered from."""

from collections.abc import Callable

import numpy as np

from playbench.workshop.sound.drums import burst
from playbench.workshop.sound.filters import hiss, lowpass, wind
from playbench.workshop.sound.notation import tune
from playbench.workshop.sound.song import Instrument
from playbench.workshop.sound.waves import (
    Sound,
    after,
    clock,
    contour,
    drive,
    fade,
    glide,
    layer,
    noise,
    ring,
    sine,
    unit,
)

Grain = Callable[[float], Sound]
"""One small event, at a pitch."""


def phrase(instrument: Instrument, notes: str, seconds: float) -> Sound:
    """A few notes in `notation`, where a bar lasts `seconds`."""
    played = (
        after(note.start * seconds, note.force * instrument(hz, note.length * seconds))
        for note in tune(notes).notes
        for hz in note.pitches
    )
    return unit(layer(*map(layer, played)))


def scatter(grain: Grain, count: int, seconds: float, low: float, high: float, fall: float = 3) -> Sound:
    """Debris between two pitches. The greater `fall` is, the sooner it thins out and fades."""
    chance = np.random.default_rng([count, round(low), round(high)])
    times = chance.random(count) ** (1 + fall / 5)
    pitches = low * (high / low) ** chance.random(count)
    strengths = chance.uniform(0.3, 1, count) * np.exp(-fall * times)
    grains = zip(times, pitches, strengths, strict=True)
    return unit(layer(*(after(at * seconds, strength * grain(hz)) for at, hz, strength in grains)))


def chip(hz: float) -> Sound:
    """Wood, stone or plastic."""
    return layer(
        0.6 * burst(0.014, hz, 3 * hz, seed=round(hz)), ring(hz, 0.05, [(1, 0.6, 1), (2.3, 0.35, 0.6)])
    )


def crackle(hz: float) -> Sound:
    return burst(0.012, hz, 2 * hz, attack=0.0002, seed=round(hz))


def glint(hz: float) -> Sound:
    return ring(hz, 0.3, [(1, 1, 1), (2.76, 0.2, 0.4)])


def bubble(hz: float) -> Sound:
    """Its pitch rises as it nears the surface."""
    t = clock(0.08)
    return sine(t, hz * (1 + 11 * t)) * fade(t, 0.08, 0.002)


def clang(hz: float, life: float) -> Sound:
    """A steel plate."""
    plate = [
        (1, 1, 1),
        (1.47, 0.8, 0.8),
        (2.09, 0.7, 0.7),
        (2.56, 0.5, 0.5),
        (3.71, 0.4, 0.35),
        (5.2, 0.25, 0.2),
    ]
    return unit(ring(hz, life, plate))


def swish(seconds: float, start: float, top: float, end: float, at: float = 0.4) -> Sound:
    """Something that passes by. It is loudest and highest a share `at` of the way through."""
    t, nearest = clock(seconds), seconds * at
    air = wind(t, contour(t, (0, start), (nearest, top), (seconds, end)), octaves=1.1)
    return unit(air * contour(t, (0, 0), (nearest, 1), (seconds, 0)) ** 1.7)


def flutter(t: Sound, hz: float, depth: float) -> Sound:
    """A level that wanders about 1, changing about `hz` times a second."""
    return 1 + depth * unit(lowpass(noise(t, seed=7), hz))


def roar(life: float, start: float, end: float) -> Sound:
    """An explosion's body: torn air that darkens as it dies."""
    t = clock(life)
    air = wind(t, glide(t, start, end, life / 6), octaves=2.6) * flutter(t, 30, 0.7)
    return drive(air * fade(t, life, 0.003), 3.5)


def rumble(life: float) -> Sound:
    t = clock(life)
    return unit(hiss(t, 50, 260) * flutter(t, 9, 0.8) * fade(t, life, 0.08))
