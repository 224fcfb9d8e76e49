"""The page's driver. Presses come in, and words go out."""

from abc import abstractmethod
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from pipspeak.controls.preferences import Preferences
from pipspeak.engine import MalformedError
from pipspeak.page.focus import Focus
from pipspeak.page.forms import FormFiller
from pipspeak.page.live import as_said, leave_to_focus
from pipspeak.page.model import PageModel
from pipspeak.page.presses import Presses
from pipspeak.page.server import Runtime, Stop
from pipspeak.page.voice import Voice, VoiceAdjuster
from pipspeak.protocol.fields import Json, field, whole
from pipspeak.protocol.news import Step
from pipspeak.protocol.orders import Ask, Order
from pipspeak.session.driver import Driver
from pipspeak.session.home_effects import HomeEffects
from pipspeak.session.table.screen import TableScreen
from pipspeak.session.tasks import Resume


class PageDriver(Driver):
    def __init__(self, preferences: Preferences, home: HomeEffects, runtime: Runtime) -> None:
        super().__init__(preferences, home, runtime.clock, runtime.log_fault)
        self.model = PageModel(self.session)
        self.focus, self._form = Focus(self.model), FormFiller(self.session, self.model)
        self.voice = Voice(preferences, runtime.seconds_to_hear)
        self.session.adjuster = VoiceAdjuster(self.session, self.voice)
        self.extras: Json = {}
        self._presses = Presses(self.session, self.model, self.focus, self._form)
        self._runtime = runtime
        self._seen_at = 0
        self._moved = self._pumping = self._closed = False
        self._stop_timer: Stop | None = None

    @property
    def table_screen(self) -> TableScreen | None:
        return next((each for each in self.session.screens if isinstance(each, TableScreen)), None)

    @abstractmethod
    def put(self, frame: Json) -> int:
        """Gives the frame's number."""

    @abstractmethod
    def own_parts(self) -> Json: ...

    @abstractmethod
    def has_news(self) -> bool: ...

    def take(self, frame: Json) -> bool:
        """True if it was a move that the table took."""
        kind, self._moved = field(frame, "type", str), False
        if kind == "quiet":
            self.voice.note_quiet(whole(frame, "seen"), self.clock())
        else:
            if kind != "focus":
                self._seen_at = whole(frame, "at")
            self.session.now = self.clock()
            self._take_press(frame)
        self.wake()
        return self._moved

    def _take_press(self, frame: Json) -> None:
        """A malformed frame is refused each time, though a fault is told once between presses."""

        def take() -> MalformedError | None:
            try:
                self._presses.take(frame, self.extras)
            except MalformedError as error:
                return error
            return None

        if malformed := self.contain(take):
            raise malformed

    def close(self) -> None:
        """The page has gone, and nothing that it asked for is still wanted."""
        self._closed = True
        self.session.jobs.abandon(None)
        if self._stop_timer:
            self._stop_timer()

    def beside(self, work: Callable[[], Any], done: Resume) -> Stop:
        return self._runtime.beside(work, done)

    def wake(self) -> None:
        """The table answers an order at once, so news can come while news is being heard."""
        if self._pumping or self._closed:
            return
        self._pumping = True
        try:
            while True:
                self.settle()
                table_due = self.advance_table(self.clock())
                self.settle()
                self.speak()
                dues = table_due, self.tick(self.voice.quiet_at)
                if not self.settle():
                    break
            if self.session.teller.is_waiting or self.has_news():
                self.speak()
        finally:
            self._pumping = False
        if self._stop_timer:
            self._stop_timer()
        due = min((each for each in dues if each is not None), default=None)
        later = self._runtime.call_later
        self._stop_timer = None if due is None else later(due - self.clock(), self.wake)

    @contextmanager
    def holding(self) -> Iterator[None]:
        """News waits until the screens that should hear it are in place."""
        self._pumping = True
        try:
            yield
        finally:
            self._pumping = False
        self.wake()

    def speak(self) -> None:
        session, model, teller = self.session, self.model, self.session.teller
        if not session.screens:
            return
        self.contain(model.follow)
        told, answering = teller.take()
        messages = [message for message in told if message.text or message.cue]
        refused, presses = self._form.follow(messages), self._presses
        went_to = self.focus.follow(messages, session.preferences["first_fit"])
        if refused and presses.was_button and refused != self.focus.on:
            went_to = self.focus.on = refused
        changes = model.changes({"errors": self._form.errors} | self.own_parts())
        if (
            went_to or self.extras or (presses.was_button and changes)
        ) and teller.unanswered_since is not None:
            teller.unanswered_since, answering = None, True
        if not (messages or changes or went_to or self.has_news()):
            return
        said, seconds = as_said(messages), self.voice.seconds_for(messages)
        if went_to or (presses.was_button and "sheet" in changes):
            leave_to_focus(said, model, self.focus.on, browses=presses.browses)
        frame: Json = {"type": "page", "heard": self.heard, "say": said, "answer": answering}
        frame |= {"seconds": round(seconds, 1), "show": changes} | self.extras
        if aimed := bool(went_to and answering and presses.aims):
            frame["aimed"] = True
        self.extras = {}
        number = self.put(frame | {"focus": went_to} if went_to else frame)
        self.voice.note_sent(number, seconds, self.clock(), interrupts=answering)
        presses.late.note_sent(number, answers=answering, moves_focus=bool(went_to), aimed=aimed)

    @property
    def heard(self) -> list[int]:
        table = self.table_screen
        return [table.seat.at, table.seat.last_chat] if table else [0, 0]

    async def send(self, order: Order) -> None:
        if order.ask in (Ask.MOVE, Ask.READY):
            # A press made before the page had heard of this turn must not become its move.
            order = order._replace(at=self._seen_at)
        await super().send(order)
        self._moved |= order.ask is Ask.MOVE and any(isinstance(e, Step) for e in self.news)

    async def copy(self, text: str) -> None:
        self.extras.update(act="copy", text=text)

    async def print(self, text: str) -> None:
        """A page shows the invitation, and all of its text can be selected."""

    async def show_board(self) -> bool:
        return self._act("board")

    async def open_chat_box(self) -> bool:
        return self._act("chat")

    async def hush(self) -> None:
        self._act("hush")

    async def next_output(self) -> str:
        mode = "reader" if self.session.preferences["output"] == "voice" else "voice"
        if mode == "voice":
            self.voice.require()
        self.session.adjuster.save({"output": mode})
        return mode

    async def adjust(self, setting: str, value: Any) -> None:
        """The page gets its settings with each frame."""

    def _act(self, act: str) -> bool:
        self.extras["act"] = act
        return True
