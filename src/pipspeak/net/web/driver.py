"""The page's driver. The server runs its session: presses come in, and words go out."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import Any

from pipspeak.controls.commands import BROWSING, Command
from pipspeak.controls.preferences import Preferences
from pipspeak.engine import MalformedError, PipspeakError, Tile
from pipspeak.narration.message import Message
from pipspeak.net.faults import log_fault
from pipspeak.net.web import board_parts
from pipspeak.net.web.focus import Focus, after_name
from pipspeak.net.web.forms import FormFiller
from pipspeak.net.web.model import PageModel
from pipspeak.protocol.fields import Json, field, whole
from pipspeak.protocol.orders import Ask, Order
from pipspeak.session import effects
from pipspeak.session.driver import Driver, Slow
from pipspeak.session.jobs import Job
from pipspeak.session.screens.menu import Menu
from pipspeak.session.session import Session
from pipspeak.session.table.screen import TableScreen

# A frame's type, with the command that it stands for and the field that holds the argument.
_BUTTONS = {"tile": ("tile", "tile"), "chat": ("say", "text"), "choice": ("choose", "id")}
_GROUPS_THAT_MOVE = ("hand:", "moves:", "end:", "next:")


class PageDriver(Driver):
    def __init__(
        self,
        preferences: Preferences,
        run_on_worker: Callable[[Callable[[], Any]], Awaitable[Any]],
        seconds_to_say: Callable[[str], float],
    ) -> None:
        self._loop = asyncio.get_running_loop()
        super().__init__(Session(preferences), self._loop.time)
        self.model = PageModel(self.session)
        self.focus, self._form = Focus(self.model), FormFiller(self.session, self.model)
        self.extras: Json = {}
        """More fields for the next frame."""
        self.obey: Callable[[Order], object] = lambda _: False
        """The way to the table. It gives True if it made a move."""
        self.has_voice = True
        self._run_on_worker, self._seconds_to_say = run_on_worker, seconds_to_say
        self._seen_at = 0
        self._moved = self._pumping = self._pressed_here = False
        self._quiet_at = 0.0
        self._timer: asyncio.TimerHandle | None = None
        self._tasks: set[asyncio.Task[None]] = set()
        self.handlers |= {
            effects.Send: lambda send: self._send(send.order),
            effects.Copy: lambda copy: self.extras.update(act="copy", text=copy.text),
            effects.Print: lambda _: None,
            effects.ShowBoard: lambda _: self._act("board"),
            effects.OpenChatBox: lambda _: self._act("chat"),
            effects.Hush: lambda _: self._act("hush"),
            effects.NextOutput: lambda _: self._next_output(),
        }

    @property
    def table(self) -> TableScreen | None:
        return next((each for each in self.session.screens if isinstance(each, TableScreen)), None)

    def put(self, frame: Json) -> None:
        raise NotImplementedError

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
            self._press_key(field(frame, "key", str))
        elif kind in ("press", "fill"):
            self._use(frame)
        else:
            self.session.command(_command(kind, frame), self.clock())
        self.wake()
        return self._moved

    def close(self) -> None:
        """The page has gone, and nothing that it asked for is still wanted."""
        self.session.jobs.abandon(None)
        for waiting in (self._timer, *self._tasks):
            if waiting:
                waiting.cancel()

    async def compute(self, work: Callable[[], Any]) -> Any:
        """In a worker process, so that it holds up no table."""
        if not (results := await self._run_on_worker(partial(_listed, work))):
            raise PipspeakError("server-fault")
        return results[0]

    def beside(self, work: Callable[[], Any], done: Callable[[Any], None]) -> Callable[[], object]:
        return self._await(partial(self.compute, work), done)

    def wake(self) -> None:
        """The table answers an order at once, so news can come while news is being heard."""
        if self._pumping:
            return
        self._pumping = True
        try:
            while True:
                table_due = self._advance()
                self._speak()
                dues = table_due, self.session.tick(self.clock(), self._quiet_at)
                if not self.settle():
                    break
            if self.session.teller.is_waiting:
                self._speak()
        finally:
            self._pumping = False
        if self._timer:
            self._timer.cancel()
        due = min((each for each in dues if each is not None), default=None)
        self._timer = None if due is None else self._loop.call_later(due - self.clock(), self.wake)

    @contextmanager
    def holding(self) -> Iterator[None]:
        """News waits until the screens that should hear it are in place."""
        self._pumping = True
        try:
            yield
        finally:
            self._pumping = False
        self.wake()

    def _advance(self) -> float | None:
        """Lets a table of its own take a step. Gives when to call again."""
        self.settle()
        return None

    def _start(self, job: Job) -> None:
        handler = self.handlers[type(job.effect)]
        if asyncio.iscoroutinefunction(handler):
            job.stop = self._await(partial(handler, job.effect), partial(self._finish, job))
        else:
            super()._start(job)

    def _await(
        self, work: Callable[[], Awaitable[Any]], done: Callable[[Any], None]
    ) -> Callable[[], object]:
        async def run() -> None:
            try:
                result = await work()
                if isinstance(result, Slow):
                    result = await self.compute(result.work)
            except PipspeakError as error:
                result = error
            except Exception as error:
                log_fault(error)
                result = PipspeakError("server-fault")
            done(result)
            self.wake()

        self._tasks.add(task := asyncio.create_task(run()))
        task.add_done_callback(self._tasks.discard)
        return task.cancel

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
        return bool(plays and self.focus.tracked and not self.focus.on_a_tile)

    def _use(self, frame: Json) -> None:
        session, model, focus = self.session, self.model, self.focus
        id, values = field(frame, "id", str, ""), field(frame, "values", dict, {})
        control = model.control(id)

        def act() -> None:
            if whole(frame, "screen") != model.serial or (id and control is None):
                session.recount(session.screens[-1].state)
            elif (id == "sheet:page-back" or self._form.fill(values)) and control and control.act:
                focus.put(id)
                if control.id != model.sheet.submit:
                    model.pressed = control
                control.act()

        focus.names_a_tile = id.endswith((":hint", ":fitting"))
        focus.moves = id.startswith(_GROUPS_THAT_MOVE) and id != "next:run"
        session.use(id, act, self.clock())
        if not id:
            # A field tells its own new value.
            session.teller.unanswered_since = None

    def _speak(self) -> None:
        session, model, teller = self.session, self.model, self.session.teller
        if not session.screens:
            return
        model.follow()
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
            spoken = sum(self._seconds_to_say(message.speech) for message in messages)
            self._quiet_at = (now if answering else max(now, self._quiet_at)) + spoken
            said = self.say(messages)
            if went_to or (self._pressed_here and "sheet" in changes):
                self._leave_to_focus(said)
            frame = {"type": "page", "heard": self.heard, "say": said, "answer": answering}
            extras, self.extras = self.extras, {}
            self.put(frame | {"show": changes} | extras | ({"focus": went_to} if went_to else {}))

    def own_parts(self) -> Json:
        return {}

    def has_news(self) -> bool:
        return bool(self.extras)

    @property
    def heard(self) -> list[int]:
        table = self.table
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

    def _send(self, order: Order) -> None:
        if order.ask in (Ask.MOVE, Ask.READY):
            # A press made before the page had heard of this turn must not become its move.
            order = order._replace(at=self._seen_at)
        self._moved |= bool(self.obey(order)) and order.ask is Ask.MOVE

    def _act(self, act: str) -> bool:
        self.extras["act"] = act
        return True

    def _next_output(self) -> str:
        voice = self.session.preferences["output"] != "voice"
        if voice and not self.has_voice:
            raise PipspeakError("no-browser-voice")
        mode = "voice" if voice else "reader"
        self.session.adjuster.save({"output": mode})
        self.extras["voice"] = voice
        return mode


def _command(kind: str, frame: Json) -> Command:
    if kind == "command":
        name = field(frame, "command", str)
        return Command(name, "0" if name == "number" else "")
    if kind not in _BUTTONS:
        raise MalformedError("bad-field", name="type")
    name, argument = _BUTTONS[kind][0], field(frame, _BUTTONS[kind][1], str)
    return Command(name, str(Tile.parse(argument)) if kind == "tile" else argument)


def _listed(work: Callable[[], Any]) -> list[Any]:
    """A worker that failed gives None, and so may work that did not."""
    return [work()]
