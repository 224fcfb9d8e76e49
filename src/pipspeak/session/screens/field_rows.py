"""A menu row that says a field's value, and lets the player change it."""

from collections.abc import Callable, Sequence
from functools import partial

from pipspeak.controls.fields import Choice, Field, Name
from pipspeak.engine import PipspeakError
from pipspeak.narration.problems import describe_allowed
from pipspeak.narration.words import Words
from pipspeak.plain import LONGEST_NAME, plain_text
from pipspeak.session.screens.entry import Entry
from pipspeak.session.screens.language import language_rows
from pipspeak.session.screens.menu import Menu, Row
from pipspeak.session.session import Session

_LONGEST_TEXT = 260

Put = Callable[[object], None]


def field_row(
    session: Session, field: Field, get: Callable[[], object], put: Put, *, optional: bool = False
) -> Row:
    """An `optional` field can be None, which is worded as "value-NAME-unset"."""

    def label() -> str:
        words = session.preferences.words
        name, value = words.phrase(f"field-{field.name}"), say_value(words, field.name, get())
        return words.phrase("field-value", name=name, value=value)

    def edit() -> None:
        if isinstance(field, Choice) and field.is_switch:
            put(not get())
        elif isinstance(field, Choice) and isinstance(field.allowed, tuple):
            pick(session, field.name, [*([None] if optional else []), *field.allowed], get(), put)
        else:
            _ask_to_type(session, field, put, optional)

    return Row(field.name, label, edit)


def say_value(words: Words, name: str, value: object) -> str:
    if isinstance(value, bool):
        return words.phrase("value-on" if value else "value-off")
    if name == "lang":
        return words.phrase("language-name")
    message = f"value-{name}-{'unset' if value is None else value}"
    # A typed name or path stays as typed, even if it spells "unset".
    if (value is None or name not in ("name", "record")) and words.has(message):
        return words.phrase(message)
    return plain_text(str(value), _LONGEST_TEXT)


def pick(session: Session, name: str, values: Sequence[object], current: object, put: Put) -> None:
    def choose(value: object) -> None:
        session.close(menu, partial(put, value))

    def label(value: object) -> str:
        return say_value(session.preferences.words, name, value)

    rows = [Row(str(value), partial(label, value), partial(choose, value)) for value in values]
    place = values.index(current) if current in values else 0
    menu = Menu(session, language_rows(choose) if name == "lang" else rows, place)
    session.push(menu)


def _ask_to_type(session: Session, field: Field, put: Put, optional: bool) -> None:
    def accept(text: str) -> None:
        called = session.preferences.words.phrase(f"field-{field.name}")
        try:
            value = field.read(text, called) if text else None
        except PipspeakError as error:
            entry.text = ""
            session.refuse(error)
            session.say("type-again")
        else:
            session.close(entry, lambda: put(value) if text or optional else None)

    if allowed := getattr(field, "allowed", None):
        message = "type-number-or-nothing" if optional else "type-number"
        session.say(message, allowed=describe_allowed(session.preferences.words, allowed))
    else:
        session.say(f"type-{field.name}")
    entry = Entry(session, LONGEST_NAME if isinstance(field, Name) else _LONGEST_TEXT, accept)
    session.push(entry)
