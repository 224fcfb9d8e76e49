"""The club's rows in the table menu."""

from collections.abc import Callable, Sequence
from functools import partial

from pipspeak.protocol.club import Contact, Contacts, ListContacts
from pipspeak.session.club.people import PeopleMenu, offer_friends
from pipspeak.session.screens.menu import Row, named_row
from pipspeak.session.session import Session
from pipspeak.session.table.seat import Seat


def club_rows(session: Session, seat: Seat) -> list[Row]:
    def ask(then: Callable[[Sequence[Contact]], None]) -> None:
        def answered(contacts: Contacts) -> None:
            # The player may have gone on to something else, or left.
            if session.screens == beneath:
                then(contacts.people)

        beneath = [screen for screen in session.screens if not screen.overlay]
        session.request(session.home.club.ask(ListContacts()), answered)

    def show(people: Sequence[Contact]) -> None:
        near = [each.name for each in seat.roster.people if each.account and each != seat.me]
        session.push(PeopleMenu(session, people, near))

    def mute() -> None:
        seat.muted = not seat.muted
        if seat.keep_muted:
            seat.keep_muted(seat.muted)
        session.say("club-muted" if seat.muted else "club-unmuted")

    muting = named_row(session, "club-unmute" if seat.muted else "club-mute", mute)
    rows = [muting._replace(id="mute")]
    if not seat.me.account or not session.home.has_club:
        return rows
    return [
        *rows,
        named_row(session, "club-invite", partial(ask, partial(offer_friends, session, seat.code))),
        named_row(session, "club-people", partial(ask, show)),
    ]
