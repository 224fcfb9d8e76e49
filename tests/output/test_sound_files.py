"""The cue files, measured by other means than the script that makes them."""

import math
import shutil
import subprocess
import sys
import wave
from array import array
from functools import cache
from itertools import accumulate, combinations, zip_longest
from pathlib import Path

import pytest

from pipspeak.narration.message import Cue
from pipspeak.output.cue_files import cue_path

ROOT = Path(__file__).parents[2]
CUES = ROOT / "sounds" / "cues"
RATE = 32_000
MILLISECOND = RATE // 1000
FULL_SCALE = 32_768
EVERY_TURN = (Cue.PLAY, Cue.DRAW, Cue.LOST_TURN, Cue.PASS, Cue.YOUR_TURN, Cue.REFUSED)


@cache
def read(cue, folder=CUES):
    with wave.open(str(folder / f"{cue}.wav")) as file:
        assert (file.getnchannels(), file.getsampwidth(), file.getframerate()) == (1, 2, RATE)
        return array("h", file.readframes(file.getnframes()))


def peak(signal):
    return max(map(abs, signal))


def second_order(signal, hertz, q, *, low, band, high):
    """The filter (high s² + band s/q + low) / (s² + s/q + 1)."""
    k = math.tan(math.pi * hertz / RATE)
    a0, a1, a2 = 1 + k / q + k * k, 2 * (k * k - 1), 1 - k / q + k * k
    even, odd = high + low * k * k, band * k / q
    b0, b1, b2 = even + odd, 2 * (low * k * k - high), even - odd
    x1 = x2 = y1 = y2 = 0
    filtered = []
    for x in signal:
        y = (b0 * x + b1 * x1 + b2 * x2 - a1 * y1 - a2 * y2) / a0
        x1, x2, y1, y2 = x, x1, y, y1
        filtered.append(y)
    return filtered


def loudness(signal):
    """Decibels below full scale in the loudest 200 ms, with broadcasting's K-weighting."""
    signal = second_order(signal, 1682, 0.707, low=1, band=1.259, high=1.585)
    signal = second_order(signal, 38, 0.5, low=0, band=0, high=1)
    window = 200 * MILLISECOND
    totals = list(accumulate(value * value for value in [0] * window + signal))
    energy = max(late - early for early, late in zip(totals, totals[window:], strict=False))
    return 10 * math.log10(energy / window / FULL_SCALE**2)


def spectrogram(signal):
    """Energy by octave and by 40 ms, as a vector of length 1."""
    step = 40 * MILLISECOND
    octaves = [
        second_order(signal, hertz, 2, low=0, band=1, high=0)
        for hertz in (250, 500, 1000, 2000, 4000)
    ]
    cells = [
        math.hypot(*octave[start : start + step])
        for start in range(0, len(signal), step)
        for octave in octaves
    ]
    length = math.hypot(*cells)
    return [cell / length for cell in cells]


def test_every_cue_has_a_file_and_every_file_a_cue():
    assert {path.name for path in CUES.iterdir()} == {f"{cue}.wav" for cue in Cue}
    assert all(cue_path(cue).is_file() for cue in Cue)


def test_the_files_are_small():
    assert sum(path.stat().st_size for path in CUES.iterdir()) < 700_000


def test_the_script_reproduces_the_committed_files(tmp_path):
    subprocess.run([sys.executable, ROOT / "sounds" / "synthesise.py", tmp_path], check=True)
    for cue in Cue:
        pairs = zip(read(cue), read(cue, tmp_path), strict=True)
        assert peak(kept - rebuilt for kept, rebuilt in pairs) <= 1, cue


@pytest.mark.parametrize("cue", Cue)
def test_a_cue_is_short_and_shortest_when_heard_every_turn(cue):
    assert 50 < len(read(cue)) / MILLISECOND < (450 if cue in EVERY_TURN else 1200)


@pytest.mark.parametrize("cue", Cue)
def test_a_cue_starts_softly_but_at_once(cue):
    signal = read(cue)
    assert signal[0] == 0
    assert peak(signal[: MILLISECOND // 2]) < 0.1 * peak(signal)
    assert peak(signal[: 40 * MILLISECOND]) > 0.1 * peak(signal)


@pytest.mark.parametrize("cue", Cue)
def test_a_cue_dies_away_to_silence(cue):
    signal = read(cue)
    assert signal[-1] == 0
    assert peak(signal[-10 * MILLISECOND :]) < 0.003 * peak(signal)


@pytest.mark.parametrize("cue", Cue)
def test_a_cue_has_headroom_and_no_offset(cue):
    signal = read(cue)
    assert peak(signal) < 0.7 * FULL_SCALE
    assert abs(sum(signal) / len(signal)) < 0.0002 * FULL_SCALE


def test_the_cues_match_in_loudness():
    levels = {cue: loudness(read(cue)) for cue in Cue}
    assert max(levels.values()) - min(levels.values()) < 4.5, levels
    assert min(levels.values()) > -27


def test_no_two_cues_share_pitch_and_rhythm():
    pictures = {cue: spectrogram(read(cue)) for cue in Cue}
    likeness = {
        (one, other): sum(
            a * b for a, b in zip_longest(pictures[one], pictures[other], fillvalue=0)
        )
        for one, other in combinations(Cue, 2)
    }
    closest = max(likeness, key=likeness.get)
    assert likeness[closest] < 0.85, closest


@pytest.mark.parametrize(
    ("home", "found"), [("src", "sounds/cues"), ("site-packages", "site-packages/pipspeak/sounds")]
)
def test_files_are_found_in_a_checkout_and_once_installed_without_pygame(tmp_path, home, found):
    package = tmp_path / home / "pipspeak"
    shutil.copytree(ROOT / "src" / "pipspeak", package, ignore=shutil.ignore_patterns("*.pyc"))
    (package / "sounds").mkdir()
    (tmp_path / "sounds" / "cues").mkdir(parents=True)
    script = (
        "import sys; from pipspeak.output.cue_files import Cue, cue_path;"
        "print(cue_path(Cue.LOST_TURN)); assert 'pygame' not in sys.modules"
    )
    printed = subprocess.check_output([sys.executable, "-c", script], cwd=package.parent, text=True)
    assert Path(printed.strip()) == tmp_path.resolve() / found / "lost-turn.wav"
