"""Deals missed positions that are due, the player's own mistakes, and then seeded positions."""

from collections import deque
from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from pipspeak.bots.ideas import Idea
from pipspeak.bots.puzzle_ideas import PUZZLE_IDEAS
from pipspeak.bots.study import find_lesson, find_puzzle
from pipspeak.controls.commands import Command
from pipspeak.controls.hints import name_idea
from pipspeak.controls.house_rules import game_of
from pipspeak.controls.table_choice import Chosen
from pipspeak.engine import PipspeakError
from pipspeak.engine.games import LINE
from pipspeak.engine.player import Player
from pipspeak.narration.games.wording import capital
from pipspeak.narration.message import Cue, Message
from pipspeak.protocol.choice import Choice
from pipspeak.protocol.setup import with_bots
from pipspeak.session.jobs import STORING
from pipspeak.session.practice_effects import PracticePosition
from pipspeak.session.screens.idea_menu import IdeaMenu
from pipspeak.session.screens.position import Position
from pipspeak.session.session import Board, Screen, Session
from pipspeak.session.sheet import Sheet
from pipspeak.session.tasks import think

if TYPE_CHECKING:
    from pipspeak.bots.puzzles import Puzzle
    from pipspeak.bots.review import Attempt, Lesson

_MOST_WAITING = 20
_MOST_SEARCHES = 30
_SECONDS_BEFORE_PROGRESS, _SECONDS_BETWEEN_PROGRESS = 1.5, 4


class Practice(Screen):
    of_account = True

    def __init__(self, session: Session, game: str | None = None, idea: Idea | None = None) -> None:
        """Seeded positions are of `game`, or else of the game that the player last played."""
        super().__init__(session)
        self._seeded_game, self._idea = game, idea
        self._waiting: deque[PracticePosition] | None = None
        """None until those of this idea have been read."""
        self._own_ideas: set[str | None] = set()
        self._seen: set[str] = set()
        self._shown: tuple[PracticePosition, Position] | None = None
        self._game, self._changes_game = LINE, False
        self._searches = self._searches_left = self._met = self._solved = 0
        self._progress_at = 0.0
        self._tried = self._answered = self._told_idea = False

    @property
    def _position(self) -> Position | None:
        return self._shown and self._shown[1]

    @property
    def _offers_next(self) -> bool:
        """After an answer, Enter still chooses an end for a tile that is being tried."""
        return self._answered and not (self._position and self._position.board().question)

    def open(self) -> None:
        session = self.session
        session.prompt("practice-start", "hint", "skip")
        if self._seeded_game:
            self._deal()
        else:
            session.request(session.home.games.last_table(), self._begin, self._give_up, self)

    def resume(self) -> None:
        if self._shown is None:
            return self._deal()
        super().resume()
        return self._offer_next() if self._answered else None

    def close(self) -> list[Message] | None:
        self._clear()
        if not self._met:
            return None
        return [self.words.say("practice-end", solved=self._solved, count=self._met)]

    def state(self) -> list[Message]:
        words, told = self.words, []
        if self._shown is None:
            return [words.say("practice-looking")]
        source, position = self._shown
        if self._changes_game:
            told.append(
                words.say("sentence", clause=capital(words.phrase(f"value-game-{self._game}")))
            )
        if source.was_missed or source.review:
            told.append(words.say("practice-missed" if source.was_missed else "practice-own"))
        return [*told, *position.state()]

    def board(self) -> Board | None:
        return self._position.board() if self._position else None

    def sheet(self) -> Sheet:
        controls = [self.button("practice-answer", "hint"), self.button("practice-skip", "skip")]
        asking = self._position.buttons() if self._position else []
        ideas = self.button("practice-ideas", "table")
        return super().sheet()._replace(controls=[*controls, *asking, ideas])

    def handle(self, command: Command) -> bool:
        session, position, name = self.session, self._position, command.name
        if name == "leave":
            if not (position and position.handle(command)):
                session.back_out_of(self)
        elif name == "table" and self._seeded_game:
            self._offer_ideas(self._seeded_game)
        elif position is None:
            session.recount(self.state)
        elif name == "skip" or (name == "play" and command.by_key and self._offers_next):
            self._move_on(name)
        elif name == "hint":
            position.give_answer()
            self._count(solved=False)
            self._tell_idea(position.lesson)
            self._offer_next()
        elif not position.handle(command):
            session.prompt("practice-keys", "next", "play", "hint", "skip", "table", "leave")
        return True

    def _move_on(self, name: str) -> None:
        if name == "play" and self.session.intent.repeats.bounces:
            self.session.answer_bounce(self.preferences.say_keys("practice-next", "play"))
            return
        if self._shown and not self._tried:
            self.session.request(
                self.session.home.practice.note_skip(self._shown[0]), owner=STORING
            )
        self._deal()

    def _begin(self, last_table: Chosen) -> None:
        self._seeded_game = game_of(last_table)
        self._deal()

    def _offer_ideas(self, game: str) -> None:
        # Nothing may be told over the menu, so any search starts again once it has closed.
        self.session.jobs.abandon(self)
        if self._position:
            self._position.close()
        ideas = [*PUZZLE_IDEAS[game], *(idea for idea in Idea if idea in self._own_ideas)]
        self.session.push(
            IdeaMenu(self.session, [*dict.fromkeys(ideas)], self._idea, self._keep_to)
        )

    def _keep_to(self, idea: Idea | None) -> None:
        if self._shown and not self._tried:
            self._seen.discard(self._shown[0].choice.key)
        self._idea, self._waiting = idea, None
        self._deal()

    def _clear(self) -> None:
        if self._position:
            self._position.close()
        self._shown = None
        self._tried = self._answered = self._told_idea = False

    def _deal(self) -> None:
        self._clear()
        self._searches_left = _MOST_SEARCHES
        self._progress_at = self.session.now + _SECONDS_BEFORE_PROGRESS
        self._look()

    def _look(self) -> None:
        """Takes the next step towards a position. Each is short, so progress can be told."""
        session, game, idea = self.session, self._seeded_game or LINE, self._idea
        # A script's transcript is the same at any speed.
        if session.now >= self._progress_at and not session.piped:
            self._progress_at = session.now + _SECONDS_BETWEEN_PROGRESS
            session.recount(self.state)
        if self._waiting is None:
            due = session.home.practice.due(_MOST_WAITING, idea)
            session.request(due, self._take_waiting, self._do_without, self)
        elif self._waiting:
            _, view, move = self._waiting[0].choice
            judging = think(partial(find_lesson, view, move))
            session.request(judging, self._take_lesson, self._give_up, self)
        elif self._searches_left and idea in (None, *PUZZLE_IDEAS[game]):
            self._searches_left -= 1
            self._searches += 1
            # A session has no chance of its own, and the time is never the same twice.
            search = think(partial(find_puzzle, game, f"{session.now} {self._searches}", idea))
            session.request(search, self._take_puzzle, self._give_up, self)
        elif idea:
            session.recount(
                lambda: [self.words.say("practice-none-of-idea", idea=name_idea(self.words, idea))]
            )
            self._keep_to(None)
        else:
            session.say("practice-none")
            session.close(self)

    def _take_waiting(self, waiting: Sequence[PracticePosition]) -> None:
        self._waiting = deque(each for each in waiting if each.choice.key not in self._seen)
        self._own_ideas |= {each.idea for each in waiting}
        self._look()

    def _do_without(self, error: PipspeakError) -> None:
        self.session.refuse(error)
        self._take_waiting(())

    def _take_lesson(self, lesson: "Lesson | None") -> None:
        assert self._waiting
        source = self._waiting.popleft()
        if lesson:
            return self._lay_out(source, lesson)
        # A later version of the coach may find no fault in an old mistake.
        if source.was_missed:
            self._note(source, solved=True)
        return self._look()

    def _take_puzzle(self, puzzle: "Puzzle | None") -> None:
        if puzzle is None:
            return self._look()
        lesson, round = puzzle
        players = with_bots([Player("")], len(round.deal.hands), ["normal"])
        choice, idea = (
            Choice(players, lesson.view, lesson.played),
            lesson.reason and lesson.reason.idea,
        )
        return self._lay_out(PracticePosition(choice, idea, round=round), lesson)

    def _lay_out(self, source: PracticePosition, lesson: "Lesson") -> None:
        game = lesson.view.rules.game
        self._changes_game, self._game = game != self._game, game
        self._seen.add(source.choice.key)
        self._shown = source, Position(self.session, source.choice.players, lesson, self._judge)
        self.session.recount(lambda: _with_cue(self.state()))

    def _give_up(self, error: PipspeakError) -> None:
        self.session.refuse(error)
        self.session.close(self)

    def _judge(self, attempt: "Attempt") -> None:
        # A try that could not be told from the best is neither right nor wrong.
        if attempt.is_good or attempt.lesson:
            self._count(solved=attempt.is_good)
        if attempt.is_best and self._position:
            self._tell_idea(self._position.lesson)
        if attempt.is_good or self._answered:
            self._offer_next()
        else:
            self.session.prompt("practice-again", "hint")

    def _count(self, *, solved: bool) -> None:
        """Only the first try at a position counts."""
        if self._shown and not self._tried:
            self._tried = True
            self._met += 1
            self._solved += solved
            self._note(self._shown[0], solved=solved)

    def _note(self, source: PracticePosition, *, solved: bool) -> None:
        self.session.request(self.session.home.practice.note_try(source, solved), owner=STORING)

    def _tell_idea(self, lesson: "Lesson") -> None:
        """Only with the answer, which it would give away, and not if the player chose it."""
        if self._told_idea or not lesson.reason or (idea := lesson.reason.idea) == self._idea:
            return
        session, preferences, self._told_idea = self.session, self.preferences, True
        session.recount(lambda: [self.words.say("practice-idea", idea=name_idea(self.words, idea))])
        if "idea_menu" not in preferences.known and not preferences.buttons:
            preferences.known.add("idea_menu")
            if preferences.keymap.keys["table"]:
                session.teller.mention(preferences.say_keys("practice-ideas-offer", "table"))

    def _offer_next(self) -> None:
        self._answered = True
        self.session.prompt("practice-next", "play")


def _with_cue(messages: list[Message]) -> list[Message]:
    return [messages[0]._replace(cue=Cue.DEAL), *messages[1:]]
