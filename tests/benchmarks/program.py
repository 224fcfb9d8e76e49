"""The whole program, through a real pseudo-terminal. It needs Linux.

Each section measures every checkout that it is given, in turns. The first is the one judged.
"""

import re
import sys
import time
from contextlib import ExitStack, closing
from operator import truediv
from pathlib import Path
from statistics import median, quantiles

from tests.benchmarks.game import Game
from tests.benchmarks.targets import Target
from tests.support.pty_game import QUIET, PtyGame
from tests.support.speech_server import SpeechServer
from tests.support.speech_waiting import wait_until

FIRST_MESSAGE = Target("{:.2f} times", must=1.5)
FIRST_WORD = Target("{:.2f} times", aim=2)
KEY = Target("{:.1f} ms", must=5, aim=3)
LAP = Target("{:.0%}", must=0.4)
KEY_WHILE_THINKING = Target("{:.1f} ms", must=20, aim=5)
IDLE_OUTPUT = Target("{:.0f} characters", must=0)
IDLE_WORK = Target("{:.1f}% of a core")
MEMORY = Target("{:.0f} MB", must=70)

UNJUDGED = Target("{:.2f} of it")
NO_WORSE = Target("{:.2f} of it", must=1.05)

SPOKEN = ("--output", "voice")
EVERYTHING = "voice, sound, Persian and the board"
SETUPS = {
    "text": QUIET,
    "voice and sound": SPOKEN,
    EVERYTHING: (*SPOKEN, "--lang", "fa", "--board"),
}
LARGEST = ("--players", 16, "--seed", 1)
ENDLESS = (*LARGEST, "--limit", 10_000)
LAUNCHES = 31
_QUEUED = re.compile(r"^\[([^\]]+) : (\d+)\] speechd: +Queueing message \|", re.MULTILINE)


def report(what, target, figures, beside=UNJUDGED):
    ours, *others = figures
    line = f"{what}: {target.judge(ours)}."
    for other in others:
        ratio = f", and this one is {beside.judge(ours / other)}" if other else ""
        line += f" The other checkout: {target.form.format(other)}{ratio}."
    return line


def in_turns(items, rounds):
    """Each item with its place, `rounds` times. The order alternates, so none is always first."""
    places = list(enumerate(items))
    for number in range(rounds):
        yield from places[:: -1 if number % 2 else 1]


def against_importing_blessed(checkouts, seconds_for):
    def baseline():
        with PtyGame(command=(sys.executable, "-c", "import blessed; print('x')")) as python:
            python.expect("x")
            return time.perf_counter() - python.started

    launches = [[] for _ in (*checkouts, None)]
    for place, checkout in in_turns([*checkouts, None], 1 + LAUNCHES):
        launches[place].append(seconds_for(checkout) if checkout else baseline())
    ours, *others, bare = launches

    def against(reference):
        """A machine's speed drifts, so each launch is set against its neighbour in time."""
        # The first launch compiles the bytecode.
        return median(map(truediv, ours[1:], reference[1:]))

    return [against(bare), *(against(bare) / against(other) for other in others)]


def silence(server):
    """A game that has gone leaves its words queued, and saying them would slow the next."""
    import speechd

    address = server.env["SPEECHD_ADDRESS"]
    with closing(speechd.SSIPClient("benchmark", address=address, autospawn=False)) as client:
        client.cancel(speechd.Scope.ALL)


def launch(checkouts):
    def until_first_message(checkout):
        with Game(checkout, *flags, env=server.env) as game:
            # A word, and not a control sequence that sets up the terminal.
            game.expect(r"[^\W\d_]{3}")
            seconds = time.perf_counter() - game.started
        silence(server)
        return seconds

    with SpeechServer() as server:
        for name in SETUPS:
            flags = SETUPS[name]
            ratios = against_importing_blessed(checkouts, until_first_message)
            what = f"First message, against importing blessed, {name}"
            yield report(what, FIRST_MESSAGE, ratios, NO_WORSE)


def first_word(checkouts):
    """The time is the one in Speech Dispatcher's own log, for the first text that it queues."""

    def until_first_word(checkout):
        before = len(server.log())
        with Game(checkout, *flags, env=server.env) as game:
            started = time.time() - (time.perf_counter() - game.started)
            # Reading the log any sooner would take a core from the launch.
            game.expect(r"[^\W\d_]{3}")
            game.drain(0.5)
            wait_until(lambda: _QUEUED.search(server.log(), before), "the first word")
        silence(server)
        moment, microseconds = _QUEUED.search(server.log(), before).groups()
        return time.mktime(time.strptime(moment)) + int(microseconds) / 1e6 - started

    for name in ("voice and sound", EVERYTHING):
        flags = SETUPS[name]
        with SpeechServer() as server:
            ratios = against_importing_blessed(checkouts, until_first_word)
        what = f"First word handed to Speech Dispatcher, against importing blessed, {name}"
        yield report(what, FIRST_WORD, ratios)


def key_times(what, target, times):
    yield report(f"{what}, median", Target("{:.2f} ms"), map(median, times), NO_WORSE)
    yield report(f"{what}, 99th percentile", target, [quantiles(t, n=100)[-1] for t in times])


def own_moves(game):
    return sum(getattr(entry, "seat", None) == 0 for entry in game.record().entries)


def keys(checkouts):
    """Browsing, telling and moving. x brings the next turn, and is timed too."""
    for name, flags in SETUPS.items():
        with SpeechServer() as server, ExitStack() as stack:
            games = [
                stack.enter_context(Game(each, *flags, *ENDLESS, "--pace", 3600, env=server.env))
                for each in checkouts
            ]
            times = [[] for _ in games]
            for game in games:
                game.expect(r"\d")
                game.drain(2)
            for place, game in in_turns(games, 50):
                times[place] += map(game.answer_time, "jkcwestvupfr\r \rx")
                game.drain(0.1)
                silence(server)
            yield from key_times(f"Key to answer at 16 players, {name}", KEY, times)
            # Keys that were refused would be answered sooner, so both must have done the same work.
            yield report("Moves made by those keys", Target("{}"), map(own_moves, games))


def times_while_thinking(game, count):
    """At pace 0 the hard bots think all the time, and c is pressed meanwhile."""

    def ends_time():
        game.drain(0.005)
        started = time.perf_counter()
        game.child.send("c")
        game.expect(r"\n\d+/\d+(\r|$)")
        return (time.perf_counter() - started) * 1000

    times, batch = [], []
    while len(times) < count:
        match = game.record().match
        if match.turn in (None, 0) or match.ends is None:
            # The bots stopped at some point during the last batch, so it does not count.
            batch = []
            game.play_on(match)
        else:
            times += batch
            batch = [ends_time() for _ in range(5)]
    return times[:count]


def keys_while_thinking(checkouts):
    flags = (*QUIET, *ENDLESS, "--bots", "hard", "--pace", 0)
    with ExitStack() as stack:
        games = [stack.enter_context(Game(checkout, *flags)) for checkout in checkouts]
        times = [[] for _ in games]
        for game in games:
            game.expect(r"\d/\d")
        for place, game in in_turns(games, 6):
            times[place] += times_while_thinking(game, 100)
            while game.record().match.turn not in (None, 0):
                game.drain(0.1)
        what = "Key to answer while the hard bot thinks"
        yield from key_times(what, KEY_WHILE_THINKING, times)


def lap(checkouts):
    """From the player's move to their next turn. Another checkout may not have the setting."""

    def seconds(*flags):
        def wait_until_our_turn_is(ours):
            while ((match := game.record().match).turn == 0) != ours:
                if ours:
                    game.drain()
                else:
                    game.play_on(match)
            return time.perf_counter()

        with Game(checkouts[0], *QUIET, *ENDLESS, *flags) as game:
            game.expect(r"\d/\d")
            wait_until_our_turn_is(True)
            started = wait_until_our_turn_is(False)
            return wait_until_our_turn_is(True) - started

    usual, fast = seconds(), seconds("--listening", 750)
    yield (
        f"A lap at 16 players takes {usual:.1f} seconds, and {fast:.1f} at 750 words a minute:"
        f" {LAP.judge(fast / usual)}."
    )


def idle(checkouts):
    def ticks(game):
        return sum(map(int, Path(f"/proc/{game.child.pid}/stat").read_text().split()[13:15]))

    def watch(checkout, flags):
        with SpeechServer() as server, Game(checkout, *flags, "--pace", 0, env=server.env) as game:
            game.drain(12)
            before = ticks(game)
            return game.drain(5), (ticks(game) - before) / 5

    for name in ("text", "voice and sound"):
        written, busy = zip(*(watch(each, SETUPS[name]) for each in checkouts), strict=True)
        yield report(f"Written in 5 idle seconds, {name}", IDLE_OUTPUT, written)
        yield report(f"Work in 5 idle seconds, {name}", IDLE_WORK, busy)


def memory(checkouts):
    def peak(checkout):
        flags = (*SETUPS[EVERYTHING], *LARGEST, "--pace", 0)
        with SpeechServer() as server, Game(checkout, *flags, env=server.env) as game:
            game.expect(r"\d/\d")
            while not (match := game.record().match).winners:
                game.play_on(match)
            status = Path(f"/proc/{game.child.pid}/status").read_text()
        return int(re.search(r"VmHWM:\s+(\d+)", status)[1]) / 1024

    what = f"Peak memory at 16 players, with {EVERYTHING}"
    # The first match compiles the bytecode, which takes more memory than playing does.
    peaks = [[peak(checkout) for checkout in checkouts] for _ in range(2)]
    yield report(what, MEMORY, peaks[1], NO_WORSE)
