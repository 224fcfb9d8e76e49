"""Where the page's focus goes, so that it and the selection are one, and a turn is at hand.

Only the player's own press moves it, or the going of the control that it was on.
"""

from typing import NamedTuple
from weakref import WeakKeyDictionary

from pipspeak.engine import View
from pipspeak.narration.message import Cue, Message
from pipspeak.page.model import PageModel
from pipspeak.session.session import Screen

HOME = "home"
"""The heading that stands just before what can be played."""
TITLE = "title"
_TILES = ("hand", "moves")


class _Seen(NamedTuple):
    top: Screen | None = None
    view: View | None = None
    selected: str = ""
    asks: bool = False
    current: str = ""
    text: tuple[str, ...] = ()


class Focus:
    def __init__(self, model: PageModel) -> None:
        self._model = model
        self.on = ""
        """A control's id, or empty for anything else."""
        self.by_keys = False
        """The last press was a key. Keys stay in the hand, and a finger goes home after a move."""
        self.names_a_tile = False
        """The last press may be answered with a tile's name."""
        self.moves = False
        """The last press may have been a move, which has not been seen yet."""
        self._is_untold = False
        self._seen = _Seen()
        self._left_at: WeakKeyDictionary[Screen, str] = WeakKeyDictionary()

    @property
    def on_a_tile(self) -> bool:
        return self.on.partition(":")[0] in _TILES

    def arrive(self) -> None:
        """A page that has just loaded has its focus nowhere."""
        self.on, self._seen = "", _Seen()

    def put(self, id: str, *, again: bool = False) -> None:
        """Notes that the player has moved the focus here. The page may need to be told `again`."""
        self.on, self._is_untold = id, again or self._is_untold
        if (control := self._model.control(id)) and control.select:
            control.select()
            self._model.follow()
            self._seen = self._look()

    def _look(self) -> _Seen:
        model = self._model
        board, sheet = model.board, model.sheet
        view, asks = board and board.view, bool(board and board.question)
        return _Seen(model.top, view, model.selected, asks, sheet.current, tuple(sheet.text))

    def follow(self, messages: list[Message], first_fit: bool) -> str:
        """Where it must go now, or nothing if it stays."""
        model, before = self._model, self._seen
        self._seen = now = self._look()
        if now.top is not before.top:
            if before.top:
                self._left_at[before.top] = self.on
            wanted = self._on_arrival()
        elif now.current != before.current and now.current:
            wanted = f"sheet:{now.current}"
        elif model.in_game:
            wanted = self._in_game(before, now, messages, first_fit)
        else:
            wanted = self.on
        if wanted not in ("", HOME, TITLE) and not model.control(wanted):
            wanted = self._instead_of(wanted)
        moved = wanted != self.on or now.top is not before.top or self._is_untold
        self.on, self._is_untold = wanted, False
        return wanted if moved else ""

    def _on_arrival(self) -> str:
        model = self._model
        assert model.top is not None
        self.moves = False
        if model.in_game and not model.covered and not model.sheet.current:
            left_at = self._left_at.get(model.top, "")
            return self._selected() if left_at.startswith(_TILES) else left_at or HOME
        return f"sheet:{model.sheet.current}" if model.sheet.current else TITLE

    def _in_game(self, before: _Seen, now: _Seen, messages: list[Message], first_fit: bool) -> str:
        view = now.view
        if now.asks and not before.asks:
            return self._model.ids("moves")[0]
        if now.asks and (end := self._named_end(messages)):
            return end
        if view != before.view or now.text != before.text:
            mine, self.moves = self.moves, False
            if view and view.drawn and mine:
                return self._selected()
            if view and view.moves and first_fit and self.on == HOME and self.by_keys:
                return self._selected()
            new_task = now.text != before.text and view and view.moves
            if (mine or new_task) and not (self.by_keys and self.on_a_tile):
                return self._selected() if self.by_keys and self.on.startswith("end") else HOME
        elif now.selected != before.selected or self._was_named(messages):
            return self._selected()
        return self._selected(self.on.partition(":")[0]) if self.on_a_tile else self.on

    def _was_named(self, messages: list[Message]) -> bool:
        tile = self._model.selected.rstrip("+")
        told = (message.text for message in messages if message.cue is not Cue.REFUSED)
        return self.names_a_tile and bool(tile) and any(tile in text for text in told)

    def _named_end(self, messages: list[Message]) -> str:
        """A key can move through the question's ends, and Enter must take the one that it named."""
        model = self._model
        assert model.top is not None
        for id in model.ids("moves"):
            name = (end := model.control(id)) and model.top.words.message(end.label).text
            if name and any(message.text.startswith(name) for message in messages):
                return id
        return ""

    def _selected(self, among: str = "") -> str:
        model = self._model
        playable = f"moves:{model.selected.rstrip('+')}"
        if (among == "moves" or not (among or self.by_keys)) and model.control(playable):
            return playable
        if among == "moves" and not self.by_keys:
            return HOME
        return f"hand:{model.selected}" if model.selected else HOME

    def _instead_of(self, gone: str) -> str:
        model, name = self._model, gone.partition(":")[0]
        if name == "end" or gone == "next:cancel":
            return self._selected()
        if name == "table" and model.table:
            return model.ids("table")[0]
        if model.sheet.current and model.control(current := f"sheet:{model.sheet.current}"):
            return current
        return HOME if model.in_game else TITLE
