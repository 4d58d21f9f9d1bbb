"""Percussion. Tuned drums are instruments; the rest become one through `unpitched`."""

from collections.abc import Callable

from playbench.workshop.sound.filters import highpass, hiss
from playbench.workshop.sound.waves import Sound, after, clock, drive, fade, glide, layer, ring, sine, unit


def unpitched(drum: Callable[[], Sound]) -> Callable[[float, float], Sound]:
    return lambda _hz, _held: drum()


def burst(life: float, low: float, high: float, attack: float = 0.0005, seed: int = 0) -> Sound:
    """A puff of noise: the transient of nearly everything."""
    t = clock(life)
    return unit(hiss(t, low, high, seed) * fade(t, life, attack))


def thump(life: float, start: float, end: float, grit: float = 1.5) -> Sound:
    """A skin whose pitch drops from `start` to `end`."""
    t = clock(life)
    return drive(sine(t, glide(t, start, end, life / 12)) * fade(t, life), grit)


def kick() -> Sound:
    return layer(0.3 * burst(0.02, 1200, 5000), thump(0.28, 190, 54, grit=1.8))


def snare() -> Sound:
    return layer(0.6 * thump(0.13, 330, 190), burst(0.24, 1100, 8000))


def clap() -> Sound:
    hands = (after(0.009 * n, burst(0.03, 900, 3000, seed=n)) for n in range(3))
    return layer(*hands, after(0.026, burst(0.2, 900, 3600)))


def hat() -> Sound:
    return burst(0.07, 7000, 12_000)


def open_hat() -> Sound:
    return burst(0.36, 6500, 11_000, attack=0.004)


def shaker() -> Sound:
    return burst(0.11, 4800, 9500, attack=0.014)


def cymbal() -> Sound:
    shimmer = ring(431, 1.6, [(k**1.37, 1, 1 - k / 20) for k in range(3, 13)])
    return layer(burst(2.2, 3800, 10_000, attack=0.003), 0.25 * unit(highpass(shimmer, 3000)))


def ratchet() -> Sound:
    """One tooth of a winding key."""
    pawl = ring(2300, 0.035, [(1, 0.6, 1), (1.62, 0.5, 0.7), (0.43, 0.4, 0.8)], attack=0.0003)
    return layer(burst(0.01, 2000, 8000), pawl, after(0.011, 0.35 * pawl))


def wood_block(hz: float, _held: float = 0) -> Sound:
    return layer(
        0.3 * burst(0.012, 1500, 6000), ring(hz, 0.11, [(1, 1, 1), (2.57, 0.35, 0.5), (4.2, 0.15, 0.3)])
    )


def cowbell(hz: float, _held: float) -> Sound:
    return ring(hz, 0.3, [(1, 1, 1), (1.5, 0.8, 0.7), (3, 0.3, 0.4), (4.45, 0.25, 0.3), (5.9, 0.12, 0.2)])


def tom(hz: float, _held: float) -> Sound:
    return layer(0.4 * burst(0.04, 700, 4500), thump(0.36, hz * 1.5, hz))


def conga(hz: float, _held: float) -> Sound:
    rim = ring(hz, 0.12, [(1.59, 0.35, 1), (2.3, 0.22, 0.7), (2.9, 0.12, 0.5)])
    return layer(0.35 * burst(0.025, 800, 4000), thump(0.26, hz * 1.2, hz, grit=1), rim)
