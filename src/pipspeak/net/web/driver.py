"""The page's driver. The server runs its session: presses come in, and words go out."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any

from pipspeak.controls.commands import Command
from pipspeak.controls.preferences import Preferences
from pipspeak.engine import MalformedError, PipspeakError, Tile
from pipspeak.net.web.model import PageModel
from pipspeak.net.web.words import page_words
from pipspeak.net.wire.fields import Json, field, whole
from pipspeak.net.wire.news import news_json
from pipspeak.protocol.news import Lost, News, Refused, Welcome
from pipspeak.protocol.orders import Ask, Order
from pipspeak.protocol.setup import Hello
from pipspeak.session import effects
from pipspeak.session.driver import Driver
from pipspeak.session.screens.menu import GameMenu
from pipspeak.session.session import Session
from pipspeak.session.table.screen import TableScreen

# A frame's type, with the command that it stands for and the field that holds the argument.
_BUTTONS = {"tile": ("tile", "tile"), "chat": ("say", "text"), "choice": ("choose", "id")}


class PageDriver(Driver):
    def __init__(
        self,
        hello: Hello,
        page: Json,
        origin: str,
        put: Callable[[Json], None],
        hang_up: Callable[[], None],
        run_on_worker: Callable[[Callable[[], Any]], Awaitable[Any]],
        seconds_to_say: Callable[[str], float],
    ) -> None:
        self._loop = asyncio.get_running_loop()
        settings = {
            "lang": hello.lang,
            "verbosity": "brief" if field(page, "brief", bool, False) else "full",
            "volume": whole({"volume": 70} | page, "volume", range(101)),
            "output": "voice" if field(page, "voice", bool, False) else "reader",
        }
        session = Session(Preferences(settings, catalogue=page_words, buttons=True))
        super().__init__(session, self._loop.time)
        self._table = TableScreen(session, origin, returning=hello.heard is not None)
        self._model = PageModel(self._table)
        self._origin = origin
        self._put, self._hang_up = put, hang_up
        self._run_on_worker, self._seconds_to_say = run_on_worker, seconds_to_say
        self._extras: Json = {}
        self._seen = 0
        self._moved = self._pumping = False
        self._quiet_at = 0.0
        self._timer: asyncio.TimerHandle | None = None
        self.handlers |= {
            effects.Send: lambda send: self._send(send.order),
            effects.LeaveTable: lambda _: self._act("leave"),
            effects.Copy: lambda _: self._act("copy"),
            effects.Print: lambda _: None,
            effects.ShowBoard: lambda _: self._go_to_board(),
            effects.OpenChatBox: lambda _: self._act("chat"),
            effects.Hush: lambda _: self._act("hush"),
            effects.NextOutput: lambda _: self._next_output(),
            effects.Adjust: lambda change: self._extras.update([change]),
            effects.SaveSettings: lambda _: None,
        }
        session.push(self._table)

    def sit(self, send: Callable[[Order], bool]) -> None:
        self._obey = send

    def tell(self, news: News) -> None:
        if isinstance(news, Lost) or (isinstance(news, Refused) and news.final):
            self._put(news_json(news, self.session.preferences.words))
            self._hang_up()
            return
        if isinstance(news, Welcome):
            self._extras["table"] = {"code": news.code, "token": news.token}
            self._table.seat.link = f"{self._origin}/{news.code}"
            self.session.preferences.values["pace"] = news.roster.pace
        self.news.append(news)
        self._pump()

    def take(self, frame: Json) -> bool:
        """True if it was a move that the table took."""
        session, kind = self.session, field(frame, "type", str)
        self._seen, self._moved, selected = whole(frame, "at"), False, self._model.selected
        if kind == "key":
            session.press(field(frame, "key", str), self.clock())
        else:
            session.command(_command(kind, frame), self.clock())
        if session.screens and isinstance(session.screens[-1], GameMenu):
            self._act("list")
        elif kind == "key" and selected != self._model.selected:
            self._act("browse")
        self._pump()
        return self._moved

    def close(self) -> None:
        """The connection has gone, and nothing that it asked for is still wanted."""
        self.session.jobs.abandon(None)
        if self._timer:
            self._timer.cancel()

    def beside(self, work: Callable[[], Any], done: Callable[[Any], None]) -> Callable[[], object]:
        async def run() -> None:
            results = await self._run_on_worker(partial(_listed, work))
            done(results[0] if results else PipspeakError("server-fault"))
            self._pump()

        return asyncio.create_task(run()).cancel

    def _pump(self) -> None:
        """The table answers an order at once, so news can come while news is being heard."""
        if self._pumping:
            return
        self._pumping = True
        try:
            self._speak()
            due = self.session.tick(self.clock(), self._quiet_at)
            while self._speak():
                due = self.session.tick(self.clock(), self._quiet_at)
        finally:
            self._pumping = False
        if self._timer:
            self._timer.cancel()
        self._timer = None if due is None else self._loop.call_at(due, self._pump)

    def _speak(self) -> bool:
        """False if the session had nothing to be done."""
        acted, teller, seat = self.settle(), self.session.teller, self._table.seat
        (messages, answers), changes = teller.take(), self._model.changes()
        if self._extras and teller.unanswered_since is not None:
            teller.unanswered_since, answers = None, True
        if messages or changes or self._extras:
            now = self.clock()
            spoken = sum(self._seconds_to_say(message.speech) for message in messages)
            self._quiet_at = (now if answers else max(now, self._quiet_at)) + spoken
            said = [
                {"text": m.text, "speech": m.speech, "cue": m.cue, "pan": m.pan} for m in messages
            ]
            frame = {"type": "page", "heard": [seat.at, seat.last_chat], "say": said}
            self._put(frame | {"answer": answers, "show": changes} | self._extras)
            self._extras = {}
        if acted and not self.session.screens:
            self._obey(Order(Ask.LEAVE))
        return acted

    def _send(self, order: Order) -> None:
        if order.ask in (Ask.MOVE, Ask.READY):
            # A press made before the page had heard of this turn must not become its move.
            order = order._replace(at=self._seen)
        self._moved |= self._obey(order) and order.ask is Ask.MOVE

    def _act(self, act: str) -> None:
        self._extras["act"] = act

    def _go_to_board(self) -> bool:
        self._act("board")
        return True

    def _next_output(self) -> str:
        self._extras["voice"] = voice = self.session.preferences["output"] != "voice"
        return "voice" if voice else "reader"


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
