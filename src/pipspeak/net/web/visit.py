"""One tab's whole session, from the front page on. It outlasts a broken connection for a while."""

import secrets
from collections.abc import Callable
from datetime import timedelta, timezone
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

from aiohttp import web

from pipspeak.controls.preferences import Preferences
from pipspeak.engine import PipspeakError
from pipspeak.net.web.browser import Browser
from pipspeak.net.web.driver import PageDriver
from pipspeak.net.web.kept_games import KeptGames, file_name
from pipspeak.net.web.kept_settings import save_settings
from pipspeak.net.web.unheard import Unheard
from pipspeak.protocol.fields import Json, field, whole
from pipspeak.protocol.orders import Order
from pipspeak.session import effects
from pipspeak.session.sheet import Control

if TYPE_CHECKING:
    from pipspeak.net.server.addresses import Address, AddressLimits
    from pipspeak.net.server.config import ServerConfig
    from pipspeak.net.server.tables import Tables


class Site(NamedTuple):
    """The server that a page is on."""

    tables: "Tables"
    addresses: "AddressLimits"
    config: "ServerConfig"


class Link(NamedTuple):
    """One connection of a page."""

    request: web.Request
    caller: "Address"
    put: Callable[[Json], None]
    hang_up: Callable[[], None]


class Table(Protocol):
    """The way to the table that the player sits at. It adds its news to the visit's."""

    path: str
    """The page's address while it is there."""

    @property
    def place(self) -> Json:
        """The page gives this back, to return there when its session has gone."""

    @property
    def record(self) -> tuple[str, str] | None:
        """The name and the text of the last match's."""

    def send(self, order: Order) -> object: ...

    def advance(self) -> float | None:
        """At most one step. Gives when to call again."""

    def take(self, frame: Json) -> object:
        """A beat, or a line of chat."""

    def pause(self) -> None:
        """The page's connection has broken."""

    def go_on(self) -> None:
        """It is back."""

    def leave(self) -> None: ...


class Visit(PageDriver):
    def __init__(self, site: Site, link: Link, page: Json, preferences: Preferences) -> None:
        super().__init__(preferences, site.tables.workers.run, site.config.seconds_to_say)
        self.id = secrets.token_urlsafe(16)
        self.site, self.request, self.caller = site, link.request, link.caller
        self.link: Link | None = link
        self.browser = Browser(self.wake)
        self.games = KeptGames(self.browser, self.compute)
        self.sitting: Table | None = None
        self.door = ""
        """The code of the table that the page stands before."""
        self.hello_extras: dict[str, Any] = {}
        """More fields for its hello to any table."""
        self.on_link: list[Callable[[], None]] = []
        """Called when its connection has gone, and when it has a new one."""
        self.on_close: list[Callable[[], None]] = []
        self.spent = False
        """It is not to be kept for the page's return."""
        self.pressed_at = self.clock()
        self.focus.tracked = True
        self.model.after_match = self._after_match
        self._unheard = Unheard()
        self._retold: list[Json] = []
        self._rewrites: list[Json] = []
        self.obey = lambda order: self.sitting and self.sitting.send(order)
        self.handlers |= {
            effects.LeaveTable: lambda _: self.leave_table(),
            effects.Adjust: self._adjust,
            effects.SaveSettings: lambda save: save_settings(self.browser, save),
        }
        self._read_page(page)

    @property
    def origin(self) -> str:
        own = self.request.headers.get("Origin", f"http://{self.request.host}")
        return self.site.config.address or own

    @property
    def path(self) -> str:
        return self.sitting.path if self.sitting else f"/{self.door}"

    def come_back(self, link: Link, page: Json) -> None:
        session, seen = self.session, whole(page, "seen")
        if self.link:
            self.link.put({"type": "rest", "text": session.preferences.words.text("page-moved")})
            self.link.hang_up()
            self.part()
        self.link, self.request, self.caller = link, link.request, link.caller
        self._retold, self._rewrites, untold = self._unheard.take(seen)
        self._read_page(page, self._rewrites)
        self.model.forget_shown()
        for act in self.on_link:
            act()
        self.pressed_at, words = self.clock(), session.preferences.words
        before = [words.say("page-missed", count=untold)] if untold else []
        if field(page, "lost", bool, False):
            before.insert(0, words.say("online-reconnected"))
        self._retold[:0] = self.say(before)
        if field(page, "loaded", bool, False):
            self.focus.arrive()
        with self.holding():
            if self.sitting:
                self.sitting.go_on()

    def restart(self, frame: Json) -> None:
        """Sends the page away, to begin again on a new connection."""
        self.spent = True
        if link := self.link:
            link.put(frame)
            link.hang_up()

    def part(self) -> None:
        self.link = None
        self.browser.part()
        for act in self.on_link:
            act()
        if self.sitting:
            self.sitting.pause()

    def close(self) -> None:
        self.part()
        for act in self.on_close:
            act()
        super().close()

    def sit_at(self, table: Table) -> None:
        self.leave_table()
        self.sitting, self.door = table, ""

    def leave_table(self) -> None:
        table, self.sitting = self.sitting, None
        if table:
            table.leave()

    def take(self, frame: Json) -> bool:
        """True if the frame should not count against the page's allowance."""
        kind = field(frame, "type", str)
        if kind == "stored":
            return self.browser.take_part(frame)
        if kind == "beat":
            self._unheard.confirm(whole(frame, "seen"))
        if kind in ("beat", "chat"):
            if self.sitting:
                self.sitting.take(frame)
        elif kind == "gap":
            self.games.mend(field(frame, "key", str))
        elif kind == "unkept":
            self._tell_unkept()
        elif kind == "unfetched":
            self.session.refuse(PipspeakError("server-fault"))
        elif kind == "device":
            self._read_device(frame)
        else:
            self.pressed_at = self.clock()
            return super().take(frame)
        if kind != "beat":
            self.wake()
        return False

    def put(self, frame: Json) -> None:
        tasks, self._rewrites = self._rewrites + self.browser.take_tasks(), []
        frame["say"], self._retold = self._retold + frame["say"], []
        frame["number"] = self._unheard.add(frame["say"], tasks)
        if self.link:
            self.link.put(frame | {"tasks": tasks} if tasks else frame)

    def has_news(self) -> bool:
        return bool(self.extras or self._retold or self._rewrites or self.browser.has_tasks)

    def own_parts(self) -> Json:
        place = self.sitting and self.sitting.place
        return {"visit": {"id": self.id, "path": self.path, "place": place}}

    def _after_match(self) -> list[Control]:
        def download() -> None:
            self.browser.download(file_name(name), text)
            self.session.say("page-downloading")

        if not (record := self.sitting and self.sitting.record):
            return []
        name, text = record
        return [
            Control("download", self.session.preferences.words.phrase("page-download"), download)
        ]

    def _advance(self) -> float | None:
        self.settle()
        due = self.sitting.advance() if self.sitting and self.link else None
        self.settle()
        return due

    def _read_page(self, page: Json, unwritten: list[Json] | None = None) -> None:
        # A browser that has missed a write has less to tell than is known here.
        if not unwritten:
            self.browser.arrive(page)
        self._read_device(page)

    def _read_device(self, device: Json) -> None:
        minutes = whole({"zone": 0} | device, "zone", range(-1439, 1440))
        self.zone = timezone(timedelta(minutes=minutes))
        self.has_voice = field(device, "voice", bool, False)
        self.model.lists_messages = field(device, "messages", bool, False)

    def _adjust(self, change: effects.Adjust) -> None:
        if change == ("output", "voice") and not self.has_voice:
            self.session.preferences.values["output"] = "reader"
            raise PipspeakError("no-browser-voice", field="output")

    def _tell_unkept(self) -> None:
        if not self.browser.refuses:
            self.session.teller.mention(self.session.preferences.words.say("page-unkept"))
        self.browser.refuses = True
        if (table := self.table) and not table.seat.shared:
            table.seat.unsaved = True
