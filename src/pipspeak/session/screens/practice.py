"""Deals the player's own past mistakes, and then positions from seeded games."""

from collections import deque
from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from pipspeak.bots.study import find_lesson, find_puzzle
from pipspeak.controls.commands import Command
from pipspeak.controls.house_rules import game_of
from pipspeak.controls.table_choice import Chosen
from pipspeak.engine import PipspeakError, rules_for
from pipspeak.engine.games import LINE
from pipspeak.engine.player import Player
from pipspeak.narration.games.wording import capital
from pipspeak.narration.message import Cue, Message
from pipspeak.protocol.choice import Choice
from pipspeak.protocol.setup import with_bots
from pipspeak.session.jobs import STORING
from pipspeak.session.screens.position import Position
from pipspeak.session.session import Board, Screen, Session
from pipspeak.session.sheet import Sheet
from pipspeak.session.tasks import think

if TYPE_CHECKING:
    from pipspeak.bots.review import Attempt, Lesson

_MOST_MISTAKES = 20


class Practice(Screen):
    of_account = True

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._mistakes: deque[Choice] = deque()
        self._position: Position | None = None
        self._mistake: Choice | None = None
        """The position's source, unless it is from a seeded game."""
        self._seeded_game = self._game = LINE
        self._changes_game = False
        self._dealt = self._met = self._solved = 0
        self._tried = self._answered = False

    @property
    def _offers_next(self) -> bool:
        """After an answer, Enter still chooses an end for a tile that is being tried."""
        return self._answered and not (self._position and self._position.board().question)

    def open(self) -> None:
        session = self.session
        session.prompt("practice-start", "hint", "skip")
        session.request(session.home.games.last_table(), self._follow_table, owner=self)
        mistakes = session.home.library.mistakes(_MOST_MISTAKES)
        session.request(mistakes, self._begin, self._do_without, self)

    def close(self) -> list[Message] | None:
        self._clear()
        if not self._met:
            return None
        return [self.words.say("practice-end", solved=self._solved, count=self._met)]

    def state(self) -> list[Message]:
        if self._position is None:
            return [self.words.say("one-moment")]
        words, told = self.words, []
        if self._changes_game:
            told.append(
                words.say("sentence", clause=capital(words.phrase(f"value-game-{self._game}")))
            )
        if self._mistake:
            told.append(words.say("practice-own"))
        return [*told, *self._position.state()]

    def board(self) -> Board | None:
        return self._position.board() if self._position else None

    def sheet(self) -> Sheet:
        controls = [self.button("practice-answer", "hint"), self.button("practice-skip", "skip")]
        asking = self._position.buttons() if self._position else []
        return super().sheet()._replace(controls=[*controls, *asking])

    def handle(self, command: Command) -> bool:
        session, position, name = self.session, self._position, command.name
        if name == "leave":
            if not (position and position.handle(command)):
                session.back_out_of(self)
        elif position is None:
            session.recount(self.state)
        elif name == "skip" or (name == "play" and command.by_key and self._offers_next):
            self._move_on(name)
        elif name == "hint":
            position.give_answer()
            self._count(solved=False)
            self._offer_next()
        elif not position.handle(command):
            session.prompt("practice-keys", "next", "play", "hint", "skip", "leave")
        return True

    def _move_on(self, name: str) -> None:
        if name == "play" and self.session.intent.repeats.bounces:
            self.session.answer_bounce(self.preferences.say_keys("practice-next", "play"))
        else:
            self._deal()

    def _follow_table(self, chosen: Chosen) -> None:
        """Seeded positions are of the game that the player last played."""
        self._seeded_game = game_of(chosen)

    def _begin(self, mistakes: Sequence[Choice]) -> None:
        self._mistakes.extend(mistakes)
        self._deal()

    def _do_without(self, error: PipspeakError) -> None:
        self.session.refuse(error)
        self._deal()

    def _clear(self) -> None:
        if self._position:
            self._position.close()
        self._position, self._tried, self._answered = None, False, False

    def _deal(self) -> None:
        self._clear()
        self._dealt += 1
        self._mistake = self._mistakes.popleft() if self._mistakes else None
        if self._mistake:
            work = think(partial(find_lesson, self._mistake.view, self._mistake.move))
        else:
            # A session has no chance of its own, and the time is never the same twice.
            seed = f"{self.session.now} {self._dealt}"
            work = think(partial(find_puzzle, rules_for(2, game=self._seeded_game), seed))
        self.session.request(work, self._lay_out, self._give_up, owner=self)

    def _lay_out(self, lesson: "Lesson | None") -> None:
        if lesson is None:
            # A later version of the coach may find no fault in an old mistake.
            return self._deal()
        players = self._mistake.players if self._mistake else with_bots([Player("")], 2, ["normal"])
        game = lesson.view.rules.game
        self._changes_game, self._game = game != self._game, game
        self._position = Position(self.session, players, lesson, self._judge)
        return self.session.recount(lambda: _with_cue(self.state()))

    def _give_up(self, error: PipspeakError) -> None:
        self.session.refuse(error)
        self.session.close(self)

    def _judge(self, attempt: "Attempt") -> None:
        # A try that could not be told from the best is neither right nor wrong.
        if attempt.is_good or attempt.lesson:
            self._count(solved=attempt.is_good)
        if attempt.is_good or self._answered:
            self._offer_next()
        else:
            self.session.prompt("practice-again", "hint")

    def _count(self, *, solved: bool) -> None:
        """Only the first try at a position counts."""
        if not self._tried:
            self._tried = True
            self._met += 1
            self._solved += solved
            if solved and self._mistake:
                noting = self.session.home.library.note_solved(self._mistake)
                self.session.request(noting, owner=STORING)

    def _offer_next(self) -> None:
        self._answered = True
        self.session.prompt("practice-next", "play")


def _with_cue(messages: list[Message]) -> list[Message]:
    return [messages[0]._replace(cue=Cue.DEAL), *messages[1:]]
