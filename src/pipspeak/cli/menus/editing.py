"""A menu row that says a field's value, and lets the player change it."""

from collections.abc import Callable

from pipspeak.cli.app import App
from pipspeak.cli.menus.form import Row, choose
from pipspeak.controls.entry import TextEntry
from pipspeak.controls.fields import Choice, Field, Name
from pipspeak.controls.menu import Item
from pipspeak.controls.reply import Request
from pipspeak.engine import PipspeakError
from pipspeak.narration.problems import describe_allowed
from pipspeak.narration.words import Words, words_for
from pipspeak.plain import LONGEST_NAME, plain_text

_LONGEST_TEXT = 260


def field_row(
    app: App,
    field: Field,
    get: Callable[[], object],
    put: Callable[[object], None],
    *,
    optional: bool = False,
) -> Row:
    """An `optional` field can be None, which is worded as "value-NAME-unset"."""

    def label() -> str:
        words = app.words
        name, value = words.phrase(f"field-{field.name}"), say_value(words, field.name, get())
        return words.phrase("field-value", name=name, value=value)

    def edit() -> None:
        if isinstance(field, Choice) and field.is_switch:
            put(not get())
        elif isinstance(field, Choice) and isinstance(field.allowed, tuple):
            pick(app, field.name, [*([None] if optional else []), *field.allowed], get(), put)
        else:
            _type(app, field, put, optional)

    return Row(label, edit)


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


def pick(
    app: App, name: str, values: list[object], current: object, put: Callable[[object], None]
) -> None:
    def items() -> list[Item]:
        if name == "lang":
            # Each language in its own words and voice.
            spoken = [words_for(str(lang)) for lang in values]
            return [Item(words.phrase("language-name"), words=words) for words in spoken]
        return [Item(say_value(app.words, name, value)) for value in values]

    place = choose(app, (), items, values.index(current) if current in values else 0)
    if place is not None:
        put(values[place])


def _type(app: App, field: Field, put: Callable[[object], None], optional: bool) -> None:
    words, called = app.words, app.words.phrase(f"field-{field.name}")
    if allowed := getattr(field, "allowed", None):
        app.say(
            "type-number-or-nothing" if optional else "type-number",
            allowed=describe_allowed(words, allowed),
        )
    else:
        app.say(f"type-{field.name}")
    while (
        text := type_line(app, LONGEST_NAME if isinstance(field, Name) else _LONGEST_TEXT)
    ) != "":
        if text is None:
            return
        try:
            put(field.read(text, called))
            return
        except PipspeakError as error:
            app.refuse(error)
            app.say("type-again")
    if optional:
        put(None)


def type_line(app: App, longest: int) -> str | None:
    """None if the player pressed Escape."""
    entry = TextEntry(app.preferences, longest)
    while (request := app.answer(entry.press(app.console.key()))) is None:
        pass
    return entry.text.strip() if request is Request.CHOOSE else None
