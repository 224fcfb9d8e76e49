"""Really tries speech, braille and sound, for `pipspeak doctor`."""

import sys
import time
from collections.abc import Callable, Generator, Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from queue import Empty, SimpleQueue
from typing import NamedTuple

from pipspeak.narration.duration import seconds_to_hear, seconds_to_say
from pipspeak.narration.message import Cue, Message
from pipspeak.output import detect
from pipspeak.output.backend_thread import OPEN_SECONDS, BackendThread
from pipspeak.output.backends import READERS, VOICES, NoAudioError, SpeechBackend, UnavailableError
from pipspeak.output.cue_player import LOAD_SECONDS
from pipspeak.output.sound import Sounds
from pipspeak.output.speaker import OVERRUN_FACTOR
from pipspeak.output.transcript import plain

STUCK_SECONDS = 5.0
_CUE_SECONDS = 3.0
_POLL_SECONDS = 0.05


class Finding(NamedTuple):
    id: str
    """A message of doctor-output.ftl."""
    ok: bool
    details: dict[str, str]
    needed: bool = True
    """False where the lack is no fault, such as JAWS not running."""
    measures: tuple[str, ...] = ()
    """Timings and error numbers, for a report."""


def check_all(lang: str, sample: Callable[[str], Message]) -> Iterator[Finding]:
    """`sample` gives the message to try "speech", "braille", "left" or "right" with."""
    with ExitStack() as opened:
        reader = yield from _check_backends(READERS, sample("speech"), opened, needed=False)
        terminal_reader = detect.terminal_reader()
        if detect.over_ssh():
            yield Finding("doctor-over-ssh", True, {})
        elif terminal_reader:
            yield Finding("doctor-terminal-reader", True, {"reader": terminal_reader})
        if reader is not None and reader.backend.name == "NVDA":
            yield _check_nvda(reader.backend)
        needs_voice = not (reader or terminal_reader or detect.over_ssh())
        voice = yield from _check_backends(VOICES, sample("speech"), opened, needed=needs_voice)
        yield _check_braille(reader, sample("braille"))
        if reader is not None and reader.backend.sets_language():
            yield Finding("doctor-language-told", True, {})
        else:
            yield _check_language(None if reader else voice, lang, needs_voice)
        for side, pan in (("left", -1), ("right", 1)):
            finding = _check_sound(sample(side), side, pan, reader or voice)
            yield finding
            if not finding.ok:
                break


def _check_backends(
    backends: tuple[type[SpeechBackend], ...], message: Message, opened: ExitStack, *, needed: bool
) -> Generator[Finding, None, BackendThread | None]:
    """Yields a finding for each backend, and returns the first one that spoke."""
    working = None
    for backend in backends:
        details = {"backend": backend.name}
        thread = None
        measures: list[str] = []
        try:
            with _timed("load", measures):
                thread = BackendThread(backend)
            opened.callback(thread.close)
            _say(thread, message, measures)
        except Exception as error:
            measures += _causes(error)
            if thread is not None and isinstance(error, UnavailableError):
                error = TimeoutError()  # It took the words and never said them.
            if thread is not None or backend.platform == sys.platform:
                failure = _failure(backend, error, needed=needed and working is None)
                yield failure._replace(measures=tuple(measures))
        else:
            working = working or thread
            yield Finding("doctor-speech-works", True, details, measures=tuple(measures))
    return working


@contextmanager
def _timed(step: str, measures: list[str]) -> Iterator[None]:
    start = time.perf_counter()
    try:
        yield
    finally:
        measures.append(f"{step} {(time.perf_counter() - start) * 1000:.1f} ms")


def _causes(error: BaseException | None) -> Iterator[str]:
    """Kinds and numbers only: an error's text may hold a path, and so the player's name."""
    while error is not None:
        numbers = (str(part) for part in error.args if type(part) is int)
        yield " ".join([type(error).__name__, *numbers])
        error = error.__cause__ or error.__context__


def _check_nvda(nvda: SpeechBackend) -> Finding:
    if nvda.is_asleep():
        return Finding("doctor-nvda-asleep", False, {})
    # NVDA takes the words all the same, so these settings cannot be detected.
    return Finding("doctor-nvda-settings", True, {})


def _failure(backend: type[SpeechBackend], error: Exception, *, needed: bool) -> Finding:
    details = {"backend": backend.name}
    if isinstance(error, NoAudioError) and detect.voice_may_work():
        return Finding("doctor-voice-no-audio", False, details, needed)
    if isinstance(error, UnavailableError):
        if backend in READERS and sys.platform == "win32" and detect.reader_may_run(backend.name):
            return Finding("doctor-speech-stuck", False, details | {"platform": sys.platform})
        if backend in READERS:
            return Finding("doctor-reader-off", False, details, needed=False)
        return Finding("doctor-voice-missing", False, details | {"platform": sys.platform}, needed)
    # A screen reader that is there and fails is a fault, whatever else works.
    needed = needed or (backend in READERS and detect.reader_process_runs())
    details["platform"] = sys.platform
    if isinstance(error, TimeoutError):
        return Finding("doctor-speech-stuck", False, details, needed)
    return Finding("doctor-speech-broken", False, details | {"error": type(error).__name__}, needed)


def _say(thread: BackendThread, message: Message, measures: list[str]) -> None:
    """Speak to the end, so that one sample does not cover the next."""
    text = plain(message.speech)
    with _timed("speak", measures):
        thread.call(partial(thread.backend.speak, text, message.lang, interrupt=False))
    limit = time.monotonic() + seconds_to_say(text) * OVERRUN_FACTOR + STUCK_SECONDS
    while left := thread.call(thread.backend.phrases_left):
        if time.monotonic() > limit:
            thread.call(thread.backend.silence)
            raise TimeoutError
        time.sleep(_POLL_SECONDS)
    if left is None:
        time.sleep(seconds_to_hear(text))


def _check_braille(reader: BackendThread | None, message: Message) -> Finding:
    if reader is None:
        return Finding("doctor-braille-by-terminal", False, {}, needed=False)
    details = {"backend": reader.backend.name}
    measures: list[str] = []
    try:
        with _timed("braille", measures):
            reader.call(partial(reader.backend.braille, plain(message.text)))
    except Exception as error:
        details["error"] = type(error).__name__
        return Finding("doctor-braille-broken", False, details, True, (*measures, *_causes(error)))
    return Finding("doctor-braille-sent", True, details, measures=tuple(measures))


def _check_language(voice: BackendThread | None, lang: str, needed: bool) -> Finding:
    known = None
    if voice is not None:
        with suppress(Exception):
            known = voice.call(partial(voice.backend.has_language, lang), seconds=OPEN_SECONDS)
    if known is None:
        return Finding("doctor-language-unknown", False, {}, needed=False)
    if known:
        return Finding("doctor-language-works", True, {})
    return Finding("doctor-language-missing", False, {"platform": sys.platform}, needed)


def _check_sound(message: Message, side: str, pan: int, speech: BackendThread | None) -> Finding:
    answer: SimpleQueue[bool] = SimpleQueue()
    sounds = Sounds(100, answer.put)
    sounds.start()
    try:
        works = answer.get(timeout=LOAD_SECONDS)
    except Empty:
        works = False
    if not works:
        sounds.close()
        return Finding("doctor-sound-missing", False, {"platform": sys.platform})
    if speech is not None:
        with suppress(Exception):
            _say(speech, message, [])
    sounds.play([(message.cue or Cue.PLAY, pan)], interrupt=False)
    sounds.close(_CUE_SECONDS)
    return Finding(f"doctor-sound-{side}", True, {})
