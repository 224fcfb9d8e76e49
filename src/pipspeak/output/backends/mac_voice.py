"""The macOS system voice, through `say`. The library has only VoiceOver, which is broken."""

import re
import shutil
import signal
import subprocess
import sys
from collections import deque
from contextlib import suppress
from functools import cached_property

from pipspeak.narration.duration import DEFAULT_RATE, speed
from pipspeak.output.backends.base import SpeechBackend, UnavailableError
from pipspeak.output.languages import Part, split_by_language

_WORDS_A_MINUTE = 175
_VOICE_LINE = re.compile(r"^(.+?)\s+([a-z]{2,3})[_-]\w+\s+#", re.MULTILINE)


class MacVoice(SpeechBackend):
    name = "say"
    platform = "darwin"
    stops_with_us = True

    def __init__(self) -> None:
        # Other systems have unrelated programs of this name.
        program = shutil.which("say") if sys.platform == self.platform else None
        if program is None:
            raise UnavailableError
        self._program = program
        self._rate_flags: list[str] = []
        self._phrases: deque[deque[Part]] = deque()
        """Each with the parts that have not been spoken to their end."""
        self._process: subprocess.Popen[bytes] | None = None

    def speak(self, text: str, lang: str, *, interrupt: bool) -> None:
        if interrupt:
            self.silence()
        self._phrases.append(deque(split_by_language(text, lang)))
        self.phrases_left()

    def silence(self) -> None:
        self._phrases.clear()
        if self._process is not None:
            self._process.kill()
            self._process.wait()
            self._process = None

    def set_rate(self, rate: int) -> None:
        words = round(_WORDS_A_MINUTE * speed(rate))
        self._rate_flags = [] if rate == DEFAULT_RATE else ["-r", str(words)]

    def phrases_left(self) -> int:
        """Also starts the next part, as `say` has no queue."""
        if self._process is not None and (status := self._process.poll()) is not None:
            self._process = None
            if status == -signal.SIGINT:
                # Ctrl+C came before it had left the terminal's group, so the part starts again.
                return self.phrases_left()
            if status:
                raise subprocess.CalledProcessError(status, self._program)
            self._phrases[0].popleft()
            if not self._phrases[0]:
                self._phrases.popleft()
        if self._process is None and self._phrases:
            self._start(*self._phrases[0][0])
        return len(self._phrases)

    def has_language(self, lang: str) -> bool | None:
        return lang in self._voices if self._voices else None

    def _start(self, text: str, lang: str) -> None:
        # The list's first English voice is a novelty, so English keeps the player's own.
        voice = None if lang == "en" else self._voices.get(lang)
        self._process = subprocess.Popen(
            [self._program, *self._rate_flags, *(["-v", voice] if voice else [])],
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            # Ctrl+C goes to the terminal's whole group, and would kill it before the last words.
            start_new_session=True,
        )
        assert self._process.stdin is not None
        # If it has died already, its status tells why.
        with suppress(BrokenPipeError), self._process.stdin as words:
            # On stdin the text cannot be a flag. Two brackets would open a command.
            words.write(re.sub(r"\[(?=\[)", "[ ", text).encode())

    @cached_property
    def _voices(self) -> dict[str, str]:
        listing = subprocess.run(
            [self._program, "-v", "?"],
            stdin=subprocess.DEVNULL,
            capture_output=True,
            check=False,
            start_new_session=True,
        ).stdout.decode(errors="replace")
        return {lang: name for name, lang in reversed(_VOICE_LINE.findall(listing))}
