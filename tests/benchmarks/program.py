"""The whole program, through a real pseudo-terminal. It needs Linux."""

import re
import sys
import time
from itertools import cycle, islice
from pathlib import Path
from statistics import median, quantiles

import pexpect

from tests.support.pty_game import ENGLISH, PERSIAN, QUIET, PtyGame, play_to_the_end
from tests.support.speech_server import SpeechServer

SPOKEN = ("--output", "voice")
# The real mixer, with no device to play on.
SILENT_MIXER = {"SDL_AUDIODRIVER": "dummy"}
SETUPS = {
    "text": (QUIET, ENGLISH),
    "voice and sound": (SPOKEN, ENGLISH),
    "voice, sound, Persian and the board": ((*SPOKEN, "--lang", "fa", "--board"), PERSIAN),
}


def launch():
    def until_first_output(*arguments, **options):
        with PtyGame(*arguments, **options) as game:
            game.expect(r"\S")
            return time.perf_counter() - game.started

    baseline = (sys.executable, "-c", "import blessed; print('x')")
    with SpeechServer() as server:
        for name, (flags, _) in SETUPS.items():
            ratios = [
                until_first_output("play", *flags, env=server.env | SILENT_MIXER)
                / until_first_output(command=baseline)
                for _ in range(21)
            ]
            yield f"First message, against importing blessed, {name}: {median(ratios):.2f} times."


def answer_time(game, key):
    """Milliseconds from the key to the first byte of its answer."""
    drain(game)
    started = time.perf_counter()
    game.send(key)
    game.raw += game.child.read_nonblocking(1, timeout=30)
    return (time.perf_counter() - started) * 1000


def drain(game, quiet_for=0.015):
    try:
        while True:
            game.raw += game.child.read_nonblocking(65536, timeout=quiet_for)
    except pexpect.TIMEOUT:
        return


def report(what, times):
    slowest = quantiles(times, n=100)[-1]
    return f"{what}: median {median(times):.1f} ms, 99th percentile {slowest:.1f} ms."


def keys():
    """Browsing, telling and moving. x brings the next turn, and is timed too."""
    with SpeechServer() as server:
        for name, (flags, _) in SETUPS.items():
            table = ("--players", 16, "--seed", 1, "--pace", 3600, "--limit", 10_000)
            with PtyGame("play", *flags, *table, env=server.env | SILENT_MIXER) as game:
                drain(game, 2)
                times = [answer_time(game, key) for key in islice(cycle("jkcwestvupfr\r \rx"), 800)]
            yield report(f"Key to answer at 16 players, {name}", times)


def keys_while_thinking():
    """At pace 0 the hard bots think all the time, and c is pressed meanwhile."""
    table = ("--players", 16, "--bots", "hard", "--seed", 1, "--pace", 0, "--limit", 10_000)
    times = []
    with PtyGame("play", *QUIET, *table) as game:
        while len(times) < 600:
            drain(game)
            game.press("t", "turn|lead|Round over")
            if re.search(r"(Your \w+|Round over)$", game.raw):
                game.send("fr\r ")
                continue
            for _ in range(10):
                drain(game, 0.005)
                started = time.perf_counter()
                game.press("c", r"\n(\d+/\d+|No tiles laid\.)(\r|$)")
                times.append((time.perf_counter() - started) * 1000)
    yield report("Key to answer while the hard bot thinks", times)


def idle():
    def ticks(pid):
        return sum(map(int, Path(f"/proc/{pid}/stat").read_text().split()[13:15]))

    with SpeechServer() as server:
        for name in ("text", "voice and sound"):
            with PtyGame(
                "play", *SETUPS[name][0], "--pace", 0, env=server.env | SILENT_MIXER
            ) as game:
                drain(game, 12)
                before, written = ticks(game.child.pid), len(game.raw)
                drain(game, 5)
                busy, written = (ticks(game.child.pid) - before) / 5, len(game.raw) - written
            yield f"Idle for 5 seconds, {name}: {written} characters, {busy:.1f}% of a core."


def memory():
    with SpeechServer() as server:
        flags, language = SETUPS["voice, sound, Persian and the board"]
        table = ("--players", 16, "--seed", 1, "--pace", 0)
        with PtyGame("play", *flags, *table, env=server.env | SILENT_MIXER) as game:
            play_to_the_end(game, language)
            status = Path(f"/proc/{game.child.pid}/status").read_text()
    peak = int(re.search(r"VmHWM:\s+(\d+)", status)[1]) / 1024
    yield f"Peak memory at 16 players, with voice, sound, Persian and the board: {peak:.0f} MB."
