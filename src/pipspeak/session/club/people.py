"""Friends, requests and blocks."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from pipspeak.engine import PipspeakError
from pipspeak.narration.message import Cue
from pipspeak.plain import LONGEST_NAME, name_key
from pipspeak.protocol.club import (
    Befriending,
    ClubNews,
    Contact,
    Contacts,
    Invite,
    ListContacts,
    Relate,
)
from pipspeak.session.club.club_list import ClubList
from pipspeak.session.intent import DOUBLE_CLICK
from pipspeak.session.screens.entry import Entry
from pipspeak.session.screens.menu import Menu, Row, named_row
from pipspeak.session.session import Session

_DEEDS: dict[str, dict[str, Any]] = {
    "asking": {"accept": "add", "decline": "drop", "block": "block"},
    "on": {"unfriend": "drop", "block": "block"},
    "off": {"unfriend": "drop", "block": "block"},
    "asked": {"withdraw": "drop", "block": "block"},
    "blocked": {"unblock": "unblock"},
    "none": {"befriend": "add", "block": "block"},
}
"""What can be done about a person: the row "club-do-NAME", and the change that it asks for."""


def _contact_row(session: Session, contact: Contact, act: Callable[[Contact], None]) -> Row:
    def label() -> str:
        return session.preferences.words.phrase("club-contact", **contact._asdict())

    return Row(f"contact-{contact.name}", label, partial(act, contact))


def ask_for_contacts(session: Session, done: Callable[[Sequence[Contact]], None]) -> None:
    def answered(contacts: Contacts) -> None:
        done(contacts.people)

    if not session.jobs.awaited(owner := session.screens[-1]):
        session.request(session.home.club.ask(ListContacts()), answered, owner=owner)


class PeopleMenu(ClubList):
    title = "club-people"

    def __init__(
        self, session: Session, people: Sequence[Contact], near: Sequence[str] = ()
    ) -> None:
        """Those who are `near`, at the player's table, can be chosen without typing a name."""
        super().__init__(session, ())
        self._people = {name: Contact(name, "none") for name in near}
        self._people |= {contact.name: contact for contact in people}
        self._blocked: str | None = None
        """The key of a name that the club would not add, since the player has blocked it."""
        self._lay_out()

    def take_news(self, news: ClubNews) -> None:
        if isinstance(news, Befriending):
            self._show(news.contact)

    def _show(self, contact: Contact) -> None:
        current = self.rows[self.place].id
        self._people[contact.name] = contact
        self._lay_out()
        self.go_to_row(current)

    def _lay_out(self) -> None:
        session = self.session
        self.rows = [
            *(_contact_row(session, contact, self._offer) for contact in self._people.values()),
            named_row(session, "club-add-friend", partial(self._ask_for_name, "add")),
            named_row(session, "club-block", partial(self._ask_for_name, "block")),
        ]
        self.place = min(self.place, len(self.rows) - 1)

    def _offer(self, contact: Contact) -> None:
        def row(deed: str, how: Any) -> Row:
            label = partial(self._label, deed, contact.name)
            return Row(deed, label, partial(self._relate, Relate(contact.name, how)))

        deeds = _DEEDS[contact.bond]
        self.session.push(Menu(self.session, [row(*each) for each in deeds.items()]))

    def _label(self, deed: str, name: str) -> str:
        return self.words.phrase(f"club-do-{deed}", name=name)

    def _ask_for_name(self, how: Any) -> None:
        def accept(name: str) -> None:
            if name:
                self._relate(Relate(name, how))
            else:
                self.session.say("club-type-other")

        self.session.say("club-type-other")
        self.session.push(Entry(self.session, LONGEST_NAME, accept))

    def _relate(self, change: Relate) -> None:
        if change.how == "add" and name_key(change.name) == self._blocked:
            question = self.words.say("club-add-blocked", Cue.REFUSED, name=change.name)
            lift = partial(self._send, change._replace(lifts_block=True))
            self.session.intent.confirm(change, question, lift, DOUBLE_CLICK)
        else:
            self._send(change)

    def _send(self, change: Relate) -> None:
        async def relate() -> Contact:
            # A block may close this list with its table, and leave another list open beneath.
            contact: Contact = await session.home.club.ask(change)
            for screen in session.screens:
                if isinstance(screen, PeopleMenu):
                    screen._show(contact)
            return contact

        def failed(error: PipspeakError) -> None:
            if error.reason == "you-blocked-them" and not change.lifts_block:
                self._blocked = name_key(change.name)
                self._relate(change)
            else:
                session.refuse(error)

        def done(contact: Contact) -> None:
            self._blocked = None
            self.place = list(self._people).index(contact.name)
            session.say("club-related", **contact._asdict())
            session.dismiss(asker)

        session, asker = self.session, self.session.screens[-1]
        if not session.jobs.awaited(asker):
            session.request(relate(), done, failed, owner=asker, irrevocable=True)


def offer_friends(session: Session, code: str, people: Sequence[Contact]) -> None:
    """To be invited to the table with this code."""

    def invite(contact: Contact) -> None:
        if not session.jobs.awaited(menu):
            inviting = session.home.club.ask(Invite(contact.name, code))
            session.request(inviting, invited, owner=menu, irrevocable=True)

    def invited(contact: Contact) -> None:
        session.say("club-invited", Cue.CHAT, **contact._asdict())
        session.close(menu)

    friends = [contact for contact in people if contact.bond in ("on", "off")]
    menu = Menu(session, [_contact_row(session, friend, invite) for friend in friends])
    menu.title = "club-invite"
    if friends:
        session.push(menu)
    else:
        session.say("club-no-friends")
