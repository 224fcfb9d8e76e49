"""A server's club: what waits for the player first, then the ways to a game."""

from collections.abc import Callable, Iterator
from functools import partial

from pipspeak.controls.table_choice import Chosen
from pipspeak.engine import PipspeakError
from pipspeak.engine.games import LINE
from pipspeak.narration import club_words
from pipspeak.narration.online_words import server_name
from pipspeak.protocol import club
from pipspeak.session.club.account import AccountMenu, form_row
from pipspeak.session.club.club_list import ClubList
from pipspeak.session.club.effects import Entered
from pipspeak.session.club.inbox import inbox_of
from pipspeak.session.club.people import PeopleMenu, ask_for_contacts
from pipspeak.session.club.ratings import open_ratings
from pipspeak.session.club.seeking import Seeking
from pipspeak.session.friends.access import LONGEST_INVITATION
from pipspeak.session.friends.connecting import Connecting
from pipspeak.session.friends.effects import Admission
from pipspeak.session.friends.menu import with_a_name
from pipspeak.session.screens.entry import Entry
from pipspeak.session.screens.menu import Menu, Row, named_row
from pipspeak.session.screens.table_form import TableForm
from pipspeak.session.session import Session
from pipspeak.session.sheet import Sheet
from pipspeak.session.tasks import Effect


def open_club(session: Session) -> None:
    def failed(error: PipspeakError) -> None:
        session.refuse(error)
        if not (session.home.friends.has_own_server or error.reason.startswith("club-")):
            _ask_for_server(session)

    def recalled(server: str | None) -> None:
        if server:
            session.request(session.home.club.enter(server), partial(_show, session), failed, menu)
        else:
            _ask_for_server(session)

    if not session.jobs.awaited(menu := session.screens[-1]):
        session.request(session.home.club.last_server(), recalled, owner=menu)


def _show(session: Session, entered: Entered) -> None:
    session.push(ClubMenu(session, entered))


def _ask_for_server(session: Session, instead_of: Menu | None = None) -> None:
    def entered(answer: Entered) -> None:
        session.close(instead_of or entry, partial(_show, session, answer))

    def accept(text: str) -> None:
        if not text:
            session.say("friends-type-server")
        elif not session.jobs.awaited(entry):
            session.request(session.home.club.enter(text), entered, owner=entry)

    entry = Entry(session, LONGEST_INVITATION, accept)
    session.say("friends-type-server")
    session.push(entry)


class ClubMenu(ClubList):
    title = "menu-club"
    of_account = True

    def __init__(self, session: Session, entered: Entered) -> None:
        super().__init__(session, ())
        self._origin, self._private, self._overview = entered
        self._club, self._friends = session.home.club, session.home.friends
        self.rows = list(self._lay_out())

    def open(self) -> None:
        name, server = self._overview.name, server_name(self._origin)
        self.session.say("club-welcome" if name else "club-welcome-guest", name=name, server=server)
        super().open()

    def sheet(self) -> Sheet:
        name = self._overview.name
        who = self.words.phrase("club-signed-in" if name else "club-as-a-guest", name=name)
        return super().sheet()._replace(text=[who])

    def show_as_guest(self) -> None:
        if self._overview.name:
            self.resume()

    def take_news(self, news: club.ClubNews) -> None:
        people, invitations = self._overview.people, self._overview.invitations
        if isinstance(news, club.Befriending):
            people = (news.contact, *(each for each in people if each.name != news.contact.name))
        elif isinstance(news, club.Withdrawn):
            invitations = tuple(each for each in invitations if each != news.invitation)
        elif isinstance(news, club.Invited):
            others = (each for each in invitations if each.name != news.invitation.name)
            invitations = (news.invitation, *others)
        current = self.rows[self.place].id
        self._show(self._overview._replace(people=people, invitations=invitations))
        if self.rows[self.place].id != current and self.session.screens[-1] is self:
            super().resume()

    def choose(self) -> None:
        """Each row speaks for itself, and a second press waits for the first one's answer."""
        if not self.session.jobs.awaited(self):
            self.rows[self.place].act()

    def resume(self) -> None:
        """Whatever was above may have changed who the player is, and what waits for them."""

        def failed(error: PipspeakError) -> None:
            if not (is_told and error.reason in club.ENDINGS):
                self.session.refuse(error)
            name, known = self.preferences.account_name, self._overview
            self._refresh(known if known.name == name else club.Overview(name, sign_ups=True))

        # A table that has just closed may have said that the sign-in has ended.
        refusal = self.session.refusal if self.session.teller.has_told else None
        is_told = refusal is not None and refusal.reason in club.ENDINGS
        if self._overview.name and not self.preferences.account_name:
            # The club may be slow to answer, and the next to sit here may be anyone.
            self._overview = club.Overview("", self._overview.sign_ups)
            self.rows, self.place = list(self._lay_out()), 0
        # It has no owner, so that no key is refused meanwhile.
        self.session.request(self._club.ask(club.LookIn()), self._refresh, failed)

    def _refresh(self, overview: club.Overview) -> None:
        self._show(overview)
        if self.session.screens[-1:] == [self]:
            super().resume()

    def _show(self, overview: club.Overview) -> None:
        same_player, current = overview.name == self._overview.name, self.rows[self.place].id
        self._overview = overview
        self.rows = list(self._lay_out())
        self.place = 0
        if same_player:
            self.go_to_row(current)

    def _lay_out(self) -> Iterator[Row]:
        session, overview = self.session, self._overview
        for listing in overview.seats:
            label = partial(self._seat_label, listing)
            yield Row(f"seat-{listing.code}", label, partial(self._join, listing.code))
        for invitation in overview.invitations:
            inbox = inbox_of(session)
            for id, act in (("invitation", inbox.accept), ("decline", inbox.decline)):
                label = partial(self._invitation_label, f"club-{id}", invitation.name)
                yield Row(f"{id}-{invitation.name}", label, partial(act, self._origin, invitation))
        if not overview.name:
            yield form_row(session, "club-sign-in", private=self._private)
            if overview.sign_ups:
                yield form_row(session, "club-sign-up", private=self._private)
            else:
                refuse = partial(session.refuse, PipspeakError("sign-ups-closed"))
                yield named_row(session, "club-no-sign-ups", refuse)._replace(id="club-sign-up")
        yield named_row(session, "club-tables", self._list_tables)
        yield named_row(session, "club-find", partial(self._as_a_player, self._find))
        yield named_row(session, "club-open", partial(self._as_a_player, self._set_up))
        if overview.name:
            show = partial(
                ask_for_contacts, session, lambda p: session.push(PeopleMenu(session, p))
            )
            yield Row("club-people", lambda: club_words.friends(self.words, overview.people), show)
        yield named_row(session, "club-ratings", partial(self._recall, self._open_ratings))
        if overview.name:
            yield named_row(session, "club-account", lambda: session.push(AccountMenu(session)))
        else:
            yield form_row(session, "club-recover", private=self._private)
        if not self._friends.has_own_server:
            yield named_row(session, "club-other", partial(_ask_for_server, session, self))

    def _invitation_label(self, message: str, name: str) -> str:
        return self.words.phrase(message, name=name)

    def _seat_label(self, listing: club.ListedTable) -> str:
        return club_words.own_seat(self.words, listing, self._overview.name)

    def _recall(self, then: Callable[[Chosen], None]) -> None:
        """The table that the player last set up says which game they like."""
        self.session.request(self._friends.answers(), lambda last: then(last.table), owner=self)

    def _named(self, then: Callable[[], None]) -> None:
        if self._overview.name:
            then()
        else:
            with_a_name(self.session, then)

    def _as_a_player(self, then: Callable[[Chosen], None]) -> None:
        self._named(partial(self._recall, then))

    def _join(self, code: str) -> None:
        self.session.push(Connecting(self.session, self._joining(code)))

    def _joining(self, code: str) -> Effect[Admission]:
        return self._friends.join(f"{self._origin}/{code}")

    def _opening(self, chosen: Chosen) -> Effect[Admission]:
        return self._friends.open(chosen, self._origin, listed=True)

    def _open_ratings(self, chosen: Chosen) -> None:
        open_ratings(self.session, chosen.get("game", LINE), signed_in=bool(self._overview.name))

    def _set_up(self, chosen: Chosen) -> None:
        def accept(chosen: Chosen) -> None:
            session.push(Connecting(session, self._opening(chosen), form))

        session = self.session
        chosen.pop("seed", None)
        form = TableForm(session, chosen, "friends-start", accept)
        session.push(form)

    def _find(self, chosen: Chosen) -> None:
        self.session.push(Seeking(self.session, self._origin, chosen.get("game", LINE)))

    def _list_tables(self) -> None:
        def show(listings: club.ListedTables) -> None:
            def row(listing: club.ListedTable) -> Row:
                def connect() -> None:
                    session.push(Connecting(session, self._joining(listing.code), menu))

                act = partial(self._named, connect)
                return Row(listing.code, lambda: club_words.table(self.words, listing), act)

            menu = Menu(session, [*map(row, listings.tables)])
            if menu.rows:
                session.push(menu)
            else:
                session.say("club-no-tables")

        session = self.session
        session.request(session.home.club.ask(club.ListTables()), show, owner=self)
