"""Delivers messages by screen reader, voice or text, with their sounds, and never blocks."""

import sys
import threading
import time
from collections.abc import Callable, Iterable, Sequence
from typing import TextIO

from pipspeak.narration.duration import USUAL_LISTENING, seconds_to_hear
from pipspeak.narration.message import Message
from pipspeak.output import detect, last_words
from pipspeak.output.caret import CARET_KEYS
from pipspeak.output.cue_player import CuePlayer
from pipspeak.output.delivery import Delivery
from pipspeak.output.finder import Finder, Found
from pipspeak.output.mode_cycle import ModeCycle
from pipspeak.output.modes import Mode, OutputNotice
from pipspeak.output.recovery import Recovery
from pipspeak.output.shortfalls import Shortfalls
from pipspeak.output.speaker import Speaker
from pipspeak.output.to_type import ToType
from pipspeak.output.transcript import Transcript

CLOSE_SECONDS = 3.0


class Output:
    """`notify` and `wake` are called from any thread, and must not block."""

    def __init__(
        self,
        mode: Mode,
        *,
        sound: bool,
        volume: int,
        rate: int,
        notify: Callable[[OutputNotice], None],
        wake: Callable[[], None],
        stream: TextIO | None = None,
        listening: int = USUAL_LISTENING,
    ) -> None:
        self._rate, self._listening = rate, listening
        self._notify = notify
        self._wake = wake
        self._lock = threading.RLock()
        self._transcript = Transcript(sys.stdout if stream is None else stream)
        self._cues = CuePlayer(on=sound, volume=volume, on_ready=self._sound_answered)
        self._speaker: Speaker | None = None
        self._outgoing_voice: Speaker | None = None
        self._cycle = ModeCycle()
        self._finder = Finder()
        self._recovery = Recovery(self, self._finder, self._lock)
        self._shortfalls = Shortfalls(notify, sound_on=sound)
        self._to_type = ToType()
        self._read_by = 0.0
        self._starting = True
        self._is_stuck = False
        self._closed = False
        self._enter(self._want(mode))

    @property
    def mode(self) -> Mode:
        """The mode in force; AUTO only while that is undecided."""
        # Whoever is told of a failure must find the mode that follows from it.
        with self._lock:
            return self._mode

    @property
    def only_speaks(self) -> bool:
        """Whether messages are kept off the screen, where they would be heard again."""
        return not self._prints

    @property
    def screen_is_read(self) -> bool:
        """Whether a screen reader may read aloud whatever is printed."""
        return self._mode is not Mode.VOICE or not self._prints

    def deliver(
        self, messages: Sequence[Message], *, interrupt: bool, fleeting: bool = False
    ) -> None:
        """Tell one delivery of messages in order, after cutting earlier speech if `interrupt`.

        A backend that comes back is told all that it missed, except what is `fleeting`.
        """
        with self._lock:
            worded = [message for message in messages if message.text or message.speech]
            delivery = Delivery(worded, interrupt=interrupt, fleeting=fleeting)
            self._route(delivery)
            self._to_type.note(delivery)
            if self._outgoing_voice is not None and (worded or interrupt):
                self._outgoing_voice.say_last(Delivery(worded, interrupt=True))
                self._outgoing_voice = None
            self._cues.play(messages, interrupt=interrupt)
            # Only now may the heavy imports compete with the first message.
            self._start_loading()

    def key_pressed(self, key: str) -> None:
        """Call it for every typed key, before the key is answered."""
        self._transcript.note_key()
        if key in CARET_KEYS and self._mode is Mode.READER:
            self._transcript.step_caret()

    def print_only(self, text: str) -> None:
        """Write a line in every mode, without speaking it."""
        self._transcript.show(text, aloud=self._mode is Mode.TEXT)
        if self._mode is Mode.READER:
            # Between messages, a braille display shows the caret's line.
            self._transcript.end_line()

    def raise_if_lost(self) -> None:
        """Raises the OSError of a file that cannot be written, when text is the only output."""
        if self._mode is Mode.TEXT and self._transcript.failure:
            raise self._transcript.failure

    def write_raw(self, text: str) -> None:
        """Write at the cursor in every mode, without speaking."""
        self._transcript.write(text)

    def stop(self) -> None:
        self.deliver((), interrupt=True)

    def quiet_at(self) -> float | None:
        """When, by `time.monotonic`, the last message ends. After None, `wake` is called."""
        with self._lock:
            return self._read_by if self._speaker is None else self._speaker.quiet_at()

    def set_mode(self, mode: Mode) -> None:
        with self._lock:
            mode = self._want(mode)
            if mode is self._mode:
                return
            self._starting = False
            # The voice still says the next delivery, which names the new mode: with no screen
            # reader running, the change to text would otherwise be met with silence.
            outgoing = self._speaker if mode is Mode.TEXT and not self.screen_is_read else None
            if outgoing is not None:
                self._speaker = None
            self._enter(mode)
            self._outgoing_voice = outgoing
            self._shortfalls.tell_if_decided()
            self._start_loading()
        self._wake()

    def next_mode(self) -> Mode:
        """Move to the next mode that can work here."""
        with self._lock:
            mode = self._cycle.after(self._mode)
            # With nothing else to move to, what has failed is still taken up when it is back.
            if mode is not self._mode:
                self.set_mode(mode)
            return mode

    def set_sound(self, on: bool) -> None:
        with self._lock:
            self._shortfalls.set_sound(on)
            self._cues.switch(on)

    def set_volume(self, volume: int) -> None:
        self._cues.set_volume(volume)

    def set_rate(self, rate: int) -> None:
        with self._lock:
            self._rate = rate
            if self._speaker is not None:
                self._speaker.rate = rate

    def set_listening(self, listening: int) -> None:
        with self._lock:
            self._listening = listening
            if self._speaker is not None:
                self._speaker.listening = listening

    def settle(self) -> None:
        """Before closing: waits, within a bound, to `notify` whatever is missing."""
        if (speaker := self._speaker) is not None:
            speaker.finish(CLOSE_SECONDS)
        with self._lock:
            self._is_stuck = self._speaker is not None and bool(self._speaker.unsent())
        self._cues.close()
        with self._lock:
            self._recovery.tell_if_due(leaving=True)
            self._shortfalls.tell_now()

    def close(self) -> None:
        """Let the last words out, within a bound, and print any that the backend did not take."""
        if (speaker := self._speaker) is not None and not self._is_stuck:
            speaker.finish(CLOSE_SECONDS)
        with self._lock:
            self._closed = True
            spoken_by = self.quiet_at() or 0.0
            self._enter(self._want(Mode.TEXT))
            last_words.end_at(max(spoken_by, self._read_by))
            if self._transcript.is_terminal():
                self._transcript.add(*self._to_type.take_unprinted())
            self._transcript.end_line()
        self._cues.close()

    def speaker_opened(self, speaker: Speaker, mode: Mode) -> None:
        with self._lock:
            if speaker is not self._speaker:
                return
            self._cycle.learn(speaker.wanted, found=mode)
            self._mode = mode
            self._shortfalls.await_voice(mode is Mode.VOICE)
            if mode is Mode.READER:
                self._prints = False
                self._transcript.end_line()
                if self._starting:
                    self._notify(OutputNotice.READER_ON)
            elif self._prints or speaker.wanted is Mode.AUTO:
                self._prints = True
                self._print(speaker.unsent())
            self._starting = False
            self._cues.start()
            self._recovery.watch(mode, is_terminal=self._transcript.is_terminal())

    def speaker_gave_up(self, speaker: Speaker, why: OutputNotice | None) -> None:
        with self._lock:
            if speaker is not self._speaker:
                return
            if why is not OutputNotice.SPEECH_FAILED:
                self._cycle.learn(speaker.wanted if why else Mode.READER, found=None)
            # With no reason, a screen reader is reading the terminal, and nothing is missed.
            if why is not None:
                self._recovery.speech_lost(why, self._mode, speaker.cut_short())
            self._enter(Mode.TEXT)
            self._starting = False
            self._shortfalls.tell_if_decided()
            self._start_loading()
        self._wake()

    def speaker_lacks_language(self) -> None:
        self._notify(OutputNotice.NO_LANGUAGE)

    def speaker_was_heard(self, speaker: Speaker) -> None:
        with self._lock:
            is_back = speaker is self._speaker and self._recovery.speech_heard()
            if is_back and self._mode is Mode.READER:
                self._notify(OutputNotice.READER_ON)

    def speaker_fell_quiet(self, speaker: Speaker) -> None:
        with self._lock:
            self.speaker_was_heard(speaker)
            if speaker is self._speaker:
                self._shortfalls.voice_answered(True)
        self._wake()

    def take_up(self, found: Found | None, missed: Delivery) -> None:
        if self._speaker is not None and found is not None:
            missed = self._speaker.cut_short()
        missed.printed = found is not None
        self._enter(found.mode if found else Mode.TEXT, found, missed)
        self._start_loading()
        if found is None:
            self._wake()

    def screen_reader_seen(self, runs: bool) -> None:
        self._transcript.is_read = runs
        if self._mode is Mode.VOICE and self._prints is runs and self._transcript.is_terminal():
            self._prints = not runs
            self._wake()

    def tell_silence(self, why: OutputNotice) -> None:
        if why is OutputNotice.NO_VOICE:
            self._shortfalls.voice_answered(False)
        else:
            self._notify(why)

    def _sound_answered(self, works: bool) -> None:
        with self._lock:
            if not self._closed:
                self._shortfalls.sound_answered(works)

    def _want(self, mode: Mode) -> Mode:
        if mode is Mode.AUTO and (detect.over_ssh() or not self._transcript.is_terminal()):
            mode = Mode.TEXT
        self._recovery.want(mode)
        return mode

    def _enter(self, mode: Mode, found: Found | None = None, *first: Delivery) -> None:
        """Change the backend, and pass on what the old one had not taken."""
        self._recovery.stop()
        if self._outgoing_voice is not None:
            self._outgoing_voice.retire()
            self._outgoing_voice = None
        unsent = [] if self._speaker is None else self._speaker.retire()
        self._mode = mode
        self._speaker = None
        if mode is not Mode.TEXT:
            self._speaker = Speaker(mode, self._rate, self._listening, self, self._finder, found)
        # What is printed before a screen reader is found would be heard twice.
        awaits_reader = mode is Mode.READER or (mode is Mode.AUTO and detect.reader_may_run())
        overheard = mode is Mode.VOICE and self._transcript.is_terminal()
        self._prints = not (awaits_reader or (overheard and detect.screen_reader_runs()))
        self._shortfalls.await_voice(False)
        for delivery in (*(each for each in first if each.messages), *unsent):
            self._route(delivery)
        if awaits_reader:
            self._start_loading()

    def _route(self, delivery: Delivery) -> None:
        if self._prints:
            self._print([delivery])
        if self._speaker is not None:
            self._speaker.say(delivery)
            return
        self._recovery.printed(delivery)
        now = time.monotonic()
        self._read_by = now if delivery.interrupt else max(now, self._read_by)
        self._read_by += sum(seconds_to_hear(m.text, self._listening) for m in delivery.messages)

    def _print(self, deliveries: Iterable[Delivery]) -> None:
        for delivery in deliveries:
            if not delivery.printed:
                delivery.printed = True
                self._transcript.tell(delivery.messages, aloud=self._mode is not Mode.VOICE)

    def _start_loading(self) -> None:
        """Speech loads first, and the sound once that is settled."""
        if self._speaker is not None:
            self._speaker.start()
        elif not self._closed:
            self._cues.start()
            self._recovery.watch(Mode.TEXT, is_terminal=self._transcript.is_terminal())
