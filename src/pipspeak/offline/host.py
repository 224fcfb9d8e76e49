"""Holds one tab's session in a worker, and trades frames with the script as a server does."""

import time
import traceback
from collections.abc import Callable
from functools import partial
from itertools import count

from pipspeak.engine import PipspeakError
from pipspeak.home.last_table import remember
from pipspeak.narration.duration import seconds_to_hear
from pipspeak.narration.words import ENGLISH, languages
from pipspeak.offline.network import NoNetwork
from pipspeak.offline.thinking import Thinker
from pipspeak.page.server import Runtime, Stop, TabSocket
from pipspeak.page.tab import Tab
from pipspeak.page.words import site_words
from pipspeak.protocol.fields import Json, dump, load

_SITE = "site"


class Host:
    def __init__(
        self,
        put: Callable[[str], object],
        send_work: Callable[[str], object],
        set_timer: Callable[[int, float], object],
        keeping: str,
    ) -> None:
        """`keeping` is "ready", "no-room" or "unable": how the browser keeps the site's files."""
        self._put, self._set_timer, self._keeping = put, set_timer, keeping
        self._timers: dict[int, Callable[[], None]] = {}
        self._timer_ids = count()
        self._thinker = Thinker(send_work)
        self._tab: Tab | None = None

    def take_frame(self, text: str) -> None:
        frame = load(text)
        if self._tab is None:
            self._open(frame)
        else:
            try:
                self._tab.take(frame)
            except PipspeakError as error:
                self._tab.refuse(PipspeakError("bad-message", cause=error))

    def take_thought(self, result: str) -> None:
        self._thinker.take(result)

    def take_timer(self, id: int) -> None:
        if act := self._timers.pop(id, None):
            act()

    def _open(self, hello: Json) -> None:
        runtime = Runtime(
            time.monotonic,
            self._call_later,
            self._thinker.beside,
            seconds_to_hear,
            traceback.print_exception,
            set(),
            site_words,
        )
        tab = self._tab = Tab(runtime, NoNetwork(), TabSocket(self._put_frame, lambda: None))
        tab.open(hello, hello["lang"] if hello["lang"] in languages() else ENGLISH, "")
        if tab.browser.read(_SITE).get("keeping") != self._keeping:
            remember(tab.browser, _SITE, {"keeping": self._keeping})
            tab.session.teller.mention(tab.session.preferences.words.say(f"site-{self._keeping}"))
            tab.wake()

    def _put_frame(self, frame: Json) -> None:
        self._put(dump(frame))

    def _call_later(self, seconds: float, act: Callable[[], None]) -> Stop:
        self._timers[id := next(self._timer_ids)] = act
        self._set_timer(id, seconds)
        return partial(self._timers.pop, id, None)
