"""The keyboard and the output, joined: one place waits, and it wakes for anything."""

import time
from collections import deque
from collections.abc import Callable, Sequence
from queue import Empty, SimpleQueue
from typing import Self

from pipspeak.controls.preferences import Preferences
from pipspeak.narration.message import Message
from pipspeak.narration.spelling import spell_marks
from pipspeak.narration.words import ENGLISH, words_for
from pipspeak.output.bridge import Output
from pipspeak.output.modes import Mode, OutputNotice
from pipspeak.terminal.keyboard import END, Keyboard, Paste
from pipspeak.terminal.live_picture import LivePicture

_TEXT_ONLY = (OutputNotice.SPEECH_FAILED, OutputNotice.NO_READER, OutputNotice.NO_VOICE)


class Console:
    def __init__(self, preferences: Preferences) -> None:
        self._preferences = preferences
        self._inbox: SimpleQueue[str | Paste | Callable[[], None] | None] = SimpleQueue()
        self._keys: deque[str | Paste] = deque()
        self._ends = 0
        self._keyboard = Keyboard(self._inbox.put)
        levels = {name: preferences[name] for name in ("sound", "volume", "rate", "listening")}
        mode = Mode(preferences["output"])
        self.output = Output(mode, notify=self._inbox.put, wake=self.wake, **levels)
        self.picture = LivePicture(self.output)

    def __enter__(self) -> Self:
        self._keyboard.__enter__()
        return self

    def __exit__(self, *_error: object) -> None:
        try:
            self.picture.show(None)
            self.output.settle()
            # Piped keys can end the game before the speech and sound have even loaded.
            while not self._inbox.empty():
                if isinstance(item := self._inbox.get(), OutputNotice):
                    self._attend(item)
            self.output.close()
        finally:
            self._keyboard.__exit__()

    @property
    def piped(self) -> bool:
        return self._keyboard.piped

    def wake(self) -> None:
        """From any thread: makes `next_key` return."""
        self._inbox.put(None)

    def call_soon(self, action: Callable[[], None]) -> None:
        """From any thread: runs the action inside `next_key`, which then returns."""
        self._inbox.put(action)

    def tell(
        self, messages: Sequence[Message], interrupts: bool = False, *, fleeting: bool = False
    ) -> None:
        if messages:
            spelt = [spell_marks(each, words_for(each.lang).phrase) for each in messages]
            with self.picture.lifted():
                self.output.deliver(spelt, interrupt=interrupts, fleeting=fleeting)

    def print_lines(self, lines: Sequence[str]) -> None:
        with self.picture.lifted():
            self.output.print_only("\n".join(lines))

    def next_key(self, due: float | None, *, hold: bool) -> str | Paste | None:
        """A key; or None at the time `due`, or on a wake. With `hold`, keys wait their turn."""
        self.output.raise_if_lost()
        while hold or not self._keys:
            try:
                item = self._inbox.get(timeout=due and max(0, due - time.monotonic()))
            except Empty:
                return None
            if not isinstance(item, str | Paste) or isinstance(item, OutputNotice):
                self._attend(item)
                return None
            self._keys.append(item)
            self._ends += item == END
            # A pipe ends only once, so a second end is a signal, which must not be held.
            if self._ends > 1:
                return END
        return self._keys.popleft()

    def _attend(self, item: OutputNotice | Callable[[], None] | None) -> None:
        words = self._preferences.words
        if item is OutputNotice.READER_ON:
            self.print_lines([words.text(f"notice-{item}")])
        elif item in _TEXT_ONLY and self.output.mode is not Mode.TEXT:
            return  # Speech came back before this could be told.
        elif isinstance(item, OutputNotice):
            words = words_for(ENGLISH) if item is OutputNotice.NO_LANGUAGE else words
            key = self._preferences.keymap.key_for(words, "language")
            self.tell([words.say(f"notice-{item}", key=key)], fleeting=True)
        elif item is not None:
            item()
