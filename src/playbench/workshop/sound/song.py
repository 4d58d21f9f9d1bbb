"""Plays a score into a stereo loop."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np

from playbench.workshop.sound.filters import echoes, highpass
from playbench.workshop.sound.mastering import centre_treble, level, loudness
from playbench.workshop.sound.notation import Line, rest
from playbench.workshop.sound.waves import Sound, gain, release, samples

Instrument = Callable[[float, float], Sound]
"""Sounds one note, given its hertz and the seconds for which it is held."""

_LUFS = -20
_LEAD_IN = 0.03  # The file starts just before the downbeat, so the seam never cuts an attack.
_LONGEST_TAIL = 4


@dataclass(frozen=True, eq=False)
class Player:
    instrument: Instrument
    level: float  # Loudness while playing, in dB against the other players.
    pan: float = 0  # From -1 at the left to 1.
    room: float = 0.2
    strum: float = 0  # Seconds between the notes of a chord.


Section = Mapping[Player, Line]


@dataclass(frozen=True)
class Song:
    tempo: int
    swing: float  # How late every second sixteenth comes, as a share of one.
    room: float  # Seconds that an echo lasts.
    sections: Sequence[Section]

    @property
    def seconds(self) -> float:
        return self._time(sum(map(_bars, self.sections)))

    def render(self) -> Sound:
        chance = np.random.default_rng(self.tempo)
        mix = np.zeros((2, samples(self.seconds + _LONGEST_TAIL)))
        sent = np.zeros(mix.shape[1])
        for player in dict.fromkeys(player for section in self.sections for player in section):
            track = self._record(player, chance)
            track *= gain(player.level - loudness(track))
            mix += np.sqrt([[1 - player.pan], [1 + player.pan]]) * track
            sent += player.room * track
        mix += [echoes(sent, self.room, seed=side)[: len(sent)] for side in (0, 1)]
        loop, tails = np.split(highpass(mix, 35), [samples(self.seconds)], axis=1)
        loop[:, : tails.shape[1]] += tails
        return level(centre_treble(loop), _LUFS, loudness)

    def _time(self, bars: float) -> float:
        eighths, within = divmod(bars * 8, 1)
        swung = eighths + np.interp(within, [0, 0.5, 1], [0, 0.5 + self.swing / 2, 1])
        return float(swung * 30 / self.tempo)

    def _record(self, player: Player, chance: np.random.Generator) -> Sound:
        """One player's whole part, with the slight unevenness of a hand."""
        part = sum((section.get(player, rest(_bars(section))) for section in self.sections), rest(0))
        track = np.zeros(samples(self.seconds + _LONGEST_TAIL))
        play = cache(lambda hz, held: release(player.instrument(hz, held)))
        for note in part.notes:
            start = self._time(note.start)
            held = round(self._time(note.start + note.length) - start, 3)
            start += _LEAD_IN + chance.uniform(-0.002, 0.002)
            force = note.force * chance.uniform(0.9, 1.1)
            for string, hz in enumerate(note.pitches):
                sound, at = play(hz, held), samples(start + string * player.strum)
                track[at : at + len(sound)] += force * sound
        return track


def _bars(section: Section) -> int:
    lengths = [line.bars for line in section.values()]
    if len(set(lengths)) != 1:
        raise ValueError(f"A section's lines must be equally long, but these have {lengths} bars.")
    return lengths[0]
