"""Stand-ins for NVDA, JAWS and SAPI, which cannot run here, and an Output to try them with."""

import io
import threading
import types

from pipspeak.narration.message import Message
from pipspeak.output.bridge import Output
from tests.support.speech_waiting import wait_until

_CLASSES = {"nvda": "NVDA", "jaws": "Jaws", "sapi5": "SAPI5"}


class StandIn:
    """One of accessible-output2's backends. `faults` maps a method to an error or to "hang"."""

    def __init__(self, name, *, active=True, **faults):
        self.active = active
        self.faults = faults
        self.calls = []
        self.thaw = threading.Event()
        self.frozen = threading.Event()
        self.module = types.ModuleType(f"accessible_output2.outputs.{name}")
        setattr(self.module, _CLASSES[name], self._load)

    def said(self):
        return [call[1] for call in self.calls if call[0] == "speak"]

    def is_active(self):
        return self.active

    def speak(self, text, interrupt=False):
        self._do("speak", text, interrupt)

    def braille(self, text):
        self._do("braille", text)

    def silence(self):
        self._do("silence")

    def set_rate(self, rate):
        self._do("set_rate", rate)

    def get_rate(self):
        return 2

    def _load(self):
        self._misbehave("load")
        return self

    def _do(self, method, *arguments):
        self._misbehave(method)
        self.calls.append((method, *arguments))

    def _misbehave(self, method):
        if self.faults.get(method) == "hang":
            self.frozen.set()
            self.thaw.wait()
        elif method in self.faults:
            raise self.faults[method]


class Screen(io.StringIO):
    def isatty(self):
        return True


class Listening:
    """An Output, with all that it printed and reported."""

    def __init__(self, mode, *, stream=None, sound=False, rate=50):
        self.screen = Screen() if stream is None else stream
        self.notices = []
        self.woken = threading.Event()
        self.output = Output(
            mode,
            sound=sound,
            volume=50,
            rate=rate,
            notify=self.notices.append,
            wake=self.woken.set,
            stream=self.screen,
        )

    @property
    def printed(self):
        return self.screen.getvalue()

    def tell(self, *texts, interrupt=False, lang="en"):
        messages = [Message(text, text.replace("/", " "), lang=lang) for text in texts]
        self.output.deliver(messages, interrupt=interrupt)

    def hush(self):
        """Ends the speech so far, which a backend that fails would otherwise leave unfinished."""
        self.output.stop()
        self.settle()

    def settle(self):
        """Wait until the backend has taken everything, or has been given up."""
        wait_until(lambda: self.output.quiet_at() is not None, "the speech to end")
        return self.output.quiet_at()
