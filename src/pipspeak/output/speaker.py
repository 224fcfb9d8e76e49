"""Feeds one screen reader or voice, in order, beside the input loop."""

import threading
import time
from collections import deque
from functools import partial
from typing import NamedTuple, Protocol

from pipspeak.narration.duration import DEFAULT_RATE, seconds_to_hear, seconds_to_say
from pipspeak.narration.message import Message
from pipspeak.output.backend_thread import OPEN_SECONDS, BackendThread, StuckError
from pipspeak.output.delivery import Delivery, joined
from pipspeak.output.finder import Finder, Found
from pipspeak.output.modes import Mode, OutputNotice
from pipspeak.output.transcript import plain

# A backend that still claims to speak this long after the estimate has lost track.
OVERRUN_FACTOR = 2.0
OVERRUN_SECONDS = 4.0
IDLE_SECONDS = 0.5
_POLL_SECONDS = 0.02
_LONGEST_GOODBYE_SECONDS = 10.0


class SpeakerListener(Protocol):
    """Called on the speaker's thread, with none of its locks held."""

    def speaker_opened(self, speaker: "Speaker", mode: Mode) -> None: ...
    def speaker_gave_up(self, speaker: "Speaker", why: OutputNotice | None) -> None: ...
    def speaker_lacks_language(self) -> None: ...
    def speaker_was_heard(self, speaker: "Speaker") -> None: ...
    def speaker_fell_quiet(self, speaker: "Speaker") -> None: ...


class _Sent(NamedTuple):
    message: Message
    estimated_end: float
    fleeting: bool


class Speaker:
    def __init__(
        self,
        wanted: Mode,
        rate: int,
        listening: int,
        listener: SpeakerListener,
        source: Finder,
        found: Found | None = None,
    ) -> None:
        """With no backend `found` already, it opens the first choice for `wanted`."""
        self.wanted = wanted
        self.rate, self.listening = rate, listening
        self._finder, self._found = source, found
        self._listener = listener
        self._changed = threading.Condition()
        # A delivery stays here until the backend has taken all of it, so a failure loses nothing.
        self._unsent: deque[Delivery] = deque()
        # Its messages then stay here until they have been spoken.
        self._sent: deque[_Sent] = deque()
        self._quiet_at: float | None = 0.0
        self._retired = False
        self._leaving = False
        self._thread = threading.Thread(target=self._run, name="speaker", daemon=True)
        self._mode = wanted
        self._applied_rate = DEFAULT_RATE
        self._estimated_end = 0.0
        self._latest_end = 0.0
        self._stops_with_us = False
        self._has_spoken = False
        self._in_braille = False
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

    def cut_short(self) -> Delivery:
        """What the backend took and has not finished, unless a key has interrupted it since."""
        with self._changed:
            is_moot = any(delivery.interrupt for delivery in self._unsent)
            unfinished = [sent.message for sent in self._sent if not (sent.fleeting or is_moot)]
        return Delivery(unfinished, interrupt=False, printed=True)

    def finish(self, seconds: float) -> None:
        """Wait until our exit would cost no words, or the backend takes none for `seconds`."""

        def is_sent() -> bool:
            return self._retired or not self._unsent

        with self._changed:
            waiting = len(self._unsent)
            while not self._changed.wait_for(is_sent, seconds) and len(self._unsent) < waiting:
                waiting = len(self._unsent)
            if self._stops_with_us and is_sent():
                left = min(
                    max(seconds, self._latest_end - time.monotonic()), _LONGEST_GOODBYE_SECONDS
                )
                self._changed.wait_for(lambda: self._retired or self._quiet_at is not None, left)

    def retire(self) -> list[Delivery]:
        """Stop for good, and hand back what was not sent."""
        with self._changed:
            self._retired = True
            self._changed.notify_all()
            return list(self._unsent)

    def _run(self) -> None:
        why: OutputNotice | None = OutputNotice.SPEECH_FAILED
        try:
            found = self._found or self._finder.first_choice(self.wanted)
            why = self._speak_through(found) if isinstance(found, Found) else found
        finally:
            self._listener.speaker_gave_up(self, why)

    def _speak_through(self, found: Found) -> OutputNotice:
        """Until retired, or until the backend fails. Gives what to tell in that case."""
        from pipspeak.output.backends import UnavailableError

        self._mode, thread = found.mode, found.thread
        self._stops_with_us = thread.backend.stops_with_us
        try:
            self._listener.speaker_opened(self, self._mode)
            self._hold_until(found.speaks_at)
            self._serve(thread)
        except Exception as error:  # Backends raise anything at all.
            self._finder.note_failure(thread.backend, error, in_braille=self._in_braille)
            # A voice that thaws would say its old words over the ones that are told again.
            thread.close(silence=self._mode is Mode.VOICE)
            is_mute = self._mode is Mode.VOICE and isinstance(error, UnavailableError)
            if is_mute and not self._has_spoken:
                return OutputNotice.NO_VOICE
        else:
            thread.close(silence=self._stops_with_us and self._quiet_at is None)
        return OutputNotice.SPEECH_FAILED

    def _hold_until(self, moment: float) -> None:
        with self._changed:
            if (seconds := moment - time.monotonic()) > 0:
                self._changed.wait_for(lambda: self._retired, seconds)
                if len(self._unsent) > 1:
                    self._unsent = deque([joined(self._unsent)])

    def _serve(self, thread: BackendThread) -> None:
        idle_seconds = IDLE_SECONDS if self._mode is Mode.READER else None
        while True:
            with self._changed:
                is_idle = self._quiet_at is not None
                timeout = idle_seconds if is_idle else _POLL_SECONDS
                self._changed.wait_for(lambda: self._unsent or self._retired, timeout)
                if self._retired:
                    return
                delivery = self._unsent[0] if self._unsent else None
            if delivery is not None:
                self._send(thread, delivery)
            elif is_idle:
                thread.call(thread.backend.check_alive)
                self._forget_spoken(None)
                continue
            self._follow_speech(thread)

    def _send(self, thread: BackendThread, delivery: Delivery) -> None:
        backend = thread.backend
        thread.call(backend.check)
        if delivery.interrupt and self._sent and not self._has_spoken:
            # Its first phrase may have ended a moment ago, and the interruption would hide that.
            self._forget_spoken(thread.call(backend.phrases_left))
        rate = self.rate
        if self._mode is Mode.VOICE and rate != self._applied_rate:
            thread.call(partial(backend.set_rate, rate))
            self._applied_rate = rate
        if delivery.interrupt:
            self._estimated_end = self._latest_end = time.monotonic()
        spoken = [message for message in delivery.messages if message.speech.strip()]
        if delivery.interrupt and not spoken:
            thread.call(backend.silence)
        sent = []
        for place, message in enumerate(spoken):
            text, interrupt = plain(message.speech), delivery.interrupt and not place
            sent.append(_Sent(message, self._allow_time(text), delivery.fleeting))
            self._speak(thread, text, message.lang, interrupt=interrupt)
        # A braille message replaces the one before, so the delivery goes as one.
        if line := " ".join(plain(m.text) for m in delivery.messages if m.text):
            self._in_braille = True
            thread.call(partial(backend.braille, line))
            self._in_braille = False
        with self._changed:
            if delivery.interrupt:
                self._sent.clear()
            self._sent.extend(sent)
            self._unsent.popleft()
            self._changed.notify_all()
        for lang in {message.lang for message in spoken} - self._checked_languages:
            self._checked_languages.add(lang)
            if thread.call(partial(backend.has_language, lang), seconds=OPEN_SECONDS) is False:
                self._listener.speaker_lacks_language()

    def _speak(self, thread: BackendThread, text: str, lang: str, *, interrupt: bool) -> None:
        """A phrase that a sound backend keeps refusing must not hold up all those behind it."""
        speak = partial(thread.backend.speak, lang=lang, interrupt=interrupt)
        try:
            thread.call(partial(speak, text))
        except StuckError:
            raise
        except Exception:
            failed_before, self._finder.failed_on = self._finder.failed_on, text
            if failed_before != text:
                raise
            # This raises too, if the fault is the backend's and not the phrase's.
            thread.call(partial(speak, " "))

    def _allow_time(self, text: str) -> float:
        """Gives the moment when this phrase is expected to end."""
        if self._mode is Mode.READER:
            seconds = seconds_to_hear(text, self.listening)
        else:
            seconds = seconds_to_say(text, self._applied_rate)
        now = time.monotonic()
        self._estimated_end = max(now, self._estimated_end) + seconds
        self._latest_end = max(now, self._latest_end) + seconds * OVERRUN_FACTOR
        return self._estimated_end

    def _forget_spoken(self, phrases_left: int | None) -> None:
        """By the backend's own count, or else by the estimates."""
        had_spoken = self._has_spoken
        with self._changed:
            if phrases_left is None:
                now = time.monotonic()
                phrases_left = sum(sent.estimated_end > now for sent in self._sent)
            while len(self._sent) > phrases_left:
                self._sent.popleft()
                self._has_spoken = True
        if self._has_spoken and not had_spoken:
            self._listener.speaker_was_heard(self)

    def _follow_speech(self, thread: BackendThread) -> None:
        left = thread.call(thread.backend.phrases_left)
        self._forget_spoken(left)
        now = time.monotonic()
        if left and now < self._latest_end + OVERRUN_SECONDS:
            return
        with self._changed:
            if self._unsent:
                return
            if left is not None:
                self._estimated_end = self._latest_end = now
            self._quiet_at = self._estimated_end
            self._retired = self._retired or self._leaving
            self._changed.notify_all()
        self._listener.speaker_fell_quiet(self)
