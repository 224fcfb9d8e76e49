"""A tutorial that is played. Each step waits, and can be repeated or skipped."""

from collections.abc import Callable
from functools import partial

from pipspeak.controls.commands import BROWSING, COMMANDS, MOVING, Command
from pipspeak.controls.commentary import Commentary
from pipspeak.controls.selection import Selection
from pipspeak.engine import Move, Play, seen_by
from pipspeak.engine.games import LINE
from pipspeak.engine.player import Player
from pipspeak.narration.message import Cue, Message
from pipspeak.narration.words import halves
from pipspeak.protocol.roster import Person, Roster
from pipspeak.protocol.setup import with_bots
from pipspeak.session.screens.gallery import sound_rows
from pipspeak.session.screens.listening import measure, take_offer
from pipspeak.session.screens.menu import Menu
from pipspeak.session.screens.play import PlayScreen
from pipspeak.session.screens.tutorial_games import COURSES
from pipspeak.session.screens.tutorial_steps import Course, parse_move
from pipspeak.session.session import Board, Screen, Session
from pipspeak.session.sheet import Control, Sheet


class Tutorial(Screen):
    claims = frozenset({"again", "earlier", "later"})

    def __init__(
        self,
        session: Session,
        on_finish: Callable[[], None] | None = None,
        course: Course | None = None,
    ) -> None:
        """With no course, it teaches the line game."""
        super().__init__(session)
        self._exercises, cues, self._farewell, _ = course or COURSES[LINE]
        self._gallery_place = len(self._exercises)
        self._on_finish = on_finish
        self._gallery = Menu(session, sound_rows(session, cues))
        self.finished = False
        self._selection = Selection()
        self._set_up(0)

    def open(self) -> None:
        self._say("tutorial-welcome")
        self._begin(0)

    def resume(self) -> None:
        if not self.finished:
            return super().resume()
        self._say(self._farewell, Cue.WIN)
        return self.session.close(self, self._on_finish or (lambda: None))

    def close(self) -> list[Message] | None:
        alone = self.finished and self._on_finish is None
        return [self.words.say("tutorial-then-play")] if alone else None

    def state(self) -> list[Message]:
        name = "sounds" if self._place == self._gallery_place else self._exercises[self._place].name
        if self._place < self._gallery_place and self._play.view.drawn:
            name = "play-drawn"
        return self._worded(f"tutorial-{name}-task")

    def board(self) -> Board | None:
        return self._play.board() if self._place < self._gallery_place else None

    def sheet(self) -> Sheet:
        steps = [
            self.button("page-next-step", "skip"),
            self.button("page-repeat-step", "again"),
            self.button("page-step-back", "earlier"),
        ]
        if self._place == self._gallery_place:
            name, controls = "sounds", [*self._gallery.sheet().controls, *steps[1:]]
            controls.insert(0, self.button("page-finish", "play"))
        else:
            # What the step asks for comes first.
            name, asked = self._exercises[self._place].name, self._exercises[self._place].commands
            controls = [*filter(None, map(self._asking_button, asked)), *steps]
        text = [each.text for each in (*self._worded(f"tutorial-{name}"), *self.state())]
        title = self.words.phrase("menu-tutorial")
        return Sheet(title, text, controls, back=partial(self.session.back_out_of, self))

    def _asking_button(self, command: str) -> Control | None:
        return None if command in BROWSING else self.button(f"button-{command}", command)

    def handle(self, command: Command) -> bool:
        name = command.name
        if name == "leave":
            # It may only cancel the question about the side.
            if not self._play.handle(command):
                self.session.back_out_of(self)
        elif name in ("again", "earlier"):
            self._begin(max(0, self._place - (name == "earlier")))
        elif name in ("help", "learn"):
            self._say("tutorial-keys")
            self.resume()
        elif self._place == self._gallery_place:
            self._in_gallery(command)
        elif name in ("skip", "later"):
            self._begin(self._place + 1)
        else:
            self._in_exercise(command)
        return True

    def _set_up(self, place: int) -> None:
        self._place, self._progress = place, 0
        if place < self._gallery_place:
            self._match = self._exercises[place].position.set_up()
            players = with_bots([Player("")], self._match.players, ["easy"])
            roster = Roster(self._match.rules, len(players), (Person(1, "", 0),), 1, players)
            commentary = Commentary(self.preferences, roster, self._match.view(0))
            self._play = PlayScreen(self.session, commentary, self._move)
            hand = self._play.view.hand
            # Steps that share a hand share the tile that was last named.
            if hand == self._selection.hand and "next" not in self._exercises[place].commands:
                self._play.selection = self._selection
            self._selection = self._play.selection
            # The step's own words name a last tile.
            self._selection.named |= len(hand) == 1

    def _begin(self, place: int) -> None:
        if place == self._gallery_place and not self._gallery.rows:
            self.finished = True
            self.resume()
            return
        self._set_up(place)
        self._say(
            "tutorial-sounds"
            if place == self._gallery_place
            else f"tutorial-{self._exercises[place].name}"
        )
        self.resume()
        if place == self._gallery_place:
            self._gallery.place = 0
            self._gallery.open()

    def _in_exercise(self, command: Command) -> None:
        exercise, name = self._exercises[self._place], command.name
        if name in MOVING and self.session.intent.repeats.bounces:
            return self.session.answer_bounce(self.state()[0])
        if name in ("hint", "board") or (name in MOVING and not exercise.moves):
            job = self.words.phrase("job-play" if name == "tile" else f"job-{name}")
            self._say("tutorial-not-now", Cue.REFUSED, job=job)
            return self.resume()
        play = self._play
        if not play.handle(command):
            self.session.say("unused-key")
        if name in exercise.commands:
            # The run's own button does what two presses of the hand's key do.
            self._progress += exercise.times if name == "run" else 1
            self._finish_after(exercise.times)
        elif play is self._play:
            teller = self.session.teller
            refused = teller.has_told and any(each.cue is Cue.REFUSED for each in teller.said)
            if refused or not exercise.moves or name not in BROWSING | MOVING:
                self.resume()
        return None

    def _move(self, move: Move) -> None:
        exercise = self._exercises[self._place]
        asked = exercise.moves[self._progress]
        if not (parse_move(asked) == move if asked else isinstance(move, Play)):
            self._set_up(self._place)
            self._say("tutorial-other-move", Cue.REFUSED)
            return self.resume()
        self._match, events = self._match.apply(move)
        seen = [seen_by(event, 0) for event in events]
        self._play.follow(self._match.view(0), seen)
        # Always in full, and without the prompts of a real game.
        self.session.recount(partial(self._play.commentary.of_events, seen))
        self._progress += 1
        return None if self._finish_after(len(exercise.moves)) else self.resume()

    def _finish_after(self, needed: int) -> bool:
        if finished := self._progress >= needed:
            self._say(f"tutorial-{self._exercises[self._place].name}-done")
            self._begin(self._place + 1)
            self.session.intent.repeats.spend()
        return finished

    def _in_gallery(self, command: Command) -> None:
        if command.name in ("play", "skip"):
            self.finished = True
            if take_offer(self.session):
                self.session.intent.repeats.spend()
                measure(self.session, offered=True)
            else:
                self.resume()
        elif command.name == "draw":
            self._gallery.resume()
        elif not self._gallery.browse(command):
            self.resume()

    def _say(self, message: str, cue: Cue | None = None, **facts: object) -> None:
        self.session.recount(lambda: self._worded(message, cue, **facts))

    def _worded(self, message: str, cue: Cue | None = None, **facts: object) -> list[Message]:
        commands = (binding.name for binding in COMMANDS)
        # Tiles in the lessons are arguments, so that a voice never says "slash".
        tiles = {f"t{a}{b}": halves((a, b)) for a in range(7) for b in range(7)}
        return [self.preferences.say_keys(message, *commands, cue=cue, **tiles, **facts)]
