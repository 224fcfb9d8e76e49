"""Delivers messages by screen reader, voice or text, with their sounds, and never blocks."""

import sys
import threading
import time
from collections.abc import Callable, Iterable, Sequence
from typing import TextIO

from pipspeak.narration.message import Message
from pipspeak.output import detect
from pipspeak.output.caret import CARET_KEYS
from pipspeak.output.cue_player import CuePlayer
from pipspeak.output.duration import READER_RATE, seconds_to_say
from pipspeak.output.modes import Mode, Notice
from pipspeak.output.speaker import Burst, Speaker
from pipspeak.output.transcript import Transcript, plain

CLOSE_SECONDS = 3.0

_CYCLE = (Mode.READER, Mode.VOICE, Mode.TEXT)


class Output:
    """`notify` and `wake` are called from any thread, and must not block."""

    def __init__(
        self,
        mode: Mode,
        *,
        sound: bool,
        volume: int,
        rate: int,
        notify: Callable[[Notice], None],
        wake: Callable[[], None],
        stream: TextIO | None = None,
    ) -> None:
        self._rate = rate
        self._notify = notify
        self._wake = wake
        self._lock = threading.RLock()
        self._transcript = Transcript(sys.stdout if stream is None else stream)
        self._cues = CuePlayer(on=sound, volume=volume, on_ready=self._sound_answered)
        self._speaker: Speaker | None = None
        self._parting_voice: Speaker | None = None
        self._works: dict[Mode, bool] = {}
        self._sound_works: bool | None = None
        self._read_by = 0.0
        self._starting = True
        self._missing: set[Notice] = set()
        self._is_stuck = False
        self._closed = False
        self._enter(mode)

    @property
    def mode(self) -> Mode:
        """The mode in force; AUTO only while that is undecided."""
        return self._mode

    def deliver(self, messages: Sequence[Message], *, interrupt: bool) -> None:
        """Tell one burst of messages in order, after cutting earlier speech if `interrupt`."""
        with self._lock:
            self._route(Burst(messages, interrupt=interrupt))
            if self._parting_voice is not None:
                self._parting_voice.say_last(Burst(messages, interrupt=True))
                self._parting_voice = None
            self._cues.play(messages, interrupt=interrupt)
            # Only now may the heavy imports compete with the first message.
            self._start_loading()

    def key_pressed(self, key: str) -> None:
        """Call it for every typed key, before the key is answered."""
        if key in CARET_KEYS and self._mode is Mode.READER:
            self._transcript.step_caret()

    def print_only(self, text: str) -> None:
        """Write a line in every mode, without speaking it."""
        self._transcript.add(text)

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
            if mode is self._mode:
                return
            self._starting = False
            # The voice still says the next burst, which names the new mode: with no screen
            # reader running, the change to text would otherwise be met with silence.
            parting = self._speaker if (self._mode, mode) == (Mode.VOICE, Mode.TEXT) else None
            if parting is not None:
                self._speaker = None
            self._enter(mode)
            self._parting_voice = parting
            self._tell_missing()
            self._start_loading()
        self._wake()

    def next_mode(self) -> Mode:
        """Move to the next mode that can work here."""
        with self._lock:
            place = _CYCLE.index(Mode.VOICE if self._mode is Mode.AUTO else self._mode) + 1
            mode = next(filter(self._can_work, _CYCLE[place:] + _CYCLE[:place]))
            self.set_mode(mode)
            return mode

    def set_sound(self, on: bool) -> None:
        with self._lock:
            self._cues.play((), interrupt=not on)
            if on and not self._cues.on and self._sound_works is False:
                self._notify(Notice.NO_SOUND)
            self._cues.on = on
            self._cues.start()

    def set_volume(self, volume: int) -> None:
        self._cues.set_volume(volume)

    def set_rate(self, rate: int) -> None:
        with self._lock:
            self._rate = rate
            if self._speaker is not None:
                self._speaker.rate = rate

    def settle(self) -> None:
        """Before closing: waits, within a bound, to `notify` whatever is missing."""
        if (speaker := self._speaker) is not None:
            speaker.finish(CLOSE_SECONDS)
        with self._lock:
            self._is_stuck = self._speaker is not None and bool(self._speaker.unsent())
        self._cues.close()
        with self._lock:
            self._cues.on = self._voice_is_unproven = False
            self._tell_missing()

    def close(self) -> None:
        """Let the last words out, within a bound, and print any that the backend did not take."""
        if (speaker := self._speaker) is not None and not self._is_stuck:
            speaker.finish(CLOSE_SECONDS)
        with self._lock:
            self._closed = True
            self._enter(Mode.TEXT)
            self._transcript.end_line()
        self._cues.close()

    def speaker_opened(self, speaker: Speaker, mode: Mode) -> None:
        with self._lock:
            if speaker is not self._speaker:
                return
            self._learn(speaker.wanted, found=mode)
            self._mode = mode
            self._prints = self._voice_is_unproven = mode is Mode.VOICE
            if self._prints:
                self._print(speaker.unsent())
            elif self._starting:
                self._notify(Notice.READER_ON)
            self._starting = False
            self._cues.start()

    def speaker_gave_up(self, speaker: Speaker, why: Notice | None) -> None:
        with self._lock:
            if speaker is not self._speaker:
                return
            if why is not Notice.SPEECH_FAILED:
                self._learn(speaker.wanted if why else Mode.READER, found=None)
            self._enter(Mode.TEXT)
            if why is Notice.NO_VOICE:
                self._missing.add(why)
            elif why is not None:
                self._notify(why)
            self._tell_missing()
            self._starting = False
            self._cues.start()
        self._wake()

    def speaker_lacks_language(self) -> None:
        self._notify(Notice.NO_LANGUAGE)

    def speaker_fell_quiet(self, speaker: Speaker) -> None:
        with self._lock:
            if speaker is self._speaker:
                self._voice_is_unproven = False
                self._tell_missing()
        self._wake()

    def _sound_answered(self, works: bool) -> None:
        with self._lock:
            if not works and self._sound_works is None:
                self._missing.add(Notice.NO_SOUND)
            self._sound_works = works
            self._tell_missing()

    def _tell_missing(self) -> None:
        """Voice and sound often fail together, so wait for both to answer and say it once."""
        undecided = self._voice_is_unproven or (self._cues.on and self._sound_works is None)
        if self._missing and not undecided and not self._closed:
            both = len(self._missing) > 1
            self._notify(Notice.NO_VOICE_OR_SOUND if both else self._missing.pop())
            self._missing.clear()

    def _enter(self, mode: Mode) -> None:
        """Change the backend, and pass on what the old one had not taken."""
        if mode is Mode.AUTO and (detect.over_ssh() or not self._transcript.is_terminal()):
            mode = Mode.TEXT
        if self._parting_voice is not None:
            self._parting_voice.retire()
            self._parting_voice = None
        unsent = [] if self._speaker is None else self._speaker.retire()
        self._mode = mode
        self._speaker = None if mode is Mode.TEXT else Speaker(mode, self._rate, self)
        # What is printed before a screen reader is found would be heard twice.
        awaits_reader = mode is Mode.READER or (mode is Mode.AUTO and detect.reader_may_run())
        self._prints = not awaits_reader
        self._voice_is_unproven = False
        for burst in unsent:
            self._route(burst)
        if awaits_reader:
            self._start_loading()

    def _route(self, burst: Burst) -> None:
        if self._prints:
            self._print([burst])
        if self._speaker is not None:
            self._speaker.say(burst)
            return
        now = time.monotonic()
        self._read_by = now if burst.interrupt else max(now, self._read_by)
        self._read_by += sum(seconds_to_say(m.text, READER_RATE) for m in burst.messages)

    def _print(self, bursts: Iterable[Burst]) -> None:
        for burst in bursts:
            if not burst.printed:
                burst.printed = True
                self._transcript.add(*(plain(m.text) for m in burst.messages if m.text))

    def _start_loading(self) -> None:
        """Speech loads first, and the sound once that is settled."""
        if self._speaker is not None:
            self._speaker.start()
        elif not self._closed:
            self._cues.start()

    def _learn(self, tried: Mode, found: Mode | None) -> None:
        for mode in (Mode.READER, Mode.VOICE):
            if tried in (mode, Mode.AUTO):
                self._works[mode] = mode is found
            if mode is found:
                break

    def _can_work(self, mode: Mode) -> bool:
        if mode is Mode.READER:
            untried = sys.platform != "win32" and detect.reader_may_run()
            return self._works.get(mode, untried) or detect.reader_process_runs()
        return mode is Mode.TEXT or self._works.get(mode, detect.voice_may_work())
