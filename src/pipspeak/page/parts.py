"""Controls as the page's script gets them. It knows no rule and no word."""

from collections.abc import Iterable
from typing import NamedTuple

from pipspeak.narration.words import Words
from pipspeak.protocol.fields import Json
from pipspeak.session.sheet import Control


class Group(NamedTuple):
    controls: dict[str, Control]
    shown: list[Json]


EMPTY = Group({}, [])


def group(words: Words, name: str, controls: Iterable[Control]) -> Group:
    """Each id starts with the group's name, so that it is the only one on the page."""
    named = {f"{name}:{control.id}": control for control in controls}
    return Group(named, [_shown(words, id, control) for id, control in named.items()])


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def _shown(words: Words, id: str, control: Control) -> Json:
    label = words.message(control.label)
    shown: Json = {"id": id, "kind": "button" if control.act else "line", "label": label.text}
    if label.speech != label.text:
        shown["speech"] = label.speech
    if control.lang:
        shown["lang"] = control.lang
    if control.copies:
        shown["copies"] = control.copies
    if field := control.input:
        shown |= {
            "kind": field.kind,
            "value": "" if field.kind.is_secret else field.value,
            "options": field.options,
            "hint": field.hint,
            "longest": field.longest,
        }
    return shown
