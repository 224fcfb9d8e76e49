"""What the page shows of a table, around its board: what comes next, the seats and the buttons."""

from collections.abc import Iterator
from functools import partial

from pipspeak.controls.commands import COMMANDS, Command
from pipspeak.engine.kinds import UNAIDED, MatchKind
from pipspeak.page.parts import capital
from pipspeak.protocol.fields import Json
from pipspeak.protocol.roster import Person
from pipspeak.session.sheet import Control
from pipspeak.session.table.screen import TableScreen
from pipspeak.session.table.table_menu import TableMenu

# What players ask most stands in the open.
_ASKING = ("ends", "hand", "turn", "counts", "scores", "line", "unseen", "hint", "again", "skip")
_NEED_A_HAND = ("hand", "hint", "fitting")
# The tiles, the fields and the table's own buttons do these.
_NO_BUTTON = (
    *("next", "previous", "first", "last", "number", "play", "draw", "left", "right"),
    *("board", "chat", "table", "spell", "copy", "accept", "leave", "run_tile"),
)


def _button(table: TableScreen, id: str, label: str, command: Command) -> Control:
    return Control(id, label, partial(table.session.obey, command))


def next_steps(table: TableScreen) -> Iterator[Control]:
    seat, view = table.seat, table.view
    if view is None:
        if seat.leads:
            yield table.button("page-start", "play")
        copy = _button(table, "copy", table.words.phrase("power-copy"), Command("choose", "copy"))
        yield copy._replace(copies=seat.link or "")
        if table.kept_game:
            yield table.button("page-review", "hint")
    elif view.turn is None and seat.me in seat.roster.dealers(view):
        if view.winners and table.match and table.match.unaided:
            yield from _after_unaided(table, table.match.unaided.to_copy)
        elif not seat.me.ready:
            yield table.button("page-again" if view.winners else "page-deal", "play")
        if view.seat in view.out and not view.winners:
            yield table.button("page-to-result", "skip")
    elif seat.me.bot:
        yield table.button("power-back", "play")
    if view and view.winners and table.match:
        if view.seat is not None or table.kept_game:
            yield table.button("page-review", "hint")
        yield table.button("page-front", "leave")


def _after_unaided(table: TableScreen, to_copy: str) -> Iterator[Control]:
    if table.seat.own.kind is MatchKind.LADDER:
        yield table.button("page-next-ladder-match", "play")
    elif to_copy:
        yield table.button("daily-copy", "copy")._replace(copies=to_copy)


def command_buttons(table: TableScreen) -> tuple[list[Control], list[Control]]:
    """The buttons that always show, and those that are folded away."""
    words, seated = table.words, table.seat.me.seat is not None

    def button(name: str) -> Control:
        label = words.phrase(f"button-{name}" if words.has(f"button-{name}") else f"job-{name}")
        return _button(table, name, capital(label), Command(name))

    names = [each.name for each in COMMANDS if seated or each.name not in _NEED_A_HAND]
    if not table.takes_undo:
        names.remove("undo")
    if table.seat.own.kind in UNAIDED:
        names.remove("hint")
    asking = [button(name) for name in _ASKING if name in names and table.match]
    more = [button(name) for name in names if name not in (*_ASKING, *_NO_BUTTON)]
    return asking, more


def table_buttons(table: TableScreen) -> Iterator[Control]:
    if table.seat.shared:
        for row in TableMenu(table.session, table.seat).rows:
            # Lock and Unlock are one button, which keeps the focus.
            id = row.id.replace("unlock", "lock")
            button = _button(table, id, row.label(), Command("choose", row.id))
            yield button._replace(copies=table.seat.link or "") if id == "copy" else button
    else:
        yield table.button("menu-settings", "table")
    yield table.button("page-leave", "leave")


def status(table: TableScreen) -> str:
    view, match = table.view, table.match
    told = match.commentary.state() if match and view and view.winners else table.state()
    return " ".join(message.text for message in told)


def seat_names(table: TableScreen) -> list[str]:
    roster, words, match = table.seat.roster, table.words, table.match
    names = []
    for seat in range(len(match.view.counts) if match else roster.seats):
        person = roster.at(seat)
        if match is None:
            name = _person(table, person) if person else words.text("page-free-seat")
        elif seat in match.view.out:
            name = words.text("page-name-out", name=_name(table, seat))
        elif person is None or person.bot:
            name = words.text("page-name-bot", name=_name(table, seat))
        else:
            name = _person(table, person)
        if roster.rules.teams:
            name = words.text("page-name-team", name=name, number=roster.rules.team_of(seat) + 1)
        names.append(name)
    return names


def seats(table: TableScreen, names: list[str]) -> Json:
    words, view = table.words, table.view
    head = ("page-player", "page-tiles", "page-score") if view else ("page-player",)
    rows = [*zip(names, view.counts, view.scores, strict=True)] if view else [*zip(names)]
    marked = [] if view is None or view.turn is None else [view.turn]
    caption = words.text("field-players")
    return {"caption": caption, "head": [*map(words.text, head)], "rows": rows, "marked": marked}


def watching(table: TableScreen) -> str:
    names = table.words.listing(person.name for person in table.seat.roster.watching)
    return table.words.text("online-watching", names=names) if names else ""


def _name(table: TableScreen, seat: int) -> str:
    assert table.match is not None
    if seat == table.match.view.seat:
        return capital(table.words.phrase("you"))
    person = table.seat.roster.at(seat)
    return person.name if person else table.match.commentary.names.of(seat)


def _person(table: TableScreen, person: Person) -> str:
    words = table.words
    if person == table.seat.me:
        return capital(words.phrase("you"))
    return person.name if person.here else words.text("online-name-away", name=person.name)
