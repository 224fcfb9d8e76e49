"""Refusals become one sentence that names the cause and the way out."""

import errno
import json
from collections.abc import Mapping
from pathlib import PurePath

from pipspeak.engine import PipspeakError, Tile
from pipspeak.engine.rules import Nearest
from pipspeak.narration.message import Cue, Message
from pipspeak.narration.words import Words, halves
from pipspeak.plain import plain_text

_LONGEST_VALUE = 60
_LONGEST_PATH = 300


def explain(words: Words, error: PipspeakError, *, flags: bool = True) -> Message:
    """`flags` words a way out as command-line flags; a menu wants plain words."""
    text = clause(words, error, flags=flags)
    # A file or an option keeps its own spelling, even at the start of a sentence.
    if not any(text.startswith(_fact(words, fact, flags)) for fact in _quoted(error)):
        text = text[:1].upper() + text[1:]
    return words.say("sentence", Cue.REFUSED, clause=text)


def clause(words: Words, error: PipspeakError, *, flags: bool = True) -> str:
    facts = {
        name: fact if type(fact) is int and abs(fact) < 10**15 else _fact(words, fact, flags)
        for name, fact in error.details.items()
    }
    if isinstance(allowed := error.details.get("allowed"), range | tuple):
        facts["allowed"] = describe_allowed(words, allowed)
    if error.reason in ("not-in-game", "too-many-players"):
        facts["game"] = words.phrase(f"value-game-{error.details['game']}")
    if error.reason == "rung-not-reached":
        facts["level"] = words.phrase(f"value-bots-{error.details['level']}")
    if option := error.details.get("option"):
        flag = f"--{option}".replace("_", "-")
        facts["option"] = flag if flags else words.phrase(f"field-{option}")
    if facts.get("value") == "":
        facts["value"] = words.phrase("empty-value")
    if error.reason == "signed-out" and words.has(why := f"error-ended-{next(iter(facts), '')}"):
        return words.phrase(why)
    return words.phrase(f"error-{error.reason}", **facts)


def cannot_open(words: Words, error: PipspeakError) -> str:
    """A damaged file, as a row in a list."""
    name = PurePath(str(error.details["path"])).name
    return words.phrase("continue-damaged", file=plain_text(name, 100))


def describe_allowed(words: Words, allowed: range | tuple[object, ...]) -> str:
    if isinstance(allowed, range):
        return words.phrase("from-to", low=allowed[0], high=allowed[-1])
    values = (str(value).lower() if isinstance(value, bool) else value for value in allowed)
    return words.listing(values, "or")


def system_error(words: Words, error: OSError) -> str:
    code = errno.EEXIST if isinstance(error, FileExistsError) else error.errno or 0
    known = f"system-{errno.errorcode.get(code, '').lower()}"
    if words.has(known):
        return words.phrase(known)
    return plain_text(error.strerror or type(error).__name__, _LONGEST_VALUE)


def _quoted(error: PipspeakError) -> list[object]:
    return [
        error.details[key] for key in ("path", "name", "value", "key") if error.details.get(key)
    ]


def _fact(words: Words, fact: object, flags: bool) -> str:
    match fact:
        case PipspeakError():
            return clause(words, fact, flags=flags)
        case OSError():
            return system_error(words, fact)
        case Tile():
            return halves(fact)
        case PurePath():
            return plain_text(str(fact), _LONGEST_PATH)
        case Nearest():
            return _table(words, fact, flags)
        case bool() | None | list() | dict():
            return plain_text(json.dumps(fact, ensure_ascii=False, default=str), _LONGEST_VALUE)
    return plain_text(str(fact), _LONGEST_VALUE)


def _table(words: Words, changes: Mapping[str, object], flags: bool) -> str:
    if flags:
        return " ".join(f"--{name} {value}" for name, value in changes.items())
    return words.listing(
        words.phrase(f"value-game-{value}")
        if name == "game"
        else words.phrase("name-number", name=words.phrase(f"field-{name}"), number=value)
        for name, value in changes.items()
    )


def not_saving(words: Words, failure: PipspeakError | None) -> Message:
    if failure is None:
        return words.say("saving-again")
    facts = {name: _fact(words, fact, True) for name, fact in failure.details.items()}
    return words.say("not-saving", Cue.REFUSED, **facts)


def cut_notice(words: Words, line: int | None) -> list[Message]:
    return [words.say("cut-line", line=line)] if line else []
