"""The things that make the sounds: tiles, a table, wooden bars and small bells.

A struck body is a sum of decaying resonances, each given as (pitch, decay in seconds, gain).
"""

import math
from collections.abc import Iterable
from random import Random

from dsp import Signal, band_pass, fade, low_pass, mix, mode, samples, scale

Modes = Iterable[tuple[float, float, float]]

# A small, hard slab rings high and briefly, at pitches that form no chord.
TILE = ((1870, 0.007, 0.7), (2630, 0.006, 1.0), (3710, 0.0045, 0.7), (5240, 0.003, 0.4))
TABLE = ((185, 0.022, 0.6), (310, 0.018, 0.9), (470, 0.014, 1.0), (720, 0.010, 0.8))
# The overtones of a marimba bar and of a small bell, as multiples of the note.
BAR = ((1, 1, 1.0), (3.98, 0.3, 0.22), (9.2, 0.1, 0.04))
BELL = ((1, 1, 1.0), (1.004, 0.9, 0.3), (2, 0.6, 0.25), (2.76, 0.4, 0.14), (5.4, 0.15, 0.04))
SEMITONES = ("C", "Db", "D", "Eb", "E", "F", "Gb", "G", "Ab", "A", "Bb", "B")


def note(name: str) -> float:
    """The pitch in hertz of a note such as "A4" or "Eb5"."""
    letter, octave = name[:-1], int(name[-1])
    semitone = SEMITONES.index(letter)
    return 440 * math.pow(2, octave - 4 + (semitone - 9) / 12)


def ring(modes: Modes, pitch: float = 1, damping: float = 1) -> Signal:
    return mix(*((0, gain, mode(hertz * pitch, decay * damping)) for hertz, decay, gain in modes))


def noise(rng: Random, seconds: float) -> Signal:
    # Only random() is promised to give the same numbers in every version of Python.
    return [2 * rng.random() - 1 for _ in range(samples(seconds))]


def impact(rng: Random, hertz: float, decay: float) -> Signal:
    """The countless weak resonances that keep a blow from sounding like a note."""
    hiss = low_pass(band_pass(noise(rng, 8 * decay), hertz, hertz * 0.7, 0.9), 2 * hertz)
    return [value * math.exp(-index / samples(decay)) for index, value in enumerate(hiss)]


def click(rng: Random, pitch: float = 1) -> Signal:
    """A tile meets another tile."""
    blow = mix((0, 0.45, ring(TILE, pitch)), (0, 0.8, impact(rng, 3000 * pitch, 0.005)))
    return fade(blow, 0.002, 0)


def knock(rng: Random, pitch: float = 1) -> Signal:
    """Something meets the wooden table."""
    blow = mix((0, 0.35, ring(TABLE, pitch)), (0, 1.0, impact(rng, 900 * pitch, 0.011)))
    return fade(blow, 0.003, 0)


def slide(rng: Random, seconds: float, start: float, end: float) -> Signal:
    """A tile is pushed over the table. The grain of the wood makes the hiss uneven."""
    hiss = low_pass(band_pass(noise(rng, seconds), start, end, 2.2), 4000)
    grain = low_pass(noise(rng, seconds), 90)
    rough = [value * (1 + 6 * bump) for value, bump in zip(hiss, grain, strict=True)]
    return fade(rough, seconds * 0.45, seconds * 0.4)


def shuffle(rng: Random, seconds: float, collisions: int) -> Signal:
    """Two hands stir the tiles: each sweep slides them and knocks them together."""
    parts = [(start * seconds, 0.4, slide(rng, seconds * 0.55, 900, 1500)) for start in (0, 0.45)]
    for index in range(collisions):
        progress = (index + rng.random()) / collisions
        force = (0.25 + 0.75 * rng.random() ** 2) * math.sin(math.pi * (0.17 + 0.73 * progress))
        parts.append((progress * seconds, force, click(rng, 0.75 + 0.45 * rng.random())))
    return mix(*parts)


def block(hertz: float, decay: float = 0.014) -> Signal:
    """A hollow wood block."""
    return fade(ring(((1, 1, 1.0), (1.58, 0.6, 0.45), (2.43, 0.4, 0.2)), hertz, decay), 0.003, 0)


def bar(name: str, decay: float = 0.07) -> Signal:
    """A marimba bar under a soft mallet."""
    mallet = impact(Random(name), 2 * note(name), 0.008)
    return fade(mix((0, 1, ring(BAR, note(name), decay)), (0, 0.8, mallet)), 0.006, 0)


def bell(name: str, decay: float = 0.1) -> Signal:
    """A small bell, with two modes so close that it shimmers."""
    return fade(scale(ring(BELL, note(name), decay), 0.75), 0.006, 0)
