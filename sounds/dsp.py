"""Signal arithmetic on plain lists, so that rebuilding the cues needs only Python."""

import cmath
import math
from itertools import accumulate

RATE = 32_000
Signal = list[float]


def samples(seconds: float) -> int:
    return round(seconds * RATE)


def scale(signal: Signal, gain: float) -> Signal:
    return [value * gain for value in signal]


def mix(*parts: tuple[float, float, Signal]) -> Signal:
    """Add up parts, each given as its start in seconds, its gain and its signal."""
    total = [0.0] * max(samples(start) + len(signal) for start, _, signal in parts)
    for start, gain, signal in parts:
        for index, value in enumerate(signal, samples(start)):
            total[index] += gain * value
    return total


def fade(signal: Signal, rise: float, fall: float) -> Signal:
    """Ease the start and the end, over so many seconds each, with half a cosine."""
    faded = list(signal)
    for seconds, first, step in ((rise, 0, 1), (fall, -1, -1)):
        count = samples(seconds)
        for index in range(count):
            faded[first + step * index] *= (1 - math.cos(math.pi * index / count)) / 2
    return faded


def mode(hertz: float, decay: float) -> Signal:
    """One resonance of a struck body. It falls by 8.7 dB in every `decay` seconds."""
    pole = complex(-1 / decay, math.tau * hertz) / RATE
    return [cmath.exp(pole * index).imag for index in range(samples(8 * decay))]


def low_pass(signal: Signal, hertz: float) -> Signal:
    pull = 1 - math.exp(-math.tau * hertz / RATE)
    return list(accumulate(signal, lambda out, value: out + pull * (value - out), initial=0.0))[1:]


def high_pass(signal: Signal, hertz: float) -> Signal:
    return [value - low for value, low in zip(signal, low_pass(signal, hertz), strict=True)]


def band_pass(signal: Signal, start: float, end: float, sharpness: float) -> Signal:
    """A resonant filter whose centre glides from `start` to `end` hertz."""
    passed = []
    in1 = in2 = out1 = out2 = 0.0
    for index, value in enumerate(signal):
        angle = math.tau * start * (end / start) ** (index / len(signal)) / RATE
        width = math.sin(angle) / (2 * sharpness)
        feedback = 2 * math.cos(angle) * out1 - (1 - width) * out2
        out = (width * (value - in2) + feedback) / (1 + width)
        in1, in2, out1, out2 = value, in1, out, out1
        passed.append(out)
    return passed


def loudness(signal: Signal) -> float:
    """The highest amplitude on a sound level meter that averages over 125 ms.

    The ear sums energy over about that long, so a click needs a higher peak than a note.
    The bass is discounted by more than K-weighting does and less than A-weighting, so that the
    cues match on headphones and on small speakers alike.
    """
    weighted = high_pass(signal, 350)
    energy = low_pass([value * value for value in weighted], 1 / (math.tau * 0.125))
    return math.sqrt(max(energy))
