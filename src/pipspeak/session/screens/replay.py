"""A kept match, a move at a time. The keys that only tell answer for the position reached."""

from collections.abc import Callable

from pipspeak.controls.commands import MOVING, Command
from pipspeak.controls.commentary import Commentary
from pipspeak.engine import Dealt, View
from pipspeak.narration import answers
from pipspeak.narration.message import Message
from pipspeak.protocol.roster import Person, Roster
from pipspeak.session.library_effects import Moments
from pipspeak.session.screens.play import PlayScreen
from pipspeak.session.screens.playing_on import PlayOn, play_on_from
from pipspeak.session.session import Board, Screen, Session
from pipspeak.session.sheet import Sheet

_STEPS = {"next": 1, "play": 1, "draw": 1, "previous": -1}
_BUTTONS = {
    "replay-next": "next",
    "replay-previous": "previous",
    "replay-choice": "fitting",
    "replay-round": "skip",
}
_ASKED_BY_BUTTON = ("ends", "hand", "counts", "scores", "line", "unseen")


class Replay(Screen):
    closing = "replay-closed"

    def __init__(self, session: Session, moments: Moments, play_on: PlayOn | None = None) -> None:
        super().__init__(session)
        self._play_on = play_on
        (rules, players, seat), self._steps = moments
        own = () if seat is None else (Person(1, players[seat].name, seat),)
        roster = Roster(rules, len(players), own, 1, players)
        self.place = 0
        self.play = PlayScreen(
            session, Commentary(self.preferences, roster, self.view), lambda _: None
        )

    @property
    def view(self) -> View:
        return self._steps[self.place][0]

    @property
    def takes_undo(self) -> bool:
        return self._play_on is not None

    def open(self) -> None:
        self._tell_keys()
        super().open()

    def state(self) -> list[Message]:
        """The step that led here, always in full, since it may be heard out of order."""
        return self.play.commentary.of_events(self._steps[self.place][1])

    def board(self) -> Board:
        """With no moves, so that a page offers none."""
        return self.play.board()._replace(view=self.view._replace(moves=()))

    def sheet(self) -> Sheet:
        buttons = [self.button(message, command) for message, command in _BUTTONS.items()]
        buttons += [self.button("play-on", "undo")] if self._play_on else []
        asked = [name for name in _ASKED_BY_BUTTON if name != "hand" or self.view.seat is not None]
        buttons += [self.button(f"button-{name}", name) for name in asked]
        return super().sheet()._replace(controls=buttons)

    def handle(self, command: Command) -> bool:
        session, name, last = self.session, command.name, len(self._steps) - 1
        if name in _STEPS:
            self._go_to(self.place + _STEPS[name])
        elif name in ("first", "last"):
            self._go_to(0 if name == "first" else last)
        elif name == "fitting":
            self._next_choice()
        elif name == "skip":
            self._next_round()
        elif name == "undo":
            play_on_from(session, self._play_on, self.view)
        elif name == "turn":
            session.recount(self._position)
        elif name == "board":
            session.request(session.device.show_board(), lambda _: session.say("board-shown"))
        elif name == "leave":
            session.back_out_of(self)
        elif name in MOVING or not self.play.handle(command):
            self._tell_keys()
        return True

    def _tell_keys(self) -> None:
        self.session.prompt("replay-keys", "next", "previous", "fitting", "skip")
        if self._play_on and not self.preferences.buttons:
            self.session.prompt("play-on-offer", "undo")

    def _position(self) -> list[Message]:
        told = [self.words.say("resumed", round=self.view.round)]
        if self.view.turn is None:
            return [*told, self.words.say("match-over" if self.view.winners else "round-over")]
        return [*told, answers.turn(self.play.commentary.names, self.view)]

    def _go_to(self, place: int) -> None:
        if place < 0:
            self.session.say("replay-start")
        elif place >= len(self._steps):
            self.session.say("replay-end" if self.view.winners else "replay-end-unfinished")
        else:
            self.place = place
            self.play.follow(*self._steps[place])
            self.session.recount(self.state)

    def _find(self, is_wanted: Callable[[int], bool]) -> int | None:
        return next(filter(is_wanted, range(self.place + 1, len(self._steps))), None)

    def _next_choice(self) -> None:
        if (place := self._find(lambda at: len(self._steps[at][0].moves) > 1)) is None:
            self.session.say("replay-no-choice")
        else:
            self._go_to(place)
            self.session.recount(lambda: [answers.turn(self.play.commentary.names, self.view)])

    def _next_round(self) -> None:
        if (place := self._find(lambda at: isinstance(self._steps[at][1][0], Dealt))) is None:
            self.session.say("replay-no-round", round=self.view.round)
        else:
            self._go_to(place)
