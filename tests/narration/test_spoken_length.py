"""Lengths of real synthesised speech. They are counts of samples, not timings."""

from itertools import product

import pytest

from pipspeak.narration.words import halves, words_for
from tests.support.espeak import audible_seconds, match_seconds
from tests.support.speech_waiting import require

pytestmark = pytest.mark.parametrize("lang", ["en", "fa"])


def test_brief_takes_at_most_70_percent_of_full_at_a_big_table(lang):
    require("espeak-ng")
    full, brief = match_seconds(16, lang, limit=1)
    assert brief <= 0.7 * full


def test_the_ends_of_the_default_set_take_under_a_second(lang):
    require("espeak-ng")
    answers = [words_for(lang).message(halves(ends)) for ends in product(range(7), repeat=2)]
    assert max(map(audible_seconds, answers)) < 1
