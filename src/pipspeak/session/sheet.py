"""A screen as a page shows it: a title, some text, and controls. Every word is a phrase."""

from collections.abc import Callable, Sequence
from enum import StrEnum
from typing import NamedTuple


class Kind(StrEnum):
    """What a field holds. Those for an account are spelt as a password manager knows them."""

    CHOICE = "choice"
    SWITCH = "switch"
    TEXT = "text"
    NUMBER = "number"
    FILE = "file"
    USERNAME = "username"
    PASSWORD = "current-password"
    NEW_PASSWORD = "new-password"

    @property
    def is_secret(self) -> bool:
        return self in (Kind.PASSWORD, Kind.NEW_PASSWORD)


class Input(NamedTuple):
    kind: Kind
    value: str
    """A switch's is "on" or "off". A secret's is never sent to the page."""
    put: Callable[[str], None]
    """Takes a changed value, before any press that came with it. May raise a `PipspeakError`."""
    options: Sequence[tuple[str, str]] = ()
    """A choice's values, each with its name."""
    hint: str = ""
    longest: int = 260


class Control(NamedTuple):
    """A button if it has `act`, a field if it has `input`, and otherwise a line to read."""

    id: str
    """Stays the same while the label changes. A field's is its name in a refusal."""
    label: str
    act: Callable[[], object] | None = None
    input: Input | None = None
    select: Callable[[], None] | None = None
    """Called when the focus comes to it. It says nothing."""
    lang: str = ""
    """For a label in a language of its own."""
    copies: str = ""
    """What its act puts on the clipboard, which Safari allows only during the press itself."""


class Sheet(NamedTuple):
    title: str = ""
    """If empty, the label of the control that opened the screen."""
    text: Sequence[str] = ()
    controls: Sequence[Control] = ()
    current: str = ""
    """The control that should have the focus."""
    submit: str = ""
    """The button that Enter in a field presses."""
    back: Callable[[], object] | None = None
    """What its Back button does, if it has one."""
