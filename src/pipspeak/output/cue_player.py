"""Switches the sound on and off, and loads it no sooner than it is wanted."""

import threading
from collections.abc import Callable, Sequence

from pipspeak.narration.message import Message
from pipspeak.output.sound import Sounds

LOAD_SECONDS = 8.0
_RELEASE_SECONDS = 3.0


class CuePlayer:
    def __init__(self, *, on: bool, volume: int, on_ready: Callable[[bool], None]) -> None:
        self.on = on
        self._on_ready = on_ready
        self._sounds = Sounds(volume, self._ready)
        self._load_timer: threading.Timer | None = None

    def start(self) -> None:
        if self.on and self._load_timer is None:
            self._load_timer = threading.Timer(LOAD_SECONDS, self._ready, [False])
            self._load_timer.daemon = True
            self._load_timer.start()
            self._sounds.start()

    def switch(self, on: bool) -> None:
        self.play((), interrupt=not on)
        if on and not self.on and self._load_timer is not None:
            self._sounds.try_device()
        self.on = on
        self.start()

    def play(self, messages: Sequence[Message], *, interrupt: bool) -> None:
        cues = [(message.cue, message.pan) for message in messages if message.cue]
        if self.on and (cues or interrupt):
            self._sounds.play(cues, interrupt=interrupt)

    def set_volume(self, volume: int) -> None:
        self._sounds.set_volume(volume)

    def close(self) -> None:
        if self._load_timer is not None:
            self._load_timer.cancel()
            self._sounds.close()
            # A half-loaded pygame has an exit handler that would close the mixer alongside the
            # sound thread, and hang. So that thread must end before Python's exit begins.
            self._sounds.close(_RELEASE_SECONDS)

    def _ready(self, works: bool) -> None:
        if self._load_timer is not None:
            self._load_timer.cancel()
        self._on_ready(works)
