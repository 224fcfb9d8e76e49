"""The session as the page shows it. Each part is made again only when its sources change."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import count
from typing import Any, TypeVar
from weakref import WeakKeyDictionary

from pipspeak.controls.commands import Command
from pipspeak.narration.message import Message, Telling
from pipspeak.page import board_parts, table_parts
from pipspeak.page.parts import EMPTY, Group, group
from pipspeak.page.script_keys import script_keys
from pipspeak.page.script_words import script_words
from pipspeak.protocol.fields import Json
from pipspeak.session.session import Board, Screen, Session
from pipspeak.session.sheet import Control, Sheet
from pipspeak.session.table.screen import TableScreen

Made = TypeVar("Made")

_MESSAGES_LISTED = 100
_NO_SHEET = Sheet()
_UNSHOWN = object()
_AT_NO_TABLE: Json = {"asking": EMPTY, "more": EMPTY, "table": EMPTY, "seats": None, "around": None}
_NO_BOARD: Json = {"moves": EMPTY, "hand": EMPTY, "facts": "", "laid": [], "result": None}


class PageModel:
    def __init__(self, session: Session) -> None:
        self._session = session
        self.top: Screen | None = None
        self.serial = 0
        """Names the top screen, so that a press meant for another is known."""
        self.sheet = _NO_SHEET
        self.board: Board | None = None
        self.table: TableScreen | None = None
        self.covered = False
        """An overlay lies on the board or the table."""
        self.tile_ids: list[str] = []
        self.pressed: Control | None = None
        """It gives its label to the screen that it opens."""
        self.lists_messages = False
        self.after_match: Callable[[], list[Control]] = list
        self._serials = count(1)
        self._openers: WeakKeyDictionary[Screen, Control | None] = WeakKeyDictionary()
        self._made: dict[str, tuple[str, tuple[object, ...], Any]] = {}
        self._lang = ""
        self._settings: tuple[object, ...] = ()
        self._parts: Json = {}
        self._shown: Json = {}

    def control(self, id: str) -> Control | None:
        name = id.partition(":")[0]
        part = self._parts.get("moves" if name == "end" else name)
        return part.controls.get(id) if isinstance(part, Group) else None

    def ids(self, name: str) -> list[str]:
        return list(self._parts[name].controls)

    @property
    def in_game(self) -> bool:
        return self.board is not None or self.table is not None

    def forget_shown(self) -> None:
        self._shown = {}

    def changes(self, more: Json) -> Json:
        """Only the parts that differ from last time."""
        parts, before, changed = self._parts | more, self._shown, {}
        for name, part in parts.items():
            if (old := before.get(name, _UNSHOWN)) is not part:
                shown = part.shown if type(part) is Group else part
                if shown != (old.shown if type(old) is Group else old):
                    changed[name] = shown
        self._shown = parts
        return changed

    def follow(self) -> None:
        session, preferences = self._session, self._session.preferences
        top = session.screens[-1]
        if top is not self.top:
            self.top, self.serial = top, next(self._serials)
            self._openers.setdefault(top, self.pressed)
        self._find_game()
        self._settings = settings = (*preferences.values.values(),)
        self._lang = preferences["lang"]
        if top is self.table:
            self.sheet = _NO_SHEET
            frame = self._once("frame", self._frame, self.serial, settings)
        else:
            self.sheet = top.sheet()
            frame = self._frame()
        self._parts = parts = frame.copy()
        offers = [make() for make in session.offers.values()]
        parts["offers"] = group(preferences.words, "offers", offers) if offers else EMPTY
        parts |= self._of_board(self.board) if self.board else _NO_BOARD
        parts |= self._of_table(self.table) if self.table else _AT_NO_TABLE | {"status": ""}
        table, board = self.table, self.board
        sources = (
            table and (table.seat.roster, table.kept_game),
            board and (board.view, bool(board.question), board.extras),
        )
        over = table and board and board.view.winners
        parts["next"] = (
            self._next_group()
            if over
            else self._once("next", self._next_group, self.serial, sources)
        )
        parts["selected"] = self.selected
        parts["keys"] = script_keys(top, table)
        parts["messages"] = self._messages() if self.lists_messages and self.table else []

    @property
    def selected(self) -> str:
        return self.tile_ids[self.board.selected] if self.board and self.tile_ids else ""

    def _frame(self) -> Json:
        preferences, sheet = self._session.preferences, self.sheet
        words = preferences.words
        title = sheet.title or self._once("title", self._opening_label, self.serial)
        return {
            "words": script_words(words),
            "screen": {
                "serial": self.serial,
                "title": words.message(title or words.phrase("page-title")).text,
                "text": [words.message(phrase).text for phrase in sheet.text],
                "layout": "sheet" if not self.in_game else "over" if self.covered else "game",
                "depth": len(self._session.screens) - 1,
                "submit": sheet.submit and f"sheet:{sheet.submit}",
            },
            "sheet": self._sheet_group(),
            "settings": {
                "volume": preferences["volume"] * preferences["sound"],
                "voice": preferences["output"] == "voice",
                "rate": preferences["rate"],
                "tiles": preferences["tiles"],
            },
        }

    def _find_game(self) -> None:
        """A board or a table shows through the overlays on it."""
        self.board = self.table = None
        for screen in reversed(self._session.screens):
            self.board = screen.board()
            self.table = screen if isinstance(screen, TableScreen) else None
            if self.in_game or not screen.overlay:
                self.covered = self.in_game and screen is not self.top
                return

    def _opening_label(self) -> str:
        *beneath, top = self._session.screens
        if top is self.table or not beneath or (opener := self._openers[top]) is None:
            return ""
        now = (each.label for each in beneath[-1].sheet().controls if each.id == opener.id)
        return next(now, opener.label)

    def _sheet_group(self) -> Group:
        sheet, words = self.sheet, self._session.preferences.words
        if sheet is _NO_SHEET:
            return EMPTY
        back = [Control("page-back", words.phrase("page-back"), sheet.back)] if sheet.back else []
        return group(words, "sheet", (*sheet.controls, *back))

    def _once(self, name: str, make: Callable[[], Made], *sources: object) -> Made:
        known = self._made.get(name)
        if known is None or known[0] != self._lang or known[1] != sources:
            known = self._made[name] = self._lang, sources, make()
        made: Made = known[2]
        return made

    def _of_board(self, board: Board) -> Json:
        session, view = self._session, board.view

        def tiles() -> Json:
            self.tile_ids = board_parts.tile_ids(view)
            moves, hand = board_parts.tile_groups(session, board)
            plays = not (self.table and self.table.seat.me.bot)
            return {"moves": moves if plays else EMPTY, "hand": hand}

        def picture() -> Json:
            shown = {"facts": board_parts.facts(board), "laid": board_parts.laid(board)}
            return shown | {"result": board_parts.result(board)}

        roster = self.table and self.table.seat.roster
        turn = view.moves and (view, tuple(board.question), roster, board.run)
        hand = self._once("tiles", tiles, view.hand, board.select, turn, self._settings)
        return hand | self._once("picture", picture, view)

    def _of_table(self, table: TableScreen) -> Json:
        seat, view, words = table.seat, table.view, table.words

        def of_roster() -> Json:
            asking, more = table_parts.command_buttons(table)
            return {
                "asking": group(words, "asking", asking),
                "more": group(words, "more", more),
                "table": group(words, "table", table_parts.table_buttons(table)),
                "around": {
                    "link": seat.link,
                    "lobby": view is None,
                    "watching": table_parts.watching(table),
                },
            }

        def of_view() -> Json:
            names = self._once("names", lambda: table_parts.seat_names(table), *stage)
            return {"status": table_parts.status(table), "seats": table_parts.seats(table, names)}

        stage = table, seat.roster, view and (view.out, view.winners)
        buttons = self._once("roster", of_roster, *stage, seat.muted)
        return buttons | self._once("view", of_view, *stage, view)

    def _next_group(self) -> Group:
        """The buttons that follow what can be played."""
        session, board, table = self._session, self.board, self.table
        controls: list[Control] = []
        if board and board.view.moves and not board.question and not (table and table.seat.me.bot):
            controls += board_parts.draw_button(session, board.view)
        if board and board.view.turn is not None and not board.question:
            controls += board_parts.extra_buttons(session, board)
        if board and board.question and not self.covered:
            cancel = partial(session.obey, Command("leave", "escape", by_key=True))
            controls.append(Control("cancel", board.names.words.phrase("page-cancel"), cancel))
        if table:
            controls += table_parts.next_steps(table)
        if table and (table.view is None or (board and board.view.winners)):
            controls += self.after_match()
        return group(session.preferences.words, "next", controls) if controls else EMPTY

    def _messages(self) -> list[tuple[str, str]]:
        """The history, latest first. Each line has a key that stays with it."""
        tellings = self._session.history.latest(_MESSAGES_LISTED)
        known: dict[Telling, tuple[int, Sequence[Message]]] = self._once("worded", dict)
        worded = {each: known.get(each) or (next(self._serials), each()) for each in tellings}
        self._made["worded"] = self._lang, (), worded
        lines = [
            (f"{serial}-{at}", message.text)
            for serial, messages in worded.values()
            for at, message in enumerate(messages)
            if message.text
        ]
        return lines[: -_MESSAGES_LISTED - 1 : -1]
