"""The page's driver. Presses come in, and words go out."""

from abc import abstractmethod
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import Any

from pipspeak.controls.commands import BROWSING
from pipspeak.controls.preferences import Preferences
from pipspeak.engine import MalformedError, PipspeakError
from pipspeak.narration.message import Message
from pipspeak.page import board_parts
from pipspeak.page.focus import Focus, after_name
from pipspeak.page.forms import FormFiller
from pipspeak.page.model import PageModel
from pipspeak.page.server import Runtime, Stop
from pipspeak.protocol.fields import Json, field, whole
from pipspeak.protocol.news import Step
from pipspeak.protocol.orders import Ask, Order
from pipspeak.session.driver import Driver
from pipspeak.session.home_effects import HomeEffects
from pipspeak.session.screens.menu import Menu
from pipspeak.session.table.screen import TableScreen
from pipspeak.session.tasks import Resume

_GROUPS_THAT_MOVE = ("hand:", "moves:", "end:", "next:")


class PageDriver(Driver):
    def __init__(self, preferences: Preferences, home: HomeEffects, runtime: Runtime) -> None:
        super().__init__(preferences, home, runtime.clock, runtime.log_fault)
        self.model = PageModel(self.session)
        self.focus, self._form = Focus(self.model), FormFiller(self.session, self.model)
        self.extras: Json = {}
        self.has_voice = True
        self._runtime = runtime
        self._seen_at = 0
        self._moved = self._pumping = self._pressed_here = self._closed = False
        self._quiet_at = 0.0
        self._stop_timer: Stop | None = None

    @property
    def table_screen(self) -> TableScreen | None:
        return next((each for each in self.session.screens if isinstance(each, TableScreen)), None)

    @abstractmethod
    def put(self, frame: Json) -> None: ...

    @abstractmethod
    def own_parts(self) -> Json: ...

    @abstractmethod
    def has_news(self) -> bool: ...

    def take(self, frame: Json) -> bool:
        """True if it was a move that the table took."""
        kind, self._moved = field(frame, "type", str), False
        if kind == "focus":
            self.focus.put(field(frame, "id", str))
            self.wake()
            return False
        self._seen_at, self._pressed_here = whole(frame, "at"), kind == "press"
        self.focus.by_keys = kind == "key" or frame.get("keys") is True
        if kind == "key":
            self.contain(partial(self._press_key, field(frame, "key", str)))
        elif kind in ("press", "fill"):
            self._use(frame)
        else:
            raise MalformedError("bad-field", name="type")
        self.wake()
        return self._moved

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
                dues = table_due, self.tick(self._quiet_at)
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

    def _press_key(self, key: str) -> None:
        session, model, focus = self.session, self.model, self.focus
        name, board = session.preferences.keymap.command(key), model.board
        focus.names_a_tile = name in (*BROWSING, "hint", "play")
        focus.moves, model.pressed = name in ("play", "draw", "left", "right"), None
        control, asks = model.control(focus.on), model.covered or (board and board.question)
        if model.sheet.submit and key != "escape" and name != "language":
            # A stray letter would be typed unseen, and a password's would be spoken.
            self._act("field")
        elif name == "play" and asks and focus.on_a_tile and control and control.act:
            session.use(control.id, control.act, self.clock())
        elif name == "play" and board and self._would_play_unnamed():
            board.select(board.selected)
            named = board_parts.named(board, board.selected)
            session.use("", partial(session.tell, named), self.clock())
        else:
            session.press(key, self.clock())

    def _would_play_unnamed(self) -> bool:
        """Enter plays the tile that has the focus. From anywhere else, it goes there first."""
        model = self.model
        plays = model.board and model.board.view.moves and not model.covered
        return bool(plays and not self.focus.on_a_tile)

    def _use(self, frame: Json) -> None:
        session, model, focus = self.session, self.model, self.focus
        id, values = field(frame, "id", str, ""), field(frame, "values", dict, {})
        control, screen = model.control(id), whole(frame, "screen")

        def act() -> None:
            if screen != model.serial or (id and control is None):
                session.recount(session.screens[-1].state)
            elif (id == "sheet:page-back" or self._form.fill(values)) and control and control.act:
                focus.put(id)
                if control.id != model.sheet.submit:
                    model.pressed = control
                control.act()

        focus.names_a_tile = id.endswith((":hint", ":fitting"))
        focus.moves = id.startswith(_GROUPS_THAT_MOVE) and id != "next:run"
        self.contain(partial(session.use, id, act, self.clock()))
        if not id:
            # A field tells its own new value.
            session.teller.unanswered_since = None

    def speak(self) -> None:
        session, model, teller = self.session, self.model, self.session.teller
        if not session.screens:
            return
        self.contain(model.follow)
        told, answering = teller.take()
        messages = [message for message in told if message.text or message.cue]
        refused = self._form.follow(messages)
        went_to = self.focus.follow(messages, session.preferences["first_fit"])
        if refused and self._pressed_here and refused != self.focus.on:
            went_to = self.focus.on = refused
        changes = model.changes({"errors": self._form.errors} | self.own_parts())
        if (
            went_to or self.extras or (self._pressed_here and changes)
        ) and teller.unanswered_since is not None:
            teller.unanswered_since, answering = None, True
        if messages or changes or went_to or self.has_news():
            now = self.clock()
            hear, listening = self._runtime.seconds_to_hear, session.preferences["listening"]
            spoken = sum(hear(message.speech, listening) for message in messages)
            self._quiet_at = (now if answering else max(now, self._quiet_at)) + spoken
            said = self.say(messages)
            if went_to or (self._pressed_here and "sheet" in changes):
                self._leave_to_focus(said)
            frame = {"type": "page", "heard": self.heard, "say": said, "answer": answering}
            extras, self.extras = self.extras, {}
            self.put(frame | {"show": changes} | extras | ({"focus": went_to} if went_to else {}))

    @property
    def heard(self) -> list[int]:
        table = self.table_screen
        return [table.seat.at, table.seat.last_chat] if table else [0, 0]

    def say(self, messages: Sequence[Message]) -> list[Json]:
        return [{"text": m.text, "speech": m.speech, "cue": m.cue, "pan": m.pan} for m in messages]

    def _leave_to_focus(self, said: list[Json]) -> None:
        """A screen reader says the control that has the focus, so the page must not repeat it."""
        model = self.model
        if said and model.top and (control := model.control(self.focus.on)):
            name = model.top.words.message(control.label).speech
            on_row = self.focus.on == f"sheet:{model.sheet.current}" and isinstance(model.top, Menu)
            row = [each.speech for each in model.top.state()] if on_row else []
            for each in said:
                rest = "" if each["speech"] in row else after_name(each["speech"], name)
                if rest != each["speech"]:
                    each["live"] = rest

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
        if mode == "voice" and not self.has_voice:
            raise PipspeakError("no-browser-voice")
        self.session.adjuster.save({"output": mode})
        return mode

    async def adjust(self, setting: str, value: Any) -> None:
        if (setting, value) == ("output", "voice") and not self.has_voice:
            self.session.preferences.values["output"] = "reader"
            raise PipspeakError("no-browser-voice", field="output")

    def _act(self, act: str) -> bool:
        self.extras["act"] = act
        return True
