"""Opens, joins and returns to the tables of the page's own server."""

from datetime import datetime, timedelta
from functools import partial
from typing import Any

from pipspeak.controls.table_choice import setup_for
from pipspeak.engine import PipspeakError
from pipspeak.net.server.names import with_usable_name
from pipspeak.net.server.tokens import holder_of
from pipspeak.net.web.handlers.games import remember_table
from pipspeak.net.web.kept_seats import kept_seats, token_for
from pipspeak.net.web.shared_seat import SharedSeat
from pipspeak.net.web.visit import Visit
from pipspeak.protocol.codes import read_code, read_link
from pipspeak.protocol.setup import Hello
from pipspeak.session.driver import Handlers
from pipspeak.session.friends.effects import (
    JoinTable,
    KeepMatch,
    ListTables,
    OpenTable,
    ReturnToTable,
    Seated,
    SharedTable,
)


def handlers(page: Visit) -> Handlers:
    return {
        OpenTable: partial(_open, page),
        JoinTable: partial(_join, page),
        KeepMatch: lambda keep: page.games.keep(*keep.record),
        ListTables: lambda _: _unfinished(page),
        ReturnToTable: partial(_return, page),
    }


def hello_of(page: Visit, **fields: Any) -> Hello:
    preferences = page.session.preferences
    hello = Hello(preferences["name"] or "", preferences["lang"], paces=True)
    return hello._replace(**page.hello_extras | fields)


def take_seat(page: Visit, code: str, hello: Hello) -> Seated:
    table = page.site.addresses.find(page.caller, code, hello.token)
    seat = SharedSeat(page, table, hello)
    seat.join()
    return Seated(seat.link)


def _open(page: Visit, effect: OpenTable) -> Seated:
    site, hello = page.site, hello_of(page, listed=effect.listed)
    if not site.config.public:
        raise PipspeakError("not-a-server")
    setup = setup_for(effect.chosen)._replace(pace=page.session.preferences["pace"])
    site.addresses.allow_new_table(page.caller)
    table, token = site.tables.open(setup, with_usable_name(hello).name)
    remember_table(page, effect.chosen)
    seat = SharedSeat(page, table, hello)
    seat.join(token)
    return Seated(seat.link)


def _join(page: Visit, effect: JoinTable) -> Seated:
    code, hello, site = (
        _code_in(page, effect.invitation),
        hello_of(page, watch=effect.watch),
        page.site,
    )
    if not code.startswith(str(site.config.prefix or "")) and not page.door:
        # Another server behind the same address has it.
        page.restart(
            {"type": "go", "path": f"/{code}", "place": {"name": hello.name, "watch": hello.watch}}
        )
        raise PipspeakError("no-table")
    token, table = token_for(page, code, hello.name), site.tables.by_code.get(code)
    holder = table and holder_of(table.room.seating, token)
    if holder and holder.connected and not hello.name:
        # With no name to go by, a second tab is a second person.
        token = None
    return take_seat(page, code, hello._replace(token=token))


def _code_in(page: Visit, invitation: str) -> str:
    if code := read_code(invitation):
        return code
    if "/" not in invitation:
        raise PipspeakError("bad-code")
    link = read_link(invitation)
    here = link.origin.partition("://")[2] in (
        page.request.host.lower(),
        page.origin.partition("://")[2],
    )
    if not here and link.code not in page.site.tables.by_code:
        raise PipspeakError("another-server")
    return link.code


def _unfinished(page: Visit) -> list[SharedTable]:
    found = []
    for seat in kept_seats(page):
        table = page.site.tables.by_code.get(seat.code)
        me = table and holder_of(table.room.seating, seat.token)
        if table and me and me.seat is not None and table.room.unfinished:
            now = datetime.now(page.zone)
            when = now - timedelta(seconds=table.files.seconds_unchanged())
            names = (each.name for each in table.room.roster().seated if each.id != me.id)
            found.append(SharedTable(seat.key, when, (now.date() - when.date()).days, (*names,)))
    return sorted(found, key=lambda table: table.when, reverse=True)


def _return(page: Visit, effect: ReturnToTable) -> Seated:
    if (seat := next((each for each in kept_seats(page) if each.key == effect.id), None)) is None:
        raise PipspeakError("no-table")
    return take_seat(page, seat.code, hello_of(page, token=seat.token))
