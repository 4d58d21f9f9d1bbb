"""Wound Up: toy funk in E minor. The key turns, the band runs, the spring runs down, the key turns again."""

from playbench.workshop.sound import drums, instruments
from playbench.workshop.sound.drums import unpitched
from playbench.workshop.sound.notation import Changes, rest, rhythm, tune
from playbench.workshop.sound.song import Player, Song

piano = Player(instruments.toy_piano, 0, pan=0.15, room=0.35)
lead = Player(instruments.whistle, -1, pan=-0.1, room=0.35)
box = Player(instruments.music_box, -6, pan=0.5, room=0.6)
horns = Player(instruments.brass, -4, pan=0.35, room=0.35)
clav = Player(instruments.clavinet, -4.5, pan=-0.6)
organ = Player(instruments.organ, -9, pan=-0.35, room=0.5)
bass = Player(instruments.slap_bass, -0.5, room=0.02)
kick = Player(unpitched(drums.kick), -3, room=0.03)
snare = Player(unpitched(drums.snare), -5, room=0.3)
clap = Player(unpitched(drums.clap), -9, pan=-0.25, room=0.5)
hat = Player(unpitched(drums.hat), -14, pan=0.4, room=0.1)
open_hat = Player(unpitched(drums.open_hat), -14, pan=0.4)
cymbal = Player(unpitched(drums.cymbal), -11, pan=-0.4)
toms = Player(drums.tom, -4, pan=-0.2, room=0.3)
tick_tock = Player(drums.wood_block, -11, pan=-0.55, room=0.4)
key = Player(unpitched(drums.ratchet), -7, pan=0.3, room=0.3)

VOICINGS = {
    "Em7": "G3 B3 D4 E4",
    "A7": "G3 A3 C#4 E4",
    "C7": "G3 Bb3 C4 E4",
    "B7": "F#3 A3 B3 D#4",
    "Cmaj7": "G3 B3 C4 E4",
    "D7": "F#3 A3 C4 D4",
    "Bm7": "F#3 A3 B3 D4",
    "Am7": "G3 A3 C4 E4",
    "Gmaj7": "F#3 G3 B3 D4",
}
VAMP = Changes("Em7 Em7 A7 A7", VOICINGS)
VERSE = Changes("Em7 Em7 A7 A7 Em7 Em7 C7 B7", VOICINGS)
LAST_VERSE = Changes("Em7 Em7 A7 A7 Em7 Em7 C7", VOICINGS)
CHORUS = Changes("Cmaj7 D7 Bm7 Em7 Am7 D7 Gmaj7 B7", VOICINGS)
CLOCKWORK = Changes("Em7 Cmaj7 Am7 B7 Em7 Cmaj7 Am7 B7", VOICINGS)

HOOK = tune("""
    E5! .  .   E5  .  .   G5  .   A5  .  Bb5 B5!  .  .  .   .  |
    D6! .  B5  .   .  A5  .   G5  -   -  E5  -    .  .  .   .  |
    E5! .  .   E5  .  .   G5  .   A5  .  C6  C#6! .  .  .   .  |
    E6! .  C#6 .   .  B5  .   A5  -   -  G5  -    .  .  .   .  |
    E5! .  .   E5  .  .   G5  .   A5  .  Bb5 B5!  .  .  .   .  |
    D6! .  B5  .   .  D6  .   E6! -   -  -   -    .  .  .   .  |
    E6! .  .   D6  .  .   Bb5 .   G5  -  .   .    A5 .  Bb5 .
""")
TURNAROUND = tune("B5! . . A5 . . F#5 . D#5 - . . B4 . D#5 .")
SOARING = tune("""
    G5!  - - -   - - E5  .  G5  - A5 -  B5! - -  - |
    A5!  - - -   - - F#5 .  D5  - -  -  .   . .  . |
    F#5! - - -   - - D5  .  F#5 - G5 -  A5! - -  - |
    G5!  - - F#5 - - E5  -  -   - -  -  .   . .  . |
    E5!  - - -   - - C5  .  E5  - G5 -  C6! - -  - |
    B5!  - - A5  - - F#5 -  -   - A5 -  D6! - -  - |
    B5!  - - -   - - -   -  .   . G5 .  A5  . B5 . |
    D#6! - - B5  - - A5  -  -   - F#5 - .   . .  .
""")

RIFF_E = tune("""
    E2! - . E2  . .   E3! . .  E2? G2 . A2 .  Bb2 B2 |
    E2! - . E2  . .   D3  E3! . .  B2 . A2 G2 .   E2?
""")
RIFF_A = tune("""
    A1! - . A1  . .   A2! . .  A1? C#2 . E2 . F#2 G2 |
    A1! - . A1  . .   G2  A2! . .  E2  . D2 - D#2 -
""")
VERSE_BASS = RIFF_E + RIFF_A + RIFF_E + tune("C2! - . C2 . . C3! . . C2? E2 . G2 . Bb2 .")

CHOP = "..X. .ox. .oX. o.x. | ..X. .ox. oX.o x-.."
BOOM = rhythm("X..x ..x. ..X. .... | X..x ...x ..X. ..o.")
BACKBEAT = rhythm(".... X..o .o.. X... | .... X..o .o.. X..o")
HATS = rhythm("X.xo X.xo X.xo X.xo | X.xo X.xo X.xo Xo..")
LIFT = rhythm(". | .... .... .... ..x.")
CLAPS = rhythm(".x.x")
CRASH = rhythm("X")
SNARE_FILL = rhythm(".... X..o .o.. X... | .... X..o xoxx ....")
TOM_FILL = tune(". . . . . . . . . . . . B3! G3 E3! B2")
STOP = "X..X ..X. .... ...."

GROOVE = {
    bass: RIFF_E + RIFF_A,
    clav: VAMP.comp(CHOP),
    horns: rest(1) + tune(". . . . . . . . . . . G4+B4+D5 . . G4+B4+E5! .") + rest(2),
    piano: rest(3) + tune(". . . . . . . . . . A4 . B4 . D5 ."),
    tick_tock: tune("B5 E5 B5 E5") * 4,
    kick: BOOM * 2,
    snare: BACKBEAT + rhythm(".... X..o .o.. X... | .... X..o .o.x XoxX"),
    hat: HATS * 2,
    open_hat: LIFT * 2,
    cymbal: CRASH + rest(3),
}
THEME = {
    piano: HOOK + TURNAROUND,
    bass: VERSE_BASS + tune("B1! - . B1 . . B2! . A2 . F#2 . D#2 . B1 ."),
    clav: VERSE.comp(CHOP),
    kick: BOOM * 4,
    snare: BACKBEAT * 3 + SNARE_FILL,
    toms: rest(7) + TOM_FILL,
    hat: HATS * 4,
    open_hat: LIFT * 4,
    key: (rest(3) + rhythm("...... ...... ...... oxxxxX")) + rest(4),
}
FLIGHT = {
    lead: SOARING,
    organ: CHORUS.comp("x--- --x- ---- x--."),
    box: CHORUS.arpeggio("1.3. 4.23 .1.3 4.2.").octave(2),
    bass: tune("""
        C2! - C3 . C2 . C3 C2? C2! - C3 . G2  . C2  . | D2! - D3 . D2 . D3 D2? D2! - D3 . A2  . C2  . |
        B1! - B2 . B1 . B2 B1? B1! - B2 . F#2 . D2  . | E2! - E3 . E2 . E3 E2? E2! - D3 . B2  . G2  . |
        A1! - A2 . A1 . A2 A1? A1! - A2 . E2  . C2  . | D2! - D3 . D2 . D3 D2? D2! - C3 . A2  . F#2 . |
        G2! - G3 . G2 . G3 G2? G2! - D3 . D2  . C2  . | B1! - -  B1 - - B2! -  -   - A2 . F#2 . D#2 .
    """),
    kick: rhythm("XxXx") * 8,
    snare: rhythm(".X.X") * 6 + SNARE_FILL,
    toms: rest(7) + TOM_FILL,
    clap: CLAPS * 8,
    hat: rhythm("xo.o xo.o xo.o xo.o") * 8,
    open_hat: rhythm(".x.x .x.x") * 7 + rest(1),
    cymbal: (CRASH + rest(3)) * 2,
}
RUNNING_DOWN = {
    box: CLOCKWORK.arpeggio("1324 1324").octave(1),
    piano: tune("""
        E5! . . E5 . . G5 . A5 . . B5 . . . . | . | E5! . . E5 . . G5 . A5 . . C6 . . . . | . |
        E5! . . E5 . . G5 . A5 . . B5 . . . . | . | E5! . . E5 . . G5 . A5 . . C6 . . . . | .
    """),
    horns: tune("""
        . | . . E4+G4 . G4+B4 . . E4+G4 . . C4+E4 - - . . . |
        . | . . D#4+F#4 . F#4+A4 . . D#4+F#4 . . B3+D#4 - - . . . |
        . | . . E4+G4 . G4+B4 . . G4+C5 . . B4+E5 - - . . . |
        . | F#4+B4 . . F#4+B4 . . A4+D#5 . B4+F#5! - - - - - . .
    """),
    bass: tune("""
        E2 - - . . . . E2? | C2 - - . . . . C2? | A1 - - . . . . A1? | B1 - - . . B1 D2 D#2 |
        E2! . E2 E3 . E2 E3 . | C2! . C2 C3 . C2 C3 . | A1! . A1 A2 . A1 A2 . | B1! B1 B2 B1 B2 A2 F#2 D#2
    """),
    tick_tock: tune("B5! E5 B5 E5 B5! E5 B5 E5") * 8,
    key: rhythm(". | .... .... .... oxxX") * 4,
    kick: rhythm("x.o.") * 4 + rhythm("XxXx") * 4,
    clap: rest(4) + CLAPS * 4,
    hat: rest(4) + HATS * 2,
    snare: rest(6) + rhythm("o.o. o.o. o.o. x.x. | xoxo xoxo xxxx XxXX"),
    cymbal: CRASH + rest(7),
}
ENDING = tune("B5! . . A5! . . B5! . . . . . . . . .")
FULL_TILT = {
    piano: HOOK + ENDING,
    lead: (HOOK + ENDING).octave(-1),
    horns: LAST_VERSE.comp(".... .... .... .xX.").octave(1) + Changes("B7", VOICINGS).comp(STOP).octave(1),
    bass: VERSE_BASS + tune("B1! - . B1! - . B1! - . . . . . . . ."),
    clav: VAMP.comp(CHOP) + Changes("Em7 Em7 C7 B7", VOICINGS).comp(f"{CHOP} | ..X. .ox. .oX. o.x. | {STOP}"),
    kick: BOOM * 3 + rhythm(f"X..x ..x. ..X. .... | {STOP}"),
    snare: BACKBEAT * 3 + rhythm(f".... X..o .o.. Xoxx | {STOP}"),
    clap: CLAPS * 7 + rest(1),
    hat: HATS * 3 + rhythm("X.xo X.xo X.xo X.xo | ."),
    open_hat: LIFT * 3 + rest(2),
    cymbal: CRASH + rest(3) + CRASH + rest(2) + rhythm(".... ..x. .... ...."),
    # The band stops and the key winds it up again, so a browser's pause at the seam falls in a rest.
    key: rest(7) + rhythm("........ ........ xoxoxxX. xxxX...."),
}

SONG = Song(tempo=120, swing=0.14, room=1.1, sections=[GROOVE, THEME, FLIGHT, RUNNING_DOWN, FULL_TILT])
