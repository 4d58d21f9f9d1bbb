"""The effects that a player's own power can have. One may sound every few seconds, so each is short."""

from playbench.workshop.sound.drums import burst, thump
from playbench.workshop.sound.filters import in_room, wind
from playbench.workshop.sound.foley import (
    bubble,
    clang,
    crackle,
    flutter,
    glint,
    phrase,
    roar,
    scatter,
    swish,
)
from playbench.workshop.sound.instruments import music_box, toy_piano
from playbench.workshop.sound.voices import cork, motor, raspberry, slide_whistle, swell, through
from playbench.workshop.sound.waves import Sound, after, clock, glide, layer


def power_ice() -> Sound:
    shards = layer(scatter(crackle, 18, 0.2, 2500, 6500, fall=1), 0.7 * scatter(glint, 14, 0.4, 2800, 6500))
    return in_room(
        layer(0.6 * burst(0.05, 2500, 8000), shards, 0.5 * phrase(music_box, "B6+E7", 0.2)), 0.5, 0.3
    )


def power_fire() -> Sound:
    embers = 0.4 * scatter(crackle, 12, 0.4, 1500, 4500)
    return in_room(
        layer(burst(0.05, 700, 5000), 0.35 * thump(0.25, 300, 110, grit=3), roar(0.55, 2600, 700), embers),
        0.4,
        0.2,
    )


def power_lightning() -> Sound:
    t = clock(0.3)
    arc = motor(t, glide(t, 1400, 160, 0.06), 5500) * flutter(t, 45, 0.8) * swell(t, 0.002, 0.7)
    return in_room(layer(0.7 * arc, scatter(crackle, 18, 0.25, 2000, 6500, fall=1)), 0.3, 0.2)


def power_slash() -> Sound:
    return in_room(
        layer(
            0.4 * burst(0.03, 2500, 7000),
            swish(0.2, 1500, 6000, 2500, at=0.25),
            after(0.06, 0.5 * clang(2600, 0.4)),
        ),
        0.3,
        0.2,
    )


def power_wind() -> Sound:
    t = clock(0.55)
    return in_room(wind(t, through(t, 700, 1900, 1200, 700), octaves=0.7) * swell(t, 0.03, 0.7), 0.3, 0.2)


def power_whirlpool() -> Sound:
    t = clock(0.6)
    drain = wind(t, through(t, 1700, 900, 1400, 600), octaves=0.5) * flutter(t, 14, 0.8) * swell(t, 0.02, 0.5)
    return in_room(layer(0.6 * drain, scatter(bubble, 16, 0.55, 450, 1300, fall=1)), 0.3, 0.2)


def power_slime() -> Sound:
    splat = layer(0.6 * burst(0.07, 500, 2500), 0.5 * raspberry(0.18, 260, 150))
    return in_room(layer(splat, after(0.06, scatter(bubble, 6, 0.25, 420, 900, fall=1))), 0.2, 0.15)


def power_shots() -> Sound:
    return in_room(layer(*(after(0.05 * n, cork(750 + 130 * n)) for n in range(5))), 0.25, 0.2)


def power_heal() -> Sound:
    return in_room(layer(phrase(music_box, "E6 G#6 B6", 0.22), 0.4 * phrase(toy_piano, "E5", 0.2)), 0.5, 0.3)


def power_charge() -> Sound:
    return in_room(
        layer(0.5 * slide_whistle(0.28, 600, 900, 1900), after(0.24, scatter(glint, 5, 0.12, 3000, 5500))),
        0.4,
        0.25,
    )


# Each effect with its mix level: the LUFS of its loudest 0.2 s.
EFFECTS = dict.fromkeys(
    (
        power_ice,
        power_fire,
        power_lightning,
        power_slash,
        power_wind,
        power_whirlpool,
        power_slime,
        power_shots,
        power_heal,
        power_charge,
    ),
    -19,
)
