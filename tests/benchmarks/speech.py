"""How long the words take, with eSpeak NG at its default rate."""

from itertools import product

from pipspeak.controls.preferences import Preferences
from pipspeak.controls.tutorial import Tutorial
from pipspeak.narration.words import halves, languages, words_for
from tests.support.espeak import audible_seconds, match_seconds, seconds
from tests.support.tutorial_keys import TUTORIAL_KEYS


def lengths():
    for lang in languages():
        words = words_for(lang)
        for players in (2, 4, 16):
            full, brief = match_seconds(players, lang)
            yield f"Brief against full, {lang}, {players} players: {brief / full:.0%}."
        for top in (6, 12, 18):
            answers = [words.message(halves(ends)) for ends in product(range(top + 1), repeat=2)]
            spans = sorted(map(audible_seconds, answers))
            middle, longest = spans[len(spans) // 2], spans[-1]
            quick = sum(span < 1 for span in spans) / len(spans)
            yield (
                f"c, {lang}, double {top}: median {middle:.2f} s, longest {longest:.2f} s,"
                f" {quick:.0%} under a second."
            )
        yield f"The tutorial's words, {lang}: {tutorial_seconds(words) / 60:.1f} minutes."


def tutorial_seconds(words):
    tutorial = Tutorial(Preferences(words))
    told = tutorial.open()
    for key in TUTORIAL_KEYS:
        told += tutorial.press("enter" if key == "\r" else key).messages
    return sum(map(seconds, told))
