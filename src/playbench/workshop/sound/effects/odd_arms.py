"""Plastic, springs and bells. Whatever has a pitch is in the music's key, E minor or G major."""

from playbench.workshop.sound.drums import burst, cymbal, ratchet, snare, thump, wood_block
from playbench.workshop.sound.filters import in_room
from playbench.workshop.sound.foley import chip, clang, glint, phrase, roar, rumble, scatter, swish
from playbench.workshop.sound.instruments import brass, music_box, slap_bass, toy_piano, whistle
from playbench.workshop.sound.notation import pitch
from playbench.workshop.sound.waves import (
    Sound,
    after,
    buzz,
    clock,
    contour,
    fade,
    glide,
    layer,
    ring,
    sine,
    unit,
)


def hit() -> Sound:
    shell = ring(620, 0.07, [(1, 1, 1), (1.83, 0.4, 0.6)])
    return in_room(
        layer(0.4 * burst(0.015, 900, 3200), 0.55 * thump(0.09, 640, 310), 0.6 * shell), 0.12, 0.15
    )


def crit() -> Sound:
    ping = clang(pitch("E6"), 0.28)
    return in_room(
        layer(0.8 * burst(0.03, 1500, 6500), thump(0.13, 820, 240, grit=2.5), 0.6 * ping), 0.25, 0.2
    )


def pop() -> Sound:
    t = clock(0.12)
    cork = sine(t, glide(t, 330, 980, 0.022)) * fade(t, 0.13, 0.003)
    bits = after(0.025, 0.12 * scatter(chip, 5, 0.05, 1100, 2300))
    return in_room(layer(0.3 * burst(0.012, 700, 3500), cork, bits), 0.15, 0.15)


def pickup() -> Sound:
    drop = [(1, 1, 1), (2, 0.12, 0.5)]
    grace, note = ring(pitch("B5"), 0.07, drop, 0.002), ring(pitch("E6"), 0.18, drop, 0.003)
    return in_room(layer(0.06 * burst(0.01, 2500, 6000), 0.6 * grace, after(0.03, note)), 0.18, 0.15)


def level_up() -> Sound:
    run = phrase(toy_piano, "G5 B5 D6 G6! - - - -", 0.56)
    chord = phrase(brass, ". . . G4+B4+D5+G5 - - - -", 0.56)
    return in_room(layer(run, 0.7 * chord, after(0.22, 0.25 * scatter(glint, 12, 0.6, 2400, 5200))), 0.8, 0.3)


def select() -> Sound:
    return in_room(layer(0.5 * wood_block(pitch("E5")), phrase(toy_piano, "B5 E6!", 0.11)), 0.3, 0.2)


def dash() -> Sound:
    t = clock(0.2)
    zip_ = sine(t, glide(t, 320, 1250, 0.09)) * fade(t, 0.3, 0.02) * contour(t, (0.1, 1), (0.2, 0))
    return layer(0.3 * burst(0.025, 500, 3000), 0.3 * zip_, swish(0.3, 700, 2800, 1100, at=0.2))


def nova() -> Sound:
    t = clock(0.9)
    dive = unit(buzz(t, glide(t, 1100, pitch("E2"), 0.09), glide(t, 6000, 600, 0.22), 2.5) * fade(t, 1.3))
    dive *= contour(t, (0.5, 1), (0.9, 0))
    body = layer(0.8 * thump(1.1, 230, 48, grit=3), 1.4 * dive, 0.5 * roar(1.5, 2600, 450))
    halo = layer(
        0.8 * phrase(music_box, "E5+B5 E6 G6 B6", 0.24), 0.3 * scatter(glint, 26, 1.1, 2000, 6000, fall=2)
    )
    return in_room(layer(burst(0.06, 1200, 8000), body, after(0.12, halo)), 1.2, 0.35)


def warning() -> Sound:
    """A tritone: the one sound that is meant to clash with the music."""
    bell = phrase(lambda hz, _held: clang(hz, 0.12), "Bb5 E5 Bb5 E5", 0.48)
    return in_room(layer(0.35 * bell, phrase(whistle, "Bb5 - . E5 - . Bb5 - . E5 - .", 0.48)), 0.3, 0.2)


def blast() -> Sound:
    body = layer(0.9 * thump(0.5, 210, 55, grit=3), roar(0.65, 2000, 380))
    bits = after(0.1, 0.3 * scatter(chip, 14, 0.5, 700, 2800))
    return in_room(layer(0.8 * burst(0.04, 900, 6000), body, bits, 0.25 * rumble(0.8)), 0.5, 0.25)


def surge() -> Sound:
    """Many keys are wound at once, and a horn calls the charge."""
    keys = layer(*(after(0.36 * (n / 11) ** 0.7, (0.3 + n / 22) * ratchet()) for n in range(11)))
    horn = phrase(brass, "E3+E4+B4 . E3+E4+B4 G3+G4+D5! - - - -", 0.8)
    march = layer(thump(0.3, 200, 70, grit=2.5), after(0.3, thump(0.5, 200, 60, grit=2.5)))
    return in_room(layer(0.6 * keys, after(0.2, layer(horn, 0.3 * march))), 0.8, 0.35)


def frenzy() -> Sound:
    run = phrase(whistle, "E5 G5 A5 B5 D6 E6! - - - -", 0.5)
    stab = layer(phrase(brass, "E4+B4+E5+G5", 0.4), 0.5 * snare(), 0.3 * cymbal())
    return in_room(layer(0.5 * swish(0.32, 500, 4500, 3000, at=0.8), 0.7 * run, after(0.25, stab)), 0.6, 0.3)


def hurt() -> Sound:
    """A rubber toy is trodden on."""
    t = clock(0.3)
    squeal = contour(t, (0, 640), (0.035, 820), (0.3, 260)) * (1 + 0.05 * sine(t, 34))
    squeak = unit(buzz(t, squeal, glide(t, 3000, 900, 0.12), 2.5, width=0.3) * fade(t, 0.9, 0.008))
    body = layer(0.5 * thump(0.2, 300, 85, grit=3), squeak * contour(t, (0.2, 1), (0.3, 0)))
    return in_room(layer(0.7 * burst(0.05, 500, 3500), body), 0.25, 0.2)


def win() -> Sound:
    melody = "E5 . E5 G5 . A5 B5 . | C6 . . D6 . . . . | E6! - - - - - - -"
    chords = "E4+G4+B4 . . E4+G4+B4 . . . . | E4+G4+C5 - . F#4+A4+D5 - - . . | G#4+B4+E5! - - - - - - -"
    band = layer(
        phrase(toy_piano, melody, 0.8),
        0.9 * phrase(brass, chords, 0.8),
        0.4 * phrase(slap_bass, "E2 - . E2 . . D2 . | C2 - . D2 - - . . | E2! - - - - - - -", 0.8),
    )
    confetti = layer(0.3 * cymbal(), 0.2 * scatter(glint, 20, 1, 2400, 6000))
    return in_room(layer(0.4 * snare(), band, after(1.6, confetti)), 1, 0.3)


def loss() -> Sound:
    """The spring runs down, and the toy falls over."""
    steps = [(0, "B5"), (0.17, "A5"), (0.38, "G5"), (0.66, "F#5"), (1.05, "E5")]
    slowing = layer(*(after(at, layer(0.3 * ratchet(), toy_piano(pitch(name), 0.2))) for at, name in steps))
    t = clock(0.9)
    sag = buzz(t, contour(t, (0.25, pitch("E3")), (0.9, pitch("B2"))), glide(t, 1600, 350, 0.35), 2.5)
    sigh = unit(sag * contour(t, (0, 0), (0.04, 1), (0.9, 0)))
    topple = layer(thump(0.2, 260, 100), 0.6 * scatter(chip, 6, 0.3, 500, 1500))
    return in_room(layer(unit(slowing), after(1.05, 0.6 * sigh), after(1.8, 0.5 * topple)), 0.8, 0.3)


# Each effect with its mix level: the LUFS of its loudest 0.2 s.
EFFECTS = {
    hit: -29,
    crit: -23,
    pop: -26,
    pickup: -28,
    level_up: -15,
    select: -21,
    dash: -21,
    nova: -11,
    warning: -18,
    blast: -14,
    surge: -15,
    frenzy: -15,
    hurt: -15,
    win: -13,
    loss: -15,
}
