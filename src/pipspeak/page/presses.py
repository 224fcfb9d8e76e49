"""Turns a page's keys, presses and focus into the session's, each as the player meant it."""

from functools import partial

from pipspeak.controls.commands import BROWSING, MOVING
from pipspeak.engine import MalformedError
from pipspeak.page.focus import Focus
from pipspeak.page.forms import FormFiller
from pipspeak.page.going_back import go_back
from pipspeak.page.late_presses import LatePresses
from pipspeak.page.model import PageModel
from pipspeak.protocol.fields import Json, field, optional, optional_whole, whole
from pipspeak.session.session import Session

_GROUPS_THAT_MOVE = ("hand:", "moves:", "end:", "next:")
_STEPS = frozenset({"next", "previous", "first", "last"})


class Presses:
    def __init__(self, session: Session, model: PageModel, focus: Focus, form: FormFiller) -> None:
        self._session, self._model, self._focus, self._form = session, model, focus, form
        self.late = LatePresses()
        self.was_button = False
        """The latest was a control's own press."""
        self.browses = False
        """The latest was a key that moves through the hand."""
        self._aimed_in: object = None

    @property
    def aims(self) -> bool:
        """The latest was a key that may move the focus, and it has changed nothing else."""
        return self._aimed_in == self._position()

    def take(self, frame: Json, extras: Json) -> None:
        """`extras` are the fields of the page's next frame."""
        kind = field(frame, "type", str)
        if kind == "focus":
            self._take_focus(frame)
        elif kind == "key":
            self._take_key(frame, extras)
        elif kind in ("press", "fill"):
            self._take_press(frame, extras)
        elif kind == "back":
            self.late.note_received(frame)
            self._begin()
            back = partial(go_back, self._session, self._model)
            self._session.use("back", back, self._session.now)
        else:
            raise MalformedError("bad-field", name="type")

    def _position(self) -> object:
        return self._model.serial, self._model.board and self._model.board.view

    def _begin(self, *, by_keys: bool = False, button: bool = False) -> None:
        focus = self._focus
        focus.by_keys, focus.names_a_tile, focus.moves = by_keys, False, False
        self.was_button, self.browses, self._aimed_in = button, False, None

    def _take_focus(self, frame: Json) -> None:
        id, model = field(frame, "id", str), self._model
        self.late.note_received(frame)
        if optional_whole(frame, "screen") not in (None, model.serial):
            return
        if not self.late.missed_focus:
            self._focus.put(id)
        elif model.control(id) or not id:
            # The page is about to move its focus as it was told, but the player's move came later.
            self._focus.put(id, again=True)
            self._aimed_in = None

    def _take_key(self, frame: Json, extras: Json) -> None:
        key, on, late = field(frame, "key", str), optional(frame, "on", str), self.late
        command_for, board = self._session.screens[-1].command_for, self._model.board
        if board and frame.get("mirrored") is True:
            key = self._session.preferences.keymap.mirror(key)
        name = command_for(key)
        if late.note_received(frame, name if name in ("play", "draw") else ""):
            return
        # Before the question was shown, a step was meant for its ends, and not for the hand.
        if late.missed_unaimed_focus and (
            name == "play" or (name in _STEPS and board and board.question)
        ):
            return
        if on not in (None, self._focus.on) and not late.missed_focus:
            # The focus may have moved while the connection was down.
            self._focus.put(on or "")
        self._press_key(key, extras)

    def _take_press(self, frame: Json, extras: Json) -> None:
        id, key, late = field(frame, "id", str, ""), optional(frame, "key", str), self.late
        if late.note_received(frame, id) or (key and late.missed_unaimed_focus):
            return
        if not (key and late.missed_focus):
            self._use(id, frame)
        elif self._focus.on_a_tile:
            self._press_key(key, extras)
        elif (control := self._model.control(self._focus.on)) and control.act:
            self._use(self._focus.on, frame)

    def _press_key(self, key: str, extras: Json) -> None:
        session, model, focus = self._session, self._model, self._focus
        name, board = session.screens[-1].command_for(key), model.board
        self._begin(by_keys=True)
        focus.names_a_tile, self.browses = name in (*BROWSING, "hint", "play"), name in BROWSING
        focus.moves, model.pressed = name in MOVING, None
        if not (focus.moves or self.late.missed_unaimed_focus):
            self._aimed_in = self._position()
        control, asks = model.control(focus.on), model.covered or (board and board.question)
        if model.sheet.submit and key != "escape" and name not in ("language", "accept"):
            # A stray letter would be typed unseen, and a password's would be spoken.
            extras["act"] = "field"
        elif name == "play" and asks and focus.on_a_tile and control and control.act:
            session.use(control.id, control.act, session.now)
        elif name == "play" and board and self._would_play_unnamed():
            self.browses = True
            session.use("", board.name_selected, session.now)
        else:
            if name == "play" and focus.on.startswith("sheet:"):
                model.pressed = control
            session.press(key, session.now)

    def _would_play_unnamed(self) -> bool:
        """Enter plays the tile that has the focus. From anywhere else, it goes there first."""
        model = self._model
        plays = model.board and model.board.view.moves and not model.covered
        return bool(plays and not self._focus.on_a_tile)

    def _use(self, id: str, frame: Json) -> None:
        session, model, focus = self._session, self._model, self._focus
        values = field(frame, "values", dict, {})
        control, screen = model.control(id), whole(frame, "screen")

        def act() -> None:
            if screen != model.serial or (id and control is None):
                session.recount(session.screens[-1].state)
            elif self._fill(id, values) and control and control.act:
                focus.put(id)
                if control.id != model.sheet.submit:
                    model.pressed = control
                control.act()

        self._begin(by_keys=frame.get("keys") is True, button=bool(id))
        self.browses = id.endswith((":fitting", ":run_tile"))
        focus.names_a_tile = self.browses or id.endswith(":hint")
        only_tells = id.startswith(("next:run", "next:cancel"))
        focus.moves = id.startswith(_GROUPS_THAT_MOVE) and not only_tells
        session.use(id, act, session.now)
        if not id:
            # A field tells its own new value.
            session.teller.unanswered_since = None

    def _fill(self, id: str, values: Json) -> bool:
        """Back is never refused. It keeps what it can, unless the form has a button for that."""
        if id != "sheet:page-back":
            return self._form.fill(values)
        if not self._model.sheet.submit:
            with self._session.teller.muted():
                self._form.fill(values)
        return True
