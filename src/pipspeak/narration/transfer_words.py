"""What an export or an import came to."""

from collections.abc import Sequence

from pipspeak.engine import PipspeakError
from pipspeak.narration.message import Message
from pipspeak.narration.problems import clause
from pipspeak.narration.words import Words
from pipspeak.plain import plain_text

_MOST_NAMED = 20


def exported(
    words: Words, path: str | None, games: int, damaged: Sequence[PipspeakError]
) -> list[Message]:
    message = "transfer-downloading" if path is None else "transfer-exported"
    told = words.say(message, count=games, path=plain_text(path or "", 300))
    return [told, *_left_out(words, damaged)]


def imported(
    words: Words, added: int, known: int, hidden: int, damaged: Sequence[PipspeakError]
) -> list[Message]:
    told = words.phrase("transfer-imported", count=added)
    told += f" {words.phrase('transfer-known', count=known)}" if known else ""
    told += f" {words.phrase('transfer-hidden', count=hidden)}" if hidden else ""
    return [words.message(told), *_left_out(words, damaged)]


def _left_out(words: Words, damaged: Sequence[PipspeakError]) -> list[Message]:
    named, more = damaged[:_MOST_NAMED], len(damaged) - _MOST_NAMED
    told = [words.say("transfer-left-out", problem=clause(words, e, flags=False)) for e in named]
    return [*told, words.say("transfer-more-left-out", count=more)] if more > 0 else told
