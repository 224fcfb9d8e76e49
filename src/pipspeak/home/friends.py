"""Opens, joins and returns to shared tables, and remembers the player's answers."""

from collections.abc import Callable
from contextlib import suppress
from typing import Protocol

from pipspeak.controls.table_choice import Chosen, setup_for
from pipspeak.engine import PipspeakError
from pipspeak.home.base import HomeBase
from pipspeak.home.invitations import invitation_in, link_in
from pipspeak.home.last_table import WITH_FRIENDS, recall_table, remember, table_fields
from pipspeak.home.library import Library
from pipspeak.home.network import Connected, Hosting, MovedToHttps
from pipspeak.home.shared_tables import SharedTables
from pipspeak.home.store import FAILURES
from pipspeak.home.ticketed_table import NO_WAY_BACK, TicketedTable
from pipspeak.home.tickets import Tickets
from pipspeak.plain import as_typed, name_key
from pipspeak.protocol.club import ENDINGS, Sought
from pipspeak.protocol.codes import NEW, Link, read_code, read_link, read_origin
from pipspeak.protocol.fields import optional
from pipspeak.protocol.news import Refused
from pipspeak.protocol.setup import Hello, Setup
from pipspeak.protocol.ticket import Ticket
from pipspeak.records.errors import RecordError
from pipspeak.session.effects import Seated
from pipspeak.session.friends.effects import Admission, Answers, SharedTable

_ANSWERS = "friends"


class OwnClub(Protocol):
    """What the way to a table needs of the player's club."""

    def follow(self, origin: str = "") -> object: ...

    async def look_for_seats(self) -> None: ...


class Friends:
    def __init__(self, home: HomeBase, library: Library, club: Callable[[], OwnClub]) -> None:
        self._home, self._store, self._network = home, home.store, home.network
        self._preferences, self._library, self._club = home.preferences, library, club
        self.tickets = Tickets(home)
        self.tables = SharedTables(home, library, self.tickets)
        self.has_own_server = bool(home.network.own_origin)
        self.takes_over = self.has_own_server
        """A seat of the player's name is taken even from a window that is using it."""
        self.clock = 0.0
        """The turn clock of a table that is opened."""

    async def answers(self) -> Answers:
        answers = Answers(recall_table(self._store, WITH_FRIENDS, self._preferences))
        if self.has_own_server:
            return answers
        try:
            kept = self._store.read(_ANSWERS)
            answers = answers._replace(access=as_typed(kept.get("access", answers.access)))
            if (server := optional(kept, "server", str)) is not None:
                answers = answers._replace(server=read_origin(server, "server"))
        except FAILURES as error:
            damage = RecordError("answers-damaged", self._store.locate(_ANSWERS), cause=error)
            answers = answers._replace(damage=damage)
        joined = (each.ticket.link.origin for each in self.tickets.sound())
        return answers._replace(codes_go_to=answers.server or next(joined, None))

    def remember(self, **answers: str) -> None:
        remember(self._store, _ANSWERS, answers)

    def origin_of(self, typed: str) -> str:
        called = self._preferences.words.phrase("friends-that")
        return self._network.own_origin or read_origin(typed, called)

    def hello(self, name: str = "") -> Hello:
        preferences = self._preferences
        paces = self.has_own_server or preferences.pace > 0
        return Hello(name or preferences.player_name, preferences.words.lang, paces=paces)

    async def host(self, chosen: Chosen, network: bool | None) -> Admission:
        admission = await (await self._hosting()).open(self._setup(chosen), self.hello(), network)
        self._remember_table(admission, chosen, access="network" if network else "computer")
        return admission

    async def host_again(self, table: str, network: bool) -> Admission:
        return await (await self._hosting()).reopen(table, self.hello(), network)

    async def open(self, chosen: Chosen, server: str = "", *, listed: bool = False) -> Admission:
        link = Link(origin := self.origin_of(server), NEW)
        hello = self.hello()._replace(open=self._setup(chosen), listed=listed)
        admission = await self._sit(hello, Ticket(link, self._name, master=True))
        if isinstance(admission, Seated) and admission.link:
            # It may have been redirected to https.
            origin = read_link(admission.link).origin
        self._remember_table(admission, chosen, access="server", server=origin)
        return admission

    async def meet(self, origin: str, game: str, sought: Sought) -> Admission:
        if sought.code:
            return await self.join(f"{origin}/{sought.code}", pairing=sought.pairing)
        setup = self._setup({"game": game})
        hello = self.hello()._replace(open=setup, listed=True, pairing=sought.pairing)
        return await self._sit(hello, Ticket(Link(origin, NEW), self._name, master=True))

    async def join(self, invitation: str, *, watch: bool = False, pairing: str = "") -> Admission:
        link = await self._link_for(invitation)
        hello = self.hello()._replace(watch=watch, pairing=pairing)
        await self._network.wait_until_closed()
        names, own = {name_key(self._name), name_key(hello.name)}, []
        for kept in self.tickets.latest_first(link.code):
            if isinstance(kept, RecordError):
                self._home.report(kept)
            elif kept.ticket.account or name_key(kept.ticket.name) in names:
                own.append(kept)
        # The first release kept a second ticket for watching.
        own.sort(key=lambda kept: (not kept.ticket.account, ("-watch" in kept.key) != watch))
        taken_over = [e for e in own[:1] if e.ticket.account or (self.takes_over and self._name)]
        for kept in (*taken_over, *filter(self.tickets.is_free, own)):
            return await self._sit(hello, kept.ticket._replace(link=link, watch=watch), kept.key)
        return await self._sit(hello, Ticket(link, self._name, watch=watch))

    async def return_to(self, table: str, heard: tuple[int, int] | None = None) -> Admission:
        """`heard` is how far the player had got, in a session that has been lost."""
        await self._network.wait_until_closed()
        ticket = self.tickets.read(table)
        if ticket.account and ticket.account not in self._home.sign_ins.accounts():
            raise PipspeakError("signed-out")
        hello = self.hello(ticket.name)._replace(heard=heard, watch=ticket.watch)
        return await self._sit(hello, ticket, table)

    def latest_table(self, is_wanted: Callable[[Ticket], bool]) -> str | None:
        """A later ticket that is damaged may be the one that was meant, so it is named."""
        damaged = []
        for kept in self.tickets.latest_first():
            if isinstance(kept, RecordError):
                damaged.append(kept)
            elif is_wanted(kept.ticket):
                for error in damaged:
                    self._home.report(error)
                there = self.tickets.sound(kept.ticket.link.code)
                free = (e for e in there if is_wanted(e.ticket) and self.tickets.is_free(e))
                return next(free, kept).key
        if damaged:
            raise damaged[0]
        return None

    async def copied_invitation(self) -> str:
        return invitation_in(await self._network.read_clipboard())

    async def unfinished(self) -> list[SharedTable | PipspeakError]:
        await self._network.wait_until_closed()
        if self.has_own_server:
            await self._club().look_for_seats()
            await self.tables.collect_matches()
        return self.tables.to_return_to()

    @property
    def _name(self) -> str:
        """Empty for a player who has given none, since the default changes with the language."""
        return str(self._preferences["name"] or "")

    async def _hosting(self) -> Hosting:
        await self._network.wait_until_closed()
        self._library.account_at_table = str
        assert self._network.hosting is not None
        return self._network.hosting

    def _setup(self, chosen: Chosen) -> Setup:
        return setup_for(chosen)._replace(pace=self._preferences.pace, clock=self.clock)

    def _remember_table(self, admission: Admission, chosen: Chosen, **answers: str) -> None:
        if isinstance(admission, Seated):
            self.remember(**answers)
            remember(self._store, WITH_FRIENDS, table_fields(self._preferences, chosen))

    async def _link_for(self, written: str) -> Link:
        if (code := read_code(written)) is None:
            return link_in(written)
        answers, known = await self.answers(), self.tickets.sound(code)
        origin = self._network.own_origin or (known[0].ticket.link.origin if known else None)
        if (origin := origin or answers.codes_go_to) is None:
            raise answers.damage or PipspeakError("code-needs-server")
        return Link(origin, code)

    async def _sit(self, hello: Hello, ticket: Ticket, key: str | None = None) -> Admission:
        home, origin = self._home, ticket.link.origin
        answer = await self._connect(ticket.link, hello._replace(token=ticket.token or None))
        if isinstance(answer, Refused):
            if isinstance(answer.error, MovedToHttps):
                link = ticket.link._replace(origin=answer.error.origin)
                return await self._sit(hello, ticket._replace(link=link), key)
            if key and answer.error.reason in NO_WAY_BACK:
                with suppress(PipspeakError):
                    self.tickets.keep(key, ticket._replace(unfinished=False, company=False))
            return answer
        shown, ticket = home.sign_ins.at(origin), ticket._replace(link=answer.link)
        me = answer.welcome.roster.person(answer.welcome.you)
        if answer.welcome.token and me and me.account != bool(ticket.account):
            # The ticket that was shown is for someone else's seat, and must still lead there.
            key, ticket = None, ticket._replace(account="")
        key = key or self.tickets.unused_key(ticket)
        table = TicketedTable(home, self._library, answer, key, ticket)
        try:
            table.keep_ticket()
        except PipspeakError as error:
            home.report(error)
        if shown.token:
            self._club().follow(origin)
        is_unlisted = hello.listed and not answer.welcome.roster.listed
        advice = [self._preferences.words.say("club-not-listed")] if is_unlisted else []
        seated = Seated(table, str(answer.link), advice=advice, returning=hello.heard is not None)
        return seated._replace(muted=ticket.muted, keep_muted=table.keep_muted)

    async def _connect(self, link: Link, hello: Hello) -> Connected | Refused:
        """A sign-in that has ended is forgotten, and the player goes on as a guest."""
        shown = self._home.sign_ins.at(link.origin)
        answer = await self._network.connect(link, hello._replace(account=shown.token or None))
        if shown.token and isinstance(answer, Refused) and answer.error.reason in ENDINGS:
            # The club's own news of it may have come, and been told, while the table answered.
            is_news = self._home.sign_ins.at(link.origin).token == shown.token
            self._home.sign_ins.change(link.origin, shown, shown._replace(token=""))
            self._club().follow()
            if answer.error.reason == "signed-out":
                if answer.error.details and is_news:
                    self._home.report(answer.error)
                self._home.report(PipspeakError("now-a-guest"))
                return await self._network.connect(link, hello)
        return answer
