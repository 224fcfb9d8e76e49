"""A menu row that says a field's value, and lets the player change it."""

from collections.abc import Callable, Sequence
from functools import partial

from pipspeak.controls.commands import Command
from pipspeak.controls.fields import Field, Name, OneOf, Text
from pipspeak.engine import PipspeakError
from pipspeak.narration.message import Cue, Message
from pipspeak.narration.problems import describe_allowed
from pipspeak.narration.words import Words, words_for
from pipspeak.plain import LONGEST_NAME, plain_text
from pipspeak.session.screens.entry import Entry
from pipspeak.session.screens.language import language_rows
from pipspeak.session.screens.menu import Menu, Row
from pipspeak.session.session import Session
from pipspeak.session.sheet import Control, Input, Kind

_LONGEST_TEXT = 260
# A page saves no file, always shows the board, and is heard in one of two ways.
_NOT_ON_A_PAGE = ("record", "board")
_PAGE_OUTPUTS = ("reader", "voice")

Put = Callable[[object], None]


def field_row(
    session: Session, field: Field, get: Callable[[], object], put: Put, *, optional: bool = False
) -> Row:
    """An `optional` field can be None, which is worded as "value-NAME-unset"."""

    def label() -> str:
        return say_field(session.preferences.words, field.name, get())

    def edit() -> None:
        if isinstance(field, OneOf) and field.is_switch:
            put(not get())
        elif isinstance(field, OneOf) and isinstance(field.allowed, tuple):
            pick(session, field.name, [*([None] if optional else []), *field.allowed], get(), put)
        else:
            _ask_to_type(session, field, put, optional)

    def on_page() -> Control | None:
        if field.name in _NOT_ON_A_PAGE:
            return None
        words = session.preferences.words
        name = words.phrase(f"field-{field.name}")
        return Control(field.name, name, input=_input(words, field, get(), put, optional))

    return Row(field.name, label, edit, on_page=on_page)


def _input(words: Words, field: Field, value: object, put: Put, optional: bool) -> Input:
    def put_typed(text: str) -> None:
        called = words.phrase(f"field-{field.name}")
        put(None if optional and not text.strip() else field.read(text.strip(), called))

    def put_chosen(written: str) -> None:
        if written in values:
            put(values[written])

    if isinstance(field, OneOf) and field.is_switch:
        return Input(Kind.SWITCH, "on" if value else "off", put_typed)
    if isinstance(field, OneOf) and isinstance(field.allowed, tuple):
        allowed = _PAGE_OUTPUTS if field.name == "output" else field.allowed
        values = {str(each): each for each in (*([None] if optional else []), *allowed)}
        options = [
            (
                written,
                say_value(words_for(written) if field.name == "lang" else words, field.name, each),
            )
            for written, each in (values | {str(value): value}).items()
        ]
        return Input(Kind.CHOICE, str(value), put_chosen, options)
    hints = [describe_allowed(words, span)] if (span := getattr(field, "allowed", None)) else []
    if optional and not isinstance(field, Name):
        hints.append(words.phrase("page-empty-is", value=say_value(words, field.name, None)))
    return Input(
        Kind.TEXT if isinstance(field, Name | Text) else Kind.NUMBER,
        "" if value is None else str(value),
        put_typed,
        hint=words.listing(hints),
        longest=LONGEST_NAME if isinstance(field, Name) else _LONGEST_TEXT,
    )


def say_field(words: Words, name: str, value: object) -> str:
    called, said = words.phrase(f"field-{name}"), say_value(words, name, value)
    return words.phrase("field-value", name=called, value=said)


def say_value(words: Words, name: str, value: object) -> str:
    if isinstance(value, bool):
        return words.phrase("value-on" if value else "value-off")
    if name == "lang":
        return words.phrase("language-name")
    if name == "listening":
        return words.phrase("listening-speed", speed=value)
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
    if isinstance(values[-1], int):
        menu: Menu = _Numbers(session, name, rows, place)
    else:
        menu = Menu(session, language_rows(choose) if name == "lang" else rows, place)
    session.push(menu)


class _Numbers(Menu):
    """A list of numbers has no places: digits type the number itself."""

    def __init__(self, session: Session, name: str, rows: Sequence[Row], place: int) -> None:
        super().__init__(session, rows, place)
        self._name = name
        self._typed, self._typed_at_press = "", 0

    def state(self) -> list[Message]:
        name, value = self.words.phrase(f"field-{self._name}"), self.rows[self.place].label()
        return [self.words.say("field-value", name=name, value=value)]

    def jump(self, command: Command) -> bool:
        if command.name != "number":
            return super().jump(command)
        press, numbers = self.session.intent.presses, [row.id for row in self.rows]
        longer = self._typed + command.argument if press == self._typed_at_press + 1 else ""
        self._typed = longer if longer in numbers else command.argument
        self._typed_at_press = press
        if number := next((each for each in numbers if each.startswith(self._typed)), None):
            self.go_to_row(number)
        else:
            self.session.say("menu-no-such-number", Cue.REFUSED, number=self._typed)
        self.resume()
        return True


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
