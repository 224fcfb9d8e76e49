"""The keyboard and the output, joined: one place waits, and it wakes for anything."""

import time
from collections import deque
from collections.abc import Callable, Sequence
from queue import Empty, SimpleQueue
from typing import Self

from pipspeak.controls.preferences import Preferences
from pipspeak.controls.reply import Reply
from pipspeak.narration.message import Message
from pipspeak.narration.words import ENGLISH, words_for
from pipspeak.output.bridge import Output
from pipspeak.output.modes import Mode, Notice
from pipspeak.terminal.keyboard import END, Keyboard, Paste
from pipspeak.terminal.live_picture import LivePicture


class InputEndedError(Exception):
    """The pipe ran dry, the terminal hung up, or the player pressed Ctrl+C."""


class Console:
    def __init__(
        self, preferences: Preferences, mode: Mode, *, sound: bool, volume: int, rate: int
    ) -> None:
        self._preferences = preferences
        self._inbox: SimpleQueue[str | Paste | Callable[[], None] | None] = SimpleQueue()
        self._keys: deque[str] = deque()
        self._ends = 0
        self._preface: tuple[Message, ...] = ()
        self._keyboard = Keyboard(self._inbox.put)
        self.output = Output(
            mode, sound=sound, volume=volume, rate=rate, notify=self._inbox.put, wake=self.wake
        )
        self.picture = LivePicture(self.output)
        self.unanswered_since: float | None = None
        """When the last key came, if nothing has been said since."""

    def __enter__(self) -> Self:
        self._keyboard.__enter__()
        return self

    def __exit__(self, *_error: object) -> None:
        try:
            self.tell()
            self.output.settle()
            # Piped keys can end the game before the speech and sound have even loaded.
            while not self._inbox.empty():
                if isinstance(item := self._inbox.get(), Notice):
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

    def tell(self, *messages: Message) -> None:
        """The first words after a key interrupt speech. All others queue."""
        messages, self._preface = (*self._preface, *messages), ()
        if messages:
            interrupt, self.unanswered_since = self.unanswered_since is not None, None
            with self.picture.lifted():
                self.output.deliver(messages, interrupt=interrupt)

    def preface(self, *messages: Message) -> None:
        """Goes with the next words as one burst. Told alone, they would wipe it from braille."""
        self._preface += messages

    def answer(self, reply: Reply) -> None:
        if not reply.interrupts:
            self.unanswered_since = None
        self.tell(*reply.messages)

    def hush(self) -> None:
        self.unanswered_since = None
        self.output.stop()

    def print_lines(self, lines: Sequence[str]) -> None:
        with self.picture.lifted():
            self.output.print_only("\n".join(lines))

    def key(self) -> str:
        while (key := self.next_key()) is None:
            pass
        return key

    def next_key(self, due: float | None = None, *, hold: bool = False) -> str | None:
        """A key; or None at the time `due`, or on a wake. With `hold`, keys wait their turn."""
        self.tell()
        while hold or not self._keys:
            try:
                item = self._inbox.get(timeout=due and max(0, due - time.monotonic()))
            except Empty:
                return None
            if isinstance(item, Paste):
                continue
            if not isinstance(item, str) or isinstance(item, Notice):
                self._attend(item)
                return None
            self._keys.append(item)
            self._ends += item == END
            # A pipe ends only once, so a second end is a signal, which must not be held.
            if self._ends > 1:
                raise InputEndedError
        if (key := self._keys.popleft()) == END:
            raise InputEndedError
        self.unanswered_since = time.monotonic()
        return key

    def _attend(self, item: Notice | Callable[[], None] | None) -> None:
        words = self._preferences.words
        if item is Notice.READER_ON:
            self.print_lines([words.text(f"notice-{item}")])
        elif isinstance(item, Notice):
            words = words_for(ENGLISH) if item is Notice.NO_LANGUAGE else words
            key = self._preferences.keymap.key_for(words, "language")
            with self.picture.lifted():
                self.output.deliver([words.say(f"notice-{item}", key=key)], interrupt=False)
        elif item is not None:
            item()
