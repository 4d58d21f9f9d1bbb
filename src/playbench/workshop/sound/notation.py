"""Music as text. A line is bars between `|`, and the steps written in a bar share it equally.

A step is a note (`C#5`), a chord (`E4+G4`), a rest (`.`) or a tie (`-`). In a rhythm it is one
character: `X` is accented, `x` plain and `o` a ghost. A note takes `!` for an accent and `?` for a ghost.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

_SEMITONES = {"C": -9, "D": -7, "E": -5, "F": -4, "G": -2, "A": 0, "B": 2, "#": 1, "b": -1, "": 0}
_STRIKES = {"X": 1.0, "x": 0.72, "o": 0.3}
_MARKS = {"!": _STRIKES["X"], "?": _STRIKES["o"]}


@dataclass(frozen=True)
class Note:
    start: float  # In bars, like `length`.
    length: float
    pitches: tuple[float, ...]
    force: float


@dataclass(frozen=True)
class Line:
    notes: tuple[Note, ...]
    bars: int

    def __add__(self, then: "Line") -> "Line":
        later = (replace(note, start=note.start + self.bars) for note in then.notes)
        return Line((*self.notes, *later), self.bars + then.bars)

    def __mul__(self, times: int) -> "Line":
        return sum([self] * times, rest(0))

    def octave(self, shift: int) -> "Line":
        moved = (replace(note, pitches=tuple(hz * 2**shift for hz in note.pitches)) for note in self.notes)
        return Line(tuple(moved), self.bars)


def pitch(name: str) -> float:
    """Hertz, in equal temperament from A4 = 440."""
    if not (match := re.fullmatch(r"([A-G])([#b]?)(\d)", name)):
        raise ValueError(f"{name!r} is not a note: write a letter, # or b, and an octave, as in F#4.")
    letter, accidental, octave = match.groups()
    return float(440 * 2 ** (int(octave) - 4 + (_SEMITONES[letter] + _SEMITONES[accidental]) / 12))


def rest(bars: int) -> Line:
    return Line((), bars)


def _held_steps(bars: Sequence[Sequence[str]]) -> Iterator[tuple[float, float, str]]:
    """(start, length, step) for all that sounds, with ties joined."""
    starts = [
        (number + place / len(bar), step)
        for number, bar in enumerate(bars)
        for place, step in enumerate(bar)
        if step != "-"
    ]
    for (start, step), (end, _) in zip(starts, [*starts[1:], (len(bars), ".")], strict=True):
        if step != ".":
            yield start, end - start, step


def tune(text: str) -> Line:
    bars = [bar.split() for bar in text.split("|")]
    notes = (
        Note(
            start,
            length,
            tuple(map(pitch, step.rstrip("!?").split("+"))),
            _MARKS.get(step[-1], _STRIKES["x"]),
        )
        for start, length, step in _held_steps(bars)
    )
    return Line(tuple(notes), len(bars))


def rhythm(text: str, on: str = "A4") -> Line:
    """Strokes on one note. A drum with no pitch ignores which."""
    bars = ["".join(bar.split()) for bar in text.split("|")]
    notes = (Note(start, length, (pitch(on),), _STRIKES[step]) for start, length, step in _held_steps(bars))
    return Line(tuple(notes), len(bars))


class Changes:
    """A run of chords, one to a bar, for accompanists to play from."""

    def __init__(self, names: str, voicings: Mapping[str, str]) -> None:
        self._chords = [tuple(map(pitch, voicings[name].split())) for name in names.split()]

    def comp(self, pattern: str) -> Line:
        """Whole chords, in a rhythm that repeats until the changes end."""
        strokes = rhythm(pattern)
        notes = (strokes * (len(self._chords) // strokes.bars)).notes
        return Line(tuple(replace(n, pitches=self._chords[int(n.start)]) for n in notes), len(self._chords))

    def arpeggio(self, pattern: str) -> Line:
        """One bar's steps, in which a digit picks a chord's note, counting from 1 at the bottom."""
        notes = (
            Note(start, length, (self._chords[int(start)][int(step) - 1],), _STRIKES["x"])
            for start, length, step in _held_steps(["".join(pattern.split())] * len(self._chords))
        )
        return Line(tuple(notes), len(self._chords))
