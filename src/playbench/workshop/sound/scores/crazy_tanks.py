"""Low Tide: a calypso in F major, for steel pan and marimba."""

from playbench.workshop.sound import drums, instruments
from playbench.workshop.sound.drums import unpitched
from playbench.workshop.sound.notation import Changes, rest, rhythm, tune
from playbench.workshop.sound.song import Player, Song

pan = Player(instruments.steel_pan, 0, pan=0.15, room=0.45)
second_pan = Player(instruments.steel_pan, -7, pan=0.55, room=0.5)
marimba = Player(instruments.marimba, -5, pan=-0.5, room=0.3)
solo_marimba = Player(instruments.marimba, -1, pan=-0.2, room=0.4)
ukulele = Player(instruments.ukulele, -8, pan=0.6, room=0.25, strum=0.008)
bass = Player(instruments.round_bass, -1.5, room=0.02)
kick = Player(unpitched(drums.kick), -7, room=0.03)
rim = Player(drums.wood_block, -12, pan=-0.25, room=0.4)
shaker = Player(unpitched(drums.shaker), -12, pan=-0.6)
congas = Player(drums.conga, -8, pan=0.35, room=0.25)
bell = Player(drums.cowbell, -15, pan=-0.4, room=0.3)
timbales = Player(drums.tom, -6, pan=-0.15, room=0.4)
cymbal = Player(unpitched(drums.cymbal), -14, pan=0.4, room=0.4)

VOICINGS = {
    "F": "A3 C4 F4 A4",
    "Bb": "Bb3 D4 F4 Bb4",
    "Bbm": "Bb3 Db4 F4 Bb4",
    "C": "G3 C4 E4 G4",
    "C7": "Bb3 C4 E4 G4",
    "Dm": "A3 D4 F4 A4",
    "D7": "A3 C4 F#4 A4",
    "G7": "B3 D4 F4 G4",
    "Gm7": "Bb3 D4 F4 G4",
}
VAMP = Changes("F Bb F C7", VOICINGS)
VERSE = Changes("F Bb C7 F Dm Gm7 C7", VOICINGS)
HOME = Changes("F", VOICINGS)
BRIDGE = Changes("Bb Bbm F D7 G7 Gm7 C7 C7", VOICINGS)
INLAND = Changes("Dm C Bb C Dm C Bb C7", VOICINGS)

MELODY = tune("""
    C5  . F5 .   A5!  . .   A5  .  . G5 .  F5  .  .  . |
    D5  . F5 .   Bb5! . .   Bb5 .  . A5 .  G5  .  .  . |
    E5  . G5 .   C6!  . .   Bb5 .  . G5 .  E5  .  G5 . |
    A5! . .  G5  .    . F5  -   -  - -  -  .   .  .  . |
    D5  . F5 .   A5!  . .   A5  .  . G5 .  F5  .  .  . |
    D5  . G5 .   Bb5! . .   D6! -  - -  -  Bb5 .  G5 . |
    C6! . .  Bb5 .    . G5  .   E5 . .  C5 .   D5 E5 .
""")
HARMONY = tune("""
    A4  . C5 .   F5!  . .   F5  .  . E5 .  C5  .  .  . |
    Bb4 . D5 .   F5!  . .   F5  .  . F5 .  D5  .  .  . |
    C5  . E5 .   G5!  . .   G5  .  . E5 .  C5  .  E5 . |
    F5! . .  C5  .    . A4  -   -  - -  -  .   .  .  . |
    A4  . D5 .   F5!  . .   F5  .  . E5 .  D5  .  .  . |
    Bb4 . D5 .   G5!  . .   Bb5 -  - -  -  G5  .  D5 . |
    G5! . .  G5  .    . E5  .   C5 . .  G4 .   Bb4 C5 .
""")
SUNSET = tune("""
    D6!  - - -  - - C6  . Bb5 - - -  F5  . .  . |
    Db6! - - -  - - C6  . Bb5 - - -  F5  . G5 . |
    A5!  - - -  - - C6  . A5  . . G5 .   . F5 . |
    F#5! - - -  - - A5  . D5  - - -  -   - .  . |
    B5!  - - -  - - A5  . G5  - - -  D5  . .  . |
    Bb5! - - -  - - A5  . G5  - - -  D5  . F5 . |
    E5   . . G5 . . Bb5 . C6  . . D6 .   . E6 . |
    C6!  - - -  - - -   - .   . Bb5 . G5 . E5 .
""")
SCAMPER = tune("""
    D5! . A4  D5 . F5  . D5  A5! . F5 . D5  . E5 F5 | G5! . E5 C5 . G4 . C5 E5! . . . .  . .  . |
    D5! . Bb4 D5 . F5  . D5  Bb5! . F5 . D5 . E5 F5 | G5! . E5 G5 . C6 . G5 E5! . . . .  . .  . |
    D5! . A4  D5 . F5  . D5  A5! . F5 . D5  . E5 F5 | G5! . E5 C5 . G4 . C5 E5! . . . .  . .  . |
    F5! . D5  F5 . Bb5 . F5  D6! . Bb5 . F5 . G5 A5 | C6! Bb5 G5 E5 Bb5! G5 E5 C5 G5! E5 C5 Bb4 G4 . . .
""")

VERSE_BASS = tune("""
    F2! - - A2 - - C3 . F2! - - A2 . . C3 . | Bb1! - - D2  - - F2 . Bb2! - - F2 . . D2 . |
    C2! - - E2 - - G2 . C3! - - G2 . . E2 . | F2!  - - A2  - - C3 . F2!  - - . F2 . E2 . |
    D2! - - F2 - - A2 . D2! - - F2 . . A2 . | G2!  - - Bb2 - - D3 . G2!  - - F2 . . D2 . |
    C2! - - E2 - - G2 . C3! - - C2 . D2 E2 .
""")

SKANK = "..X- .ox. ..X- .ox."
RIPPLE = "1.32 .4.3 1.32 .43."
PULSE = rhythm("X.x.")
CLAVE = rhythm("x..x ..x. ..x. x...", on="C6")
SHAKE = rhythm("xoXo xoXo xoXo xoXo")
TUMBAO = tune("C4? . C4? C4? F4! . C4? . C4? . C4? F3 . . C4! C4")
FILL = tune(". . . . . . . . F4! F4? F4 . C4! C4 A3! F3")
CRASH = rhythm("X")
STOP = "X..X ..X. .... ...."

SHORE = {
    marimba: VAMP.arpeggio(RIPPLE),
    second_pan: rest(1) + tune(". . . . . D5+F5 F5+Bb5 . | . | . . . . . E5+G5 C5+E5 ."),
    ukulele: VAMP.comp(SKANK),
    bass: tune("""
        F2! - - A2 - - C3 . F2! - - . . . A1 . | Bb1! - - D2 - - F2 . Bb1! - - . . . C2 . |
        F2! - - A2 - - C3 . F2! - - . . . D2 . | C2!  - - E2 - - G2 . C2!  - - . D2 . E2 .
    """),
    kick: PULSE * 4,
    rim: CLAVE * 4,
    shaker: SHAKE * 4,
    congas: TUMBAO * 4,
    timbales: rest(3) + FILL,
}
THEME = {
    pan: MELODY + tune("F5! . . A5 . . F5 - - - - - . . . ."),
    marimba: VERSE.arpeggio(RIPPLE) + HOME.arpeggio(RIPPLE),
    ukulele: VERSE.comp(SKANK) + HOME.comp(SKANK),
    bass: VERSE_BASS + tune("F2! - - C2 - - F2 . F2! - Eb2 - D2 - C2 -"),
    kick: PULSE * 8,
    rim: CLAVE * 8,
    shaker: SHAKE * 8,
    congas: TUMBAO * 8,
    timbales: rest(7) + FILL,
    cymbal: CRASH + rest(7),
}
LAGOON = {
    pan: SUNSET,
    marimba: BRIDGE.arpeggio("1234 3234 1234 3432"),
    ukulele: BRIDGE.comp("X--x --x- -ox- x-o."),
    bass: tune("""
        Bb1! - - F2 Bb2 - F2 . | Bb1! - - F2 Bb2 - Db2 . | F2! - - C2 F2 - Eb2 . | D2! - - A2 D2 - F#2 . |
        G2!  - - D2 G2  - B1 . | G2!  - - D2 G2  - Bb1 . | C2! - - G2 C3 - G2  . | C2! - - C2 .  C2 D2 E2
    """),
    kick: rhythm("X..o x...") * 8,
    rim: rhythm(".x.x", on="C6") * 8,
    shaker: SHAKE * 8,
    timbales: rest(7) + FILL,
    cymbal: CRASH + rest(7),
}
JUNGLE = {
    solo_marimba: SCAMPER,
    second_pan: tune(". | . . . . . . . . . . E5+G5! . G5+C6! E5+G5 . C5+E5") * 3 + rest(2),
    ukulele: rest(4) + Changes("Dm C Bb C7", VOICINGS).comp(SKANK),
    marimba: INLAND.comp("x..x ..x. .... x..."),
    bass: tune("D2! . . D2 . . A2 . | C2! . . C2 . . G2 . | Bb1! . . Bb1 . . F2 . | C2! . . C2 . G2 E2 C2")
    * 2,
    kick: PULSE * 4 + rhythm("XxXx") * 4,
    congas: tune("F3! . C4? C4 F4! . C4 F3 . C4? F4! C4? F4 . C4! C4") * 8,
    bell: rhythm("X.xx .xX. x.xx .xX.", on="C5") * 8,
    shaker: rest(4) + SHAKE * 4,
    timbales: rest(7) + tune("F4! . F4 F4 . C4! . C4 F4! F4 C4 C4 A3! A3 F3! F3"),
}
# The band ends on three chords, so a browser's pause at the seam falls in a rest.
CARNIVAL = {
    pan: MELODY + tune("F5! . . C5! . . F5! . . . . . . . . ."),
    second_pan: HARMONY + tune("A4! . . A4! . . A4! . . . . . . . . ."),
    marimba: VERSE.arpeggio(RIPPLE) + HOME.comp(STOP),
    ukulele: VERSE.comp(SKANK) + HOME.comp(STOP),
    bass: VERSE_BASS + tune("F2! - . C2! - . F2! - - . . . . . . ."),
    kick: rhythm("XxXx") * 7 + rhythm(STOP),
    rim: rhythm("...x ..X. ...x ..X.", on="C6") * 7 + rhythm(".... .... ..x. X...", on="C6"),
    shaker: SHAKE * 7 + rest(1),
    congas: TUMBAO * 7 + rest(1),
    bell: rhythm("X.xx X.xx X.xx X.xx", on="C5") * 7 + rest(1),
    cymbal: CRASH + rest(3) + CRASH + rest(2) + rhythm(".... ..x. .... ...."),
}

SONG = Song(tempo=116, swing=0.08, room=1.5, sections=[SHORE, THEME, LAGOON, JUNGLE, CARNIVAL])
