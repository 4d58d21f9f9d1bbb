"""Wood, and the rewards for breaking it."""

from playbench.workshop.sound.drums import burst, thump
from playbench.workshop.sound.filters import in_room, wind
from playbench.workshop.sound.foley import chip, clang, crackle, glint, phrase, roar, scatter, swish
from playbench.workshop.sound.instruments import music_box, toy_piano
from playbench.workshop.sound.waves import (
    Sound,
    after,
    clock,
    contour,
    drive,
    layer,
    release,
    ring,
    sine,
    unit,
)

_PLANK = [(1, 1, 1), (1.58, 0.9, 0.8), (2.76, 0.9, 0.6), (4.1, 0.6, 0.45), (5.4, 0.45, 0.3), (8.9, 0.25, 0.2)]
_WIND_UP = 0.53


def wind_up() -> Sound:
    """A grip creaks, faster and higher, as the arm draws back."""
    t = clock(_WIND_UP)
    swell = contour(t, (0, 0.2), (0.46, 1), (_WIND_UP, 0))
    slips = (after(0.46 * (n / 24) ** 0.7, (0.4 + n / 40) * chip(420 * 1.035**n)) for n in range(24))
    strain = 0.22 * sine(t, contour(t, (0, 170), (_WIND_UP, 420)))
    air = 0.5 * wind(t, contour(t, (0, 350), (_WIND_UP, 1500)), octaves=1.2)
    return layer(0.3 * burst(0.04, 400, 2200), 0.7 * unit(layer(*slips)), release((strain + air) * swell))


def whoosh() -> Sound:
    edge, bulk = swish(0.2, 1500, 3600, 1800, at=0.35), swish(0.26, 380, 1150, 320, at=0.3)
    return in_room(layer(0.3 * edge, bulk), 0.2, 0.15)


def thwack() -> Sound:
    crack = layer(burst(0.03, 1400, 8000), 0.6 * roar(0.17, 2200, 900))
    body = layer(0.6 * thump(0.32, 260, 66, grit=3), drive(ring(370, 0.3, _PLANK), 4))
    return in_room(layer(crack, body, after(0.03, 0.22 * scatter(chip, 6, 0.16, 900, 2600))), 0.4, 0.3)


def splinter() -> Sound:
    snap = layer(burst(0.05, 1500, 9000), 0.7 * drive(ring(520, 0.16, _PLANK), 3), 0.4 * thump(0.22, 240, 75))
    tearing = layer(scatter(crackle, 60, 0.26, 800, 4800, fall=1.6), 0.4 * roar(0.3, 3000, 1100))
    pieces = scatter(lambda hz: ring(hz, 0.11, _PLANK), 11, 0.5, 380, 1150, fall=2)
    return in_room(layer(snap, after(0.012, tearing), after(0.24, 0.45 * pieces)), 0.4, 0.25)


def purchase() -> Sound:
    drawer = layer(chip(900), 0.6 * thump(0.09, 320, 150), after(0.045, chip(1400)))
    coins = scatter(lambda hz: clang(hz, 0.12), 9, 0.32, 2300, 3800)
    bell = phrase(toy_piano, "G5 C6+E6+G6!", 0.16)
    return in_room(layer(0.5 * drawer, after(0.05, bell), after(0.14, 0.25 * coins)), 0.5, 0.25)


def diamond() -> Sound:
    chime = phrase(music_box, "E6 G6 C7!", 0.15)
    sparkle = after(0.1, 0.18 * scatter(glint, 7, 0.35, 3500, 6500))
    return in_room(layer(0.2 * burst(0.01, 4000, 9000), chime, sparkle), 0.6, 0.3)


# Each effect with its mix level: the LUFS of its loudest 0.2 s.
EFFECTS = {wind_up: -23, whoosh: -19, thwack: -13, splinter: -13.5, purchase: -17, diamond: -19}
