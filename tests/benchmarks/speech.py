"""How long the words take, with eSpeak NG at its default rate."""

from itertools import product
from statistics import median

from pipspeak.narration.words import halves, languages, words_for
from tests.benchmarks.targets import Target
from tests.support.commands import heard
from tests.support.espeak import audible_seconds, match_seconds, seconds
from tests.support.tutorial_keys import TUTORIAL_KEYS
from tests.support.word_counts import count_words

BRIEF = Target("{:.0%}", must=0.7)
BETWEEN_TURNS = Target("{:.0f} words", must=20, aim=12)
ROUND_END = Target("{:.0f} words", must=30, aim=20)
ENDS = Target("{:.2f} s", must=1)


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
