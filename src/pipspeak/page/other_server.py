"""Play with friends, on a page that has no server of its own: it goes to one that has."""

from collections.abc import Callable
from contextlib import suppress

from pipspeak.engine import PipspeakError
from pipspeak.home.invitations import link_in
from pipspeak.protocol.codes import read_code, read_origin
from pipspeak.session.friends.access import LONGEST_INVITATION
from pipspeak.session.screens.entry import Entry
from pipspeak.session.session import Session


def ask_for_server(session: Session, open_address: Callable[[str], None]) -> None:
    def accept(text: str) -> None:
        if read_code(text):
            session.refuse(PipspeakError("code-needs-server"))
        elif address := _address_in(text):
            open_address(f"{address}?lang={session.preferences['lang']}")
        else:
            session.refuse(PipspeakError("no-server-named"))

    session.say("site-type-server")
    session.push(Entry(session, LONGEST_INVITATION, accept))


def _address_in(text: str) -> str | None:
    with suppress(PipspeakError):
        return str(link_in(text))
    with suppress(PipspeakError):
        return read_origin(text, "") + "/"
    return None
