"""Write every sound cue as a mono 16-bit WAV file. Every run writes the same sounds."""

import argparse
import wave
from array import array
from pathlib import Path
from random import Random

from dsp import RATE, Signal, fade, high_pass, loudness, samples, scale
from recipes import RECIPES

# As loud as the sharpest click can be while leaving room for another cue's tail beneath it.
LOUDNESS = 10 ** (-26 / 20)
INAUDIBLE = 10 ** (-42 / 20)
TAIL_SECONDS = 0.04


def finish(signal: Signal) -> Signal:
    """Remove rumble, fade out where the sound has died away, and set the common loudness."""
    signal = high_pass(signal + [0.0] * samples(TAIL_SECONDS), 60)
    floor = INAUDIBLE * max(map(abs, signal))
    end = max(index for index, value in enumerate(signal) if abs(value) > floor)
    signal = fade(signal[: end + samples(TAIL_SECONDS / 2)], 0.001, TAIL_SECONDS)
    return scale(signal, LOUDNESS / loudness(signal))


def write(path: Path, signal: Signal) -> None:
    frames = array("h", (round(value * 32767) for value in signal))
    with wave.open(str(path), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(frames.itemsize)
        file.setframerate(RATE)
        file.writeframes(frames.tobytes())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=Path(__file__).parent / "cues")
    folder = parser.parse_args().folder
    folder.mkdir(parents=True, exist_ok=True)
    for name, recipe in RECIPES.items():
        # Each cue has its own seed, so changing one recipe changes one file.
        write(folder / f"{name}.wav", finish(recipe(Random(name))))
    print(f"Wrote {len(RECIPES)} cues to {folder}.")


if __name__ == "__main__":
    main()
