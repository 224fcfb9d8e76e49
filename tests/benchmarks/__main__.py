"""`python -m tests.benchmarks [SECTION...]` prints the figures in docs/benchmarks.md."""

import os
import sys
import tempfile

from tests.benchmarks import engine, program, speech

SECTIONS = {
    "launch": program.launch,
    "keys": program.keys,
    "thinking": program.keys_while_thinking,
    "idle": program.idle,
    "memory": program.memory,
    "tiles": engine.tiles_a_second,
    "scale": engine.big_against_small,
    "records": engine.long_against_short,
    "speech": speech.lengths,
}

if __name__ == "__main__":
    if unknown := set(sys.argv[1:]) - set(SECTIONS):
        sys.exit(f"No section {min(unknown)}: choose among {', '.join(SECTIONS)}.")
    with tempfile.TemporaryDirectory() as home:
        os.environ["PIPSPEAK_HOME"] = home
        # An installed program has its bytecode. Both sides of a ratio get theirs the same way.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        os.environ["PYTHONPYCACHEPREFIX"] = os.path.join(home, "bytecode")
        for name in sys.argv[1:] or SECTIONS:
            for line in SECTIONS[name]():
                print(line, flush=True)
