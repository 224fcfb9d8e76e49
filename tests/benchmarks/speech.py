"""How long the words take with eSpeak NG at its default rate, and how soon they come back."""

import time
from itertools import product
from statistics import median

from pipspeak.narration.words import halves, languages, words_for
from tests.benchmarks.targets import Target
from tests.support.commands import heard
from tests.support.espeak import audible_seconds, match_seconds, seconds
from tests.support.pty_game import PtyGame
from tests.support.speech_server import SpeechServer
from tests.support.speech_waiting import wait_until
from tests.support.tutorial_keys import TUTORIAL_KEYS
from tests.support.word_counts import count_words

BRIEF = Target("{:.0%}", must=0.7)
BETWEEN_TURNS = Target("{:.0f} words", must=20, aim=12)
ROUND_END = Target("{:.0f} words", must=30, aim=20)
ENDS = Target("{:.2f} s", must=1)
RETURN = Target("{:.2f} s", must=3)
RESTARTS = 20


def lengths():
    for lang in languages():
        words = words_for(lang)
        for players in (2, 4, 16):
            full, brief = match_seconds(players, lang)
            yield f"Brief against full, {lang}, {players} players: {BRIEF.judge(brief / full)}."
        between, endings = count_words(lang, range(5))
        yield (
            f"16 players under summary, {lang}: between two turns, median"
            f" {BETWEEN_TURNS.judge(median(between))}; at a round's end, median"
            f" {ROUND_END.judge(median(endings))}, most {max(endings)}."
        )
        for top in (6, 12, 18):
            answers = [words.message(halves(ends)) for ends in product(range(top + 1), repeat=2)]
            spans = sorted(map(audible_seconds, answers))
            middle, longest = spans[len(spans) // 2], spans[-1]
            quick = sum(span < 1 for span in spans) / len(spans)
            yield (
                f"c, {lang}, double {top}: median {middle:.2f} s, longest {ENDS.judge(longest)},"
                f" {quick:.0%} under a second."
            )
        yield f"The tutorial's words, {lang}: {tutorial_seconds(words) / 60:.1f} minutes."


def tutorial_seconds(words):
    lines = heard("tutorial", "--lang", words.lang, keys=TUTORIAL_KEYS)
    # A tile is written with a slash, and spoken without it.
    return sum(seconds(words.message(line.replace("/", " "))) for line in lines)


def returns():
    """From when Speech Dispatcher answers again, until it begins to say what was missed."""
    flags = ("--output", "voice", "--rate", 100, "--seed", 3, "--pace", 0)
    waits, starts = [], []
    with SpeechServer() as server, PtyGame("play", *flags, env=server.env) as game:
        wait_until(lambda: "Your turn." in server.heard(), "the deal")
        for restart in range(RESTARTS):
            server.stop_speech()
            before = len(server.log())
            game.press("c", r"\n6/6")
            # The game looks at intervals, so each restart comes at another point of one.
            time.sleep(0.5 + restart / RESTARTS)
            started = time.monotonic()
            server.start_speech()
            back = time.monotonic()
            starts.append(back - started)
            wait_until(lambda at=before: "701 BEGIN" in server.log()[at:], "speech")
            waits.append(time.monotonic() - back)
            wait_until(lambda count=restart + 1: server.heard().count("6 6") == count, "the ends")
            game.read_on(0.2)
    yield report_returns("Speech Dispatcher", waits)
    yield f"Before that, its own start took: median {median(starts):.2f} s."


def report_returns(name, waits):
    return (
        f"Speech again after {len(waits)} restarts of {name} in one game:"
        f" median {median(waits):.2f} s, slowest {RETURN.judge(max(waits))}."
    )
