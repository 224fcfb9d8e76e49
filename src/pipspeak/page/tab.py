"""One tab's whole session, from the front page on. It outlasts a broken connection for a while."""

import secrets
from datetime import timedelta, timezone
from functools import partial

from pipspeak.controls.preferences import Preferences
from pipspeak.controls.settings import DEFAULTS, TILES
from pipspeak.engine import PipspeakError
from pipspeak.home.home import Home
from pipspeak.home.settings import settings_in
from pipspeak.home.ticketed_table import TicketedTable
from pipspeak.page.browser import Browser
from pipspeak.page.chat_lines import ChatLines
from pipspeak.page.driver import PageDriver
from pipspeak.page.front import InvitationScreen, WaysOut, open_front
from pipspeak.page.live import as_said
from pipspeak.page.server import Runtime, TabNetwork, TabSocket
from pipspeak.page.unheard import Unheard
from pipspeak.protocol.fields import Json, field, read_heard, texts, whole
from pipspeak.protocol.news import Lost, News, Refused
from pipspeak.protocol.setup import Hello
from pipspeak.protocol.ticket import Ticket
from pipspeak.session.club.account import RecoveryCode
from pipspeak.session.club.seeking import Seeking
from pipspeak.session.screens.my_games import MyGames, download
from pipspeak.session.sheet import Control
from pipspeak.table.local import LocalTable

_ARRIVING = object()
"""Owns the job that takes a tab back to its seat."""


class Tab(PageDriver):
    def __init__(self, runtime: Runtime, network: TabNetwork, socket: TabSocket) -> None:
        preferences = Preferences(catalogue=runtime.catalogue, buttons=True)
        self.browser, self.network = Browser(self.wake, runtime.transfers), network
        self.home = Home(self.browser, preferences, lambda: network)
        super().__init__(preferences, self.home, runtime)
        self.home.session = self.session
        self.home.collect_matches = lambda: self.home.friends.tables.collect_matches()
        self.id = secrets.token_urlsafe(16)
        self.socket: TabSocket | None = socket
        self.spent = False
        """It is not to be kept for the page's return."""
        self.pressed_at = self.clock()
        self.model.after_match = self._after_match
        self._chat, self._unheard = ChatLines(self.session), Unheard()
        self._retold: list[Json] = []
        self._redone: list[Json] = []
        self._has_drawn, self._room = False, "fine"

    @property
    def path(self) -> str:
        if (table := self.table_screen) and table.seat.link:
            return "/" + table.seat.link.rpartition("/")[2]
        screens = self.session.screens
        return "/" + next((e.code for e in screens if isinstance(e, InvitationScreen)), "")

    def open(self, hello: Json, lang: str, code: str) -> None:
        """`code` is that of the table in the page's address, if any."""
        self.browser.take_values(hello)
        self._read_device(hello)
        self._read_settings(lang, insist=field(hello, "insist", bool, False))
        with self.holding():
            self.session.now = self.clock()
            self._follow_sign_in(elsewhere=False)
            self._read_room(hello)
            ways = WaysOut(self.restart, self._open_address, self._leave_table)
            open_front(self.home, self.session, code, hello, ways)

    def come_back(self, socket: TabSocket, hello: Json) -> None:
        session, seen, loaded = self.session, whole(hello, "seen"), hello.get("loaded") is True
        if self.socket:
            self.socket.put({"type": "rest", "text": session.preferences.words.text("page-moved")})
            self.socket.hang_up()
            self.disconnect()
        with self.holding():
            self.socket, self.browser.is_connected, self.pressed_at = socket, True, self.clock()
            session.is_connected = True
            self._retold, self._redone, untold = self._unheard.take(seen)
            self.browser.take_values(hello, self._redone)
            self._read_device(hello)
            self._read_room(hello)
            self.model.forget_shown()
            if loaded:
                self.focus.arrive()
                self._read_settings(session.preferences["lang"], insist=hello.get("insist") is True)
            words = session.preferences.words
            if self._follow_sign_in(elsewhere=True):
                self._retold, untold = [], 0
            before = [words.say("online-reconnected")] if hello.get("lost") is True else []
            before += [words.say("page-missed", count=untold)] if untold else []
            self._retold[:0] = as_said(before)
            if (table := self.table_screen) and table.seat.shared:
                rejoining = self.network.rejoin((table.seat.at, table.seat.last_chat))
                session.request(rejoining, lambda _: None, owner=_ARRIVING)
            elif table:
                session.teller.mention(*session.screens[-1].state())

    def restart(self, frame: Json) -> None:
        """Sends the page away, to begin again on a new connection."""
        self.spent = True
        if socket := self.socket:
            socket.put(frame)
            socket.hang_up()

    def go_to_table(self, code: str, hello: Hello) -> None:
        """On another server, which sends the page back to any table here if it refuses them."""
        place: Json = {"watch": hello.watch, "pairing": hello.pairing}
        if self.table_screen:
            place["from"] = {"path": self.path, "place": self._place()}
        self.network.pause()
        self.restart({"type": "go", "path": f"/{code}", "place": place})

    def _open_address(self, address: str) -> None:
        self.extras.update(act="open", text=address)

    def _leave_table(self, ticket: Ticket) -> None:
        self.browser.do("leave", code=ticket.link.code, token=ticket.token)

    def announce_closing(self, message: str = "page-server-stopping") -> None:
        self.restart({"type": "closing", "text": self.session.preferences.words.text(message)})

    def disconnect(self) -> None:
        self.socket, self.session.is_connected = None, False
        self.browser.disconnect()
        self.network.pause()
        self.home.library.survey.forget()
        if self.network.has_club:
            self.home.club.pause()

    def close(self) -> None:
        self.disconnect()
        super().close()

    def take(self, frame: Json) -> bool:
        """True if the frame should not count against the page's allowance."""
        kind, table = field(frame, "type", str), self.table_screen
        if kind == "stored":
            return self.browser.take_piece(frame)
        if kind == "ping" and self.socket:
            self.socket.put({"type": "pong"})
            return False
        if kind == "beat":
            self._unheard.confirm(whole(frame, "seen"))
            self.network.note_heard(*read_heard(frame))
            return False
        if kind == "chat":
            if table and table.seat.shared:
                self._chat.send(frame, self.extras, self.clock())
        elif kind == "values":
            self._unheard.confirm(whole(frame, "seen"))
            self.browser.take_values(frame, self._unheard.tasks())
            self._follow_sign_in(elsewhere=True)
        elif kind == "overtaken":
            self.browser.note_overtaken(field(frame, "mark", str))
        elif kind == "deleted":
            self.browser.note_deleted(field(frame, "id", str))
        elif kind == "room":
            self._read_room(frame)
        elif kind == "unfetched":
            self.session.refuse(PipspeakError("club-away"))
        elif kind == "device":
            self._read_device(frame)
        else:
            self.pressed_at = self.clock()
            return super().take(frame)
        self.wake()
        return False

    def refuse(self, error: PipspeakError) -> None:
        self.session.refuse(error)
        self.wake()

    def take_news(self, news: News) -> None:
        if isinstance(news, Refused) and news.error.reason == "signed-out" and self.table_screen:
            # The account's last words must not linger in a live region.
            self._act("hush")
        if isinstance(news, Lost):
            self.announce_closing("page-closed" if news.closed else "online-lost")
        elif heard := self._chat.follow(news, self.extras):
            self.news.append(heard)
            self.wake()

    def advance_table(self, now: float) -> float | None:
        """A game against bots stands still while its browser could not store a move."""
        return super().advance_table(now) if self.socket else None

    def speak(self) -> None:
        """A tab that is on its way back to a table shows no screen before that one."""
        jobs, screens = self.session.jobs, self.session.screens
        is_arriving = not self._has_drawn and screens and jobs.awaited(screens[-1])
        if not (is_arriving or jobs.awaited(_ARRIVING)):
            self._has_drawn = True
            super().speak()
        elif self.browser.has_tasks or self._redone:
            self._put_with_tasks({"type": "tasks"}, [])

    def put(self, frame: Json) -> int:
        frame["say"], self._retold = self._retold + frame["say"], []
        self._put_with_tasks(frame, frame["say"])
        return self._unheard.sent

    def has_news(self) -> bool:
        return bool(self.extras or self._retold or self._redone or self.browser.has_tasks)

    def own_parts(self) -> Json:
        is_shared = isinstance(self.table, TicketedTable)
        account = self.home.library.account_at_table() if is_shared else ""
        place = self._place()
        for screen in self.session.screens:
            if type(screen) is Seeking and screen.is_seeking:
                place = (place or {}) | {"seeking": screen.game}
        visit = {"id": self.id, "path": self.path, "place": place, "account": account}
        return {"visit": visit, "chat": self._chat.shown(self.model.table)}

    def _put_with_tasks(self, frame: Json, said: list[Json]) -> None:
        tasks, self._redone = self._redone + self.browser.take_tasks(), []
        frame["number"] = self._unheard.add(said, tasks)
        if self.socket:
            self.socket.put(frame | {"tasks": tasks} if tasks else frame)

    def _place(self) -> Json | None:
        """The page gives this back, to return there when its session has gone."""
        if isinstance(self.table, LocalTable):
            return {"game": self.table.journal.path.name}
        if isinstance(self.table, TicketedTable):
            return {"seat": self.table.key}
        if any(type(e) is RecoveryCode for e in self.session.screens):
            return {"code": True}
        return {"games": True} if any(type(e) is MyGames for e in self.session.screens) else None

    def _after_match(self) -> list[Control]:
        table = self.table_screen
        if not (game := (self._place() or {}).get("game") or (table and table.kept_game)):
            return []
        label = self.session.preferences.words.phrase("page-download")
        return [Control("download", label, partial(download, self.session, game))]

    def _follow_sign_in(self, *, elsewhere: bool) -> bool:
        """True if an account has gone."""
        return self.network.has_club and self.home.club.follow(elsewhere=elsewhere)

    def _read_settings(self, lang: str, *, insist: bool) -> None:
        """`lang` gives way to a language that was kept, unless the address must `insist` on it."""
        settings, preferences = settings_in(self.browser), self.session.preferences
        preferences.values |= DEFAULTS | {"lang": lang, "tiles": TILES.allowed[0]}
        fixed = {"output": "voice" if settings.values.get("output") == "voice" else "reader"}
        settings.apply_to(preferences, fixed | {"lang": lang} if insist else fixed)

    def _read_device(self, device: Json) -> None:
        minutes = whole({"zone": 0} | device, "zone", range(-1439, 1440))
        self.home.zone = timezone(timedelta(minutes=minutes))
        self.voice.languages = texts(device, "voices")
        self.model.lists_messages = field(device, "messages", bool, False)

    def _read_room(self, frame: Json) -> None:
        """The storage is "fine", is "low", or is "full" or blocked."""
        before, self._room = self._room, (state := field(frame, "room", str, "fine"))
        self.browser.failure = PipspeakError("browser-full") if state == "full" else None
        if state != before and state in ("low", "full"):
            self.session.teller.mention(self.session.preferences.words.say(f"page-storage-{state}"))
