"""Feeds one screen reader or voice, in order, beside the input loop."""

import threading
import time
from collections import deque
from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING, Protocol

from pipspeak.narration.duration import DEFAULT_RATE, seconds_to_hear, seconds_to_say
from pipspeak.narration.message import Message
from pipspeak.output import detect
from pipspeak.output.backend_thread import OPEN_SECONDS, BackendThread, StuckError
from pipspeak.output.modes import Mode, OutputNotice
from pipspeak.output.transcript import plain

if TYPE_CHECKING:
    from pipspeak.output.backends import SpeechBackend

# A backend that still claims to speak this long after the estimate has lost track.
OVERRUN_FACTOR = 2.0
OVERRUN_SECONDS = 4.0
_POLL_SECONDS = 0.02


class Delivery:
    """Messages delivered together. With none, it only stops speech."""

    def __init__(
        self, messages: Sequence[Message], *, interrupt: bool, fleeting: bool = False
    ) -> None:
        self.messages = tuple(messages)
        self.interrupt = interrupt
        self.fleeting = fleeting
        self.printed = False


class SpeakerListener(Protocol):
    """Called on the speaker's thread, with none of its locks held."""

    def speaker_opened(self, speaker: "Speaker", mode: Mode) -> None: ...
    def speaker_gave_up(self, speaker: "Speaker", why: OutputNotice | None) -> None: ...
    def speaker_lacks_language(self) -> None: ...
    def speaker_fell_quiet(self, speaker: "Speaker") -> None: ...


class Speaker:
    def __init__(
        self,
        wanted: Mode,
        rate: int,
        listening: int,
        listener: SpeakerListener,
        opened: BackendThread | None = None,
    ) -> None:
        self.wanted = wanted
        self.rate, self.listening = rate, listening
        self.stuck: dict[type[SpeechBackend], threading.Event] = {}
        """Once it has given up: the backends that are worth another try when they answer."""
        self.is_broken = False
        """Once it has given up: whether the backend raised, and was neither absent nor slow."""
        self._opened = opened
        self._listener = listener
        self._changed = threading.Condition()
        # A delivery stays here until the backend has taken all of it, so a failure loses nothing.
        self._unsent: deque[Delivery] = deque()
        self._quiet_at: float | None = 0.0
        self._retired = False
        self._leaving = False
        self._thread = threading.Thread(target=self._run, name="speaker", daemon=True)
        self._mode = wanted
        self._applied_rate = DEFAULT_RATE
        self._estimated_end = 0.0
        self._latest_end = 0.0
        self._stops_with_us = False
        # Nearly every voice has English, and listing voices is slow.
        self._checked_languages = {"en"}

    def start(self) -> None:
        if self._thread.ident is None:
            self._thread.start()

    def say(self, delivery: Delivery) -> None:
        with self._changed:
            self._unsent.append(delivery)
            self._quiet_at = None
            self._changed.notify_all()

    def say_last(self, delivery: Delivery) -> None:
        """Says this, and then stops for good."""
        with self._changed:
            self._leaving = True
            self.say(delivery)

    def quiet_at(self) -> float | None:
        return self._quiet_at

    def unsent(self) -> list[Delivery]:
        with self._changed:
            return list(self._unsent)

    def finish(self, seconds: float) -> None:
        """Wait until our exit would cost no words, or the backend takes none for `seconds`."""

        def is_safe() -> bool:
            still_speaking = self._stops_with_us and self._quiet_at is None
            return self._retired or not (self._unsent or still_speaking)

        with self._changed:
            waiting = len(self._unsent)
            while not self._changed.wait_for(is_safe, seconds) and len(self._unsent) < waiting:
                waiting = len(self._unsent)

    def retire(self) -> list[Delivery]:
        """Stop for good, and hand back what was not sent."""
        with self._changed:
            self._retired = True
            self._changed.notify_all()
            return list(self._unsent)

    def _run(self) -> None:
        why: OutputNotice | None = OutputNotice.SPEECH_FAILED
        try:
            found = self._opened or self._open()
            why = self._speak_through(found) if isinstance(found, BackendThread) else found
        except Exception:  # Backends raise anything at all, and the answer is always text.
            self.is_broken = True
        self._listener.speaker_gave_up(self, why)

    def _open(self) -> BackendThread | OutputNotice | None:
        """A working backend, or why there is none. None means that text is the right choice."""
        from pipspeak.output.backends import READERS, VOICES

        for mode, backends in ((Mode.READER, READERS), (Mode.VOICE, VOICES)):
            if self.wanted not in (mode, Mode.AUTO):
                continue
            if mode is Mode.VOICE and self.wanted is Mode.AUTO:
                # A screen reader that we cannot reach still reads the terminal.
                if detect.reader_process_runs():
                    return OutputNotice.NO_READER
                if detect.terminal_reader():
                    return None
            for backend in backends:
                try:
                    thread = BackendThread(backend)
                except StuckError as error:
                    self.stuck[backend] = error.freed
                except Exception:
                    continue
                else:
                    self._mode = mode
                    return thread
            if self.stuck:
                # A frozen screen reader will read the terminal again, and a voice would double it.
                return OutputNotice.SPEECH_FAILED
        return OutputNotice.NO_READER if self.wanted is Mode.READER else OutputNotice.NO_VOICE

    def _speak_through(self, thread: BackendThread) -> OutputNotice:
        """Until retired, or until the backend fails. Gives what to tell in that case."""
        from pipspeak.output.backends import UnavailableError

        try:
            self._stops_with_us = thread.backend.stops_with_us
            self._listener.speaker_opened(self, self._mode)
            self._serve(thread)
        except UnavailableError:
            if self._mode is Mode.VOICE:
                return OutputNotice.NO_VOICE
        except StuckError as error:
            if self._mode is Mode.READER:
                self.stuck[type(thread.backend)] = error.freed
        finally:
            thread.close()
        return OutputNotice.SPEECH_FAILED

    def _serve(self, thread: BackendThread) -> None:
        while True:
            with self._changed:
                timeout = _POLL_SECONDS if self._quiet_at is None else None
                self._changed.wait_for(lambda: self._unsent or self._retired, timeout)
                if self._retired:
                    break
                delivery = self._unsent[0] if self._unsent else None
            if delivery is not None:
                self._send(thread, delivery)
            self._follow_speech(thread)
        if self._stops_with_us and self._quiet_at is None:
            thread.call(thread.backend.silence)

    def _send(self, thread: BackendThread, delivery: Delivery) -> None:
        backend = thread.backend
        thread.call(backend.check)
        rate = self.rate
        if self._mode is Mode.VOICE and rate != self._applied_rate:
            thread.call(partial(backend.set_rate, rate))
            self._applied_rate = rate
        phrases = [(plain(m.speech), m.lang) for m in delivery.messages if m.speech.strip()]
        start = time.monotonic()
        if delivery.interrupt:
            self._estimated_end = self._latest_end = start
        if self._mode is Mode.READER:
            seconds = sum(seconds_to_hear(text, self.listening) for text, _ in phrases)
        else:
            seconds = sum(seconds_to_say(text, rate) for text, _ in phrases)
        self._estimated_end = max(start, self._estimated_end) + seconds
        self._latest_end = max(start, self._latest_end) + seconds * OVERRUN_FACTOR
        if delivery.interrupt and not phrases:
            thread.call(backend.silence)
        for place, (text, lang) in enumerate(phrases):
            thread.call(
                partial(backend.speak, text, lang, interrupt=delivery.interrupt and not place)
            )
        # A braille message replaces the one before, so the delivery goes as one.
        if line := " ".join(plain(m.text) for m in delivery.messages if m.text):
            thread.call(partial(backend.braille, line))
        with self._changed:
            self._unsent.popleft()
            self._changed.notify_all()
        for lang in {lang for _, lang in phrases} - self._checked_languages:
            self._checked_languages.add(lang)
            if thread.call(partial(backend.has_language, lang), seconds=OPEN_SECONDS) is False:
                self._listener.speaker_lacks_language()

    def _follow_speech(self, thread: BackendThread) -> None:
        speaking = thread.call(thread.backend.is_speaking)
        now = time.monotonic()
        if speaking and now < self._latest_end + OVERRUN_SECONDS:
            return
        with self._changed:
            if self._unsent:
                return
            if speaking is not None:
                self._estimated_end = self._latest_end = now
            self._quiet_at = self._estimated_end
            self._retired = self._retired or self._leaving
            self._changed.notify_all()
        self._listener.speaker_fell_quiet(self)
