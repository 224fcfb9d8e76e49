"""A spoken list. Each item says its name, its value and its place."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pipspeak.controls.layouts import fold_key
from pipspeak.controls.preferences import Preferences
from pipspeak.controls.reply import EVERYWHERE, Reply, Request, ask, tell
from pipspeak.narration.message import Cue, Message
from pipspeak.narration.words import Words

_STEPS = {"next": 1, "later": 1, "previous": -1, "earlier": -1}
BROWSING = frozenset({*_STEPS, "first", "last", "again"})


class Item(NamedTuple):
    phrase: str
    cue: Cue | None = None
    pan: int = 0
    words: Words | None = None
    """For an item in a language of its own."""


class Menu:
    def __init__(
        self, preferences: Preferences, items: Callable[[], Sequence[Item]], place: int = 0
    ) -> None:
        """`items` is asked each time, so that new values and a new language are heard."""
        self._preferences = preferences
        self._items = items
        self.place = place

    def current(self) -> Message:
        items = self._items()
        self.place %= len(items)
        item = items[self.place]
        words = item.words or self._preferences.words
        label = item.phrase.removesuffix(".")
        phrase = words.phrase("menu-item", item=label, place=self.place + 1, count=len(items))
        return words.message(phrase, item.cue, item.pan)

    def press(self, key: str) -> Reply:
        command = self._preferences.keymap.command(key)
        if command in EVERYWHERE:
            return ask(Request(command))
        if command == "play":
            return ask(Request.CHOOSE)
        if command == "leave":
            return ask(Request.LEAVE)
        if command in _STEPS:
            self.place += _STEPS[command]
        elif command in ("first", "last"):
            self.place = 0 if command == "first" else -1
        elif command == "number" and 0 < int(fold_key(key)) <= len(self._items()):
            self.place = int(fold_key(key)) - 1
        elif command != "again":
            return tell(self._preferences.say_keys("menu-keys", "next", "play", "leave"))
        return tell(self.current())
