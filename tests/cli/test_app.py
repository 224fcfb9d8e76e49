from types import SimpleNamespace

from pipspeak.cli.app import App
from pipspeak.narration.words import words_for


def wait(*, since, now, piped=False):
    """When to look again, and what was said."""
    told = []
    call = SimpleNamespace(preferences=SimpleNamespace(words=words_for("en")))
    console = SimpleNamespace(unanswered_since=since, piped=piped, tell=told.append)
    return App(call, console).acknowledge_wait(now), [message.text for message in told]


def test_a_key_left_unanswered_for_a_quarter_second_is_acknowledged():
    assert wait(since=10, now=10.2) == (10.25, [])
    assert wait(since=10, now=10.25) == (None, ["One moment."])


def test_neither_an_answered_key_nor_a_script_is_told_to_wait():
    assert wait(since=None, now=11) == (None, [])
    assert wait(since=10, now=11, piped=True) == (None, [])
