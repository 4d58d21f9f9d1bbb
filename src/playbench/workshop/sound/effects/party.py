"""What two to four heroes do for each other."""

from playbench.workshop.sound.drums import burst, cymbal, thump
from playbench.workshop.sound.filters import in_room
from playbench.workshop.sound.foley import glint, phrase, roar, scatter
from playbench.workshop.sound.instruments import brass, music_box, organ, toy_piano
from playbench.workshop.sound.voices import boing, slide_whistle, winding
from playbench.workshop.sound.waves import Sound, after, layer


def down() -> Sound:
    """The spring runs out, and the tune slows with it."""
    notes = (
        after(at, phrase(music_box, note, 0.3))
        for at, note in ((0, "B5"), (0.16, "G5"), (0.4, "E5"), (0.78, "D#5"))
    )
    return in_room(
        layer(0.7 * winding(10, 1, pace=1.9), *notes, 0.25 * slide_whistle(0.9, 900, 700, 380)), 0.6, 0.25
    )


def wind_up() -> Sound:
    """One turn of the key. The page repeats it, ever higher."""
    return in_room(winding(5, 0.2), 0.15, 0.15)


def wound_up() -> Sound:
    tune = phrase(toy_piano, "G5 B5 D6 G6+B5! - -", 0.5)
    return in_room(
        layer(
            0.8 * boing(520, 0.4), after(0.08, tune), after(0.3, 0.3 * scatter(glint, 12, 0.5, 2600, 6000))
        ),
        0.6,
        0.25,
    )


def joined_nova() -> Sound:
    boom = layer(burst(0.08, 1000, 8000), 0.5 * thump(1.2, 260, 44, grit=3), 0.6 * roar(1.6, 3200, 500))
    chord = layer(phrase(brass, "E4+B4+E5+G#5!", 1), 0.6 * phrase(organ, "E5+G#5+B5", 1), 0.4 * cymbal())
    sparks = layer(
        0.7 * phrase(music_box, "E6 G#6 B6 E7 B6 E7", 0.5), 0.35 * scatter(glint, 40, 1.3, 2200, 7000, fall=2)
    )
    return in_room(layer(boom, after(0.1, 1.4 * chord), after(0.25, sparks)), 1.2, 0.35)


def high_five() -> Sound:
    slap = layer(*(after(0.011 * n, burst(0.07, 900, 4200, seed=n)) for n in range(3)))
    return in_room(layer(slap, after(0.06, 0.6 * phrase(toy_piano, "D6 G6+B6!", 0.2))), 0.5, 0.25)


# Each effect with its mix level: the LUFS of its loudest 0.2 s.
EFFECTS = {down: -15, wind_up: -22, wound_up: -15, joined_nova: -11, high_five: -17}
