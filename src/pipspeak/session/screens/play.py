"""The keys of a round: asking, browsing the hand, and choosing a move."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from pipspeak.controls.commands import BROWSING, MOVING, Command
from pipspeak.controls.commentary import Commentary
from pipspeak.controls.digits import Typed, read_digit
from pipspeak.controls.end_list import EndList
from pipspeak.controls.selection import Selection
from pipspeak.controls.turn import TurnKeys
from pipspeak.engine import Dealt, Drew, Event, Move, Play, Played, Side, Tile, View
from pipspeak.narration import answers, table_rules
from pipspeak.narration.games import wording
from pipspeak.narration.message import Cue, Message
from pipspeak.session.screens.counting import Counting
from pipspeak.session.session import Board, Screen, Session

if TYPE_CHECKING:
    from pipspeak.controls.run_plan import RunPlan

_ASKING: dict[str, Callable[[Commentary], Sequence[Message]]] = {
    "ends": lambda now: [answers.ends(now.names, now.view)],
    "hand": lambda now: [answers.hand(now.names.words, now.view)],
    "counts": lambda now: [answers.counts(now.names, now.view)],
    "scores": Commentary.standing,
    "rules": lambda now: table_rules.whole(now.names, now.view.out, now.view.rounds),
    "turn": Commentary.state,
}


class PlayScreen(Screen):
    """A table or a tutorial holds it, tells it each step, and is handed each move."""

    def __init__(
        self, session: Session, commentary: Commentary, make_move: Callable[[Move], None]
    ) -> None:
        super().__init__(session)
        self.commentary = commentary
        self.selection = Selection()
        self.plan: RunPlan | None = None
        """The run that the player has asked for in this round."""
        self._named_since_move = False
        """Until a tile is named in a position, the search for a fit starts at the first tile."""
        self._make_move = make_move
        self._typed: Typed | None = None
        self._counting = Counting(session, self.name_selected)
        self._asked: tuple[str, int, int] | None = None
        """The latest asking command, the press that it came with, and how many came before it."""
        self._turn = self._turn_keys(commentary.view)
        self.follow(commentary.view)

    @property
    def view(self) -> View:
        return self.commentary.view

    def _turn_keys(self, view: View) -> TurnKeys:
        kind = EndList if wording(view.rules).lists_ends else TurnKeys
        return kind(self.preferences, lambda: self.commentary.names)

    def state(self) -> list[Message]:
        return self.commentary.state()

    def awaited(self) -> Message:
        """What the game waits for, which may be the answer to its question."""
        tile = self._turn.asked_about
        return self.commentary.awaited() if tile is None else self._turn.question(self.view, tile)

    def board(self) -> Board:
        selection, question = self.selection, self._turn.answers(self.view)
        board = Board(
            self.commentary.names, self.view, selection.place, selection.move_to, question
        )
        plans = wording(self.view.rules).has_runs and self.view.hand
        extras = [(Command("run"), self.words.phrase("button-run"))] if plans else []
        if self.plan and self.plan.run.tiles:
            extras.append((Command("run_tile"), self.words.phrase("button-run_tile")))
        scores, run = self.preferences["tile_scores"], self.plan.places if self.plan else {}
        return board._replace(
            scores=scores, extras=extras, name_selected=self.name_selected, run=run
        )

    def follow(self, view: View, events: Sequence[Event] = ()) -> None:
        if view.rules.game != self.view.rules.game:
            self._turn = self._turn_keys(view)
        self.commentary = self.commentary._replace(view=view)
        if self.plan and not self.plan.follow(view):
            self.plan = None
        selection, wanted = self.selection, view.drawn
        if view.hand != selection.hand:
            self._typed = None
        for event in events:
            self._named_since_move = False
            if isinstance(event, Dealt):
                selection.start_over(view.hand)
            elif isinstance(event, Drew) and event.tiles:
                wanted, selection.named = event.tiles[-1], True
            elif isinstance(event, Played) and event.seat == view.seat:
                selection.named = False
        selection.named |= (view.drawn or view.must_lead) is not None
        selection.follow(view.hand, view.must_lead or wanted)
        self._turn.cancel_question()
        if view.drawn is None:
            self._turn.end_turn()

    def take_hint(self, move: Move) -> None:
        self._turn.cancel_question()
        if isinstance(move, Play):
            self.selection.move_to(self.view.hand.index(move.tile))
            self._turn.hinted, self._named_since_move = move, True

    def handle(self, command: Command) -> bool:
        session, name, now = self.session, command.name, self.commentary
        if name in MOVING and session.intent.repeats.bounces:
            session.answer_bounce(self.awaited())
            return True
        typed, self._typed = self._typed, None
        if self._counting.handle(command, self.commentary, self.selection):
            return True
        game = wording(now.view.rules)
        if (outcome := self._turn.take(now.view, command)) is not None:
            self._carry_out(outcome)
        elif game.has_runs and (name == "run" or (name == "hand" and self._repeats(name) % 2)):
            self._tell_run()
        elif name in _ASKING:
            session.recount(lambda: _ASKING[name](now))
        elif name == "line":
            part = self._repeats(name) if game.lists_ends else 0
            offer = session.history.offer_parts
            session.recount(lambda: [offer(answers.table(now.names, now.view), part)])
        elif name == "board":
            session.request(session.device.show_board(), self._tell_board)
        elif name in BROWSING:
            self._browse(command, typed)
        elif name == "tile":
            self._tap(command.argument)
        elif name in MOVING:
            self._act(name)
        elif name == "leave" and self._turn.cancel_question() and command.by_key:
            session.say("cancelled")
        else:
            return False
        return True

    def _repeats(self, name: str) -> int:
        """How many times running this command has been given before now."""
        press = self.session.intent.presses
        again = self._asked is not None and self._asked[:2] == (name, press - 1)
        count = self._asked[2] + 1 if self._asked and again else 0
        self._asked = name, press, count
        return count

    def _ask_for_run(self) -> "RunPlan":
        # Loaded when first asked for, to keep the launch quick.
        from pipspeak.controls.run_plan import RunPlan

        self.plan = self.plan or RunPlan(self.view)
        return self.plan

    def _tell_run(self) -> None:
        if not self.view.hand:
            return self.session.say("no-tiles")
        plan = self._ask_for_run()
        self.session.recount(plan.telling(self.preferences))
        if (
            plan.run.tiles
            and "run_tile" not in self.preferences.known
            and not self.preferences.buttons
        ):
            self.preferences.known.add("run_tile")
            if self.preferences.keymap.keys["run_tile"]:
                self.session.teller.mention(self.preferences.say_keys("run-key-offer", "run_tile"))
        return None

    def _seek_in_run(self) -> None:
        """The first press names the run's first tile, and each press straight after it the next."""
        view = self.view
        if not wording(view.rules).has_runs:
            self.session.say("run-not-here", Cue.REFUSED)
        elif tiles := self._ask_for_run().run.tiles:
            self.preferences.known.add("run_tile")
            tile = Tile(*tiles[self._repeats("run_tile") % len(tiles)])
            self.selection.move_to(view.hand.index(tile))
            self.name_selected()
        else:
            self._tell_run()

    def name_first_fit(self) -> bool:
        """False unless it is the player's turn, with a tile to choose that fits."""
        view = self.view
        is_forced = view.drawn or view.must_lead
        places = self._fitting_places() if view.moves and not is_forced else []
        if places:
            self.selection.move_to(places[0])
            self.name_selected(among=places)
        return bool(places)

    def _fitting_places(self) -> list[int]:
        return [place for place, tile in enumerate(self.view.hand) if answers.fits(self.view, tile)]

    def _browse(self, command: Command, typed: Typed | None) -> None:
        selection, view = self.selection, self.view
        if not view.hand:
            self.session.say("no-tiles")
        elif command.name == "number":
            self._seek_number(int(command.argument), typed)
        elif command.name == "fitting":
            self._seek_fit()
        elif command.name == "run_tile":
            self._seek_in_run()
        else:
            if command.name in ("first", "last"):
                selection.move_to(0 if command.name == "first" else -1)
            else:
                selection.step(forward=command.name == "next")
            self.name_selected()

    def _seek_fit(self) -> None:
        selection, view = self.selection, self.view
        goes_on = self._named_since_move or not view.moves
        after = selection.search_start if goes_on else -1
        if view.is_lead and not view.must_lead:
            selection.move_to(after + 1)
            self.name_selected()
        elif selection.seek(lambda tile: answers.fits(view, tile), after):
            self.name_selected(among=self._fitting_places())
        else:
            self.session.say("none-fits")

    def _seek_number(self, digit: int, before: Typed | None) -> None:
        selection, session = self.selection, self.session
        typed = read_digit(digit, before, self.view.rules.set, selection.search_start, session.now)
        self._typed = typed
        if selection.seek(lambda tile: typed.number in tile, typed.start):
            self.name_selected()
        else:
            session.say("none-bears", number=typed.number)

    def name_selected(self, among: Sequence[int] = ()) -> None:
        """`among` are the places of the tiles that fit, if they are to be counted."""
        view, place = self.view, self.selection.place
        self.selection.move_to(place)
        self._named_since_move = True
        self._turn.cancel_question()
        now, scores = self.commentary, self.preferences["tile_scores"]
        in_run = self.plan.places.get(view.hand[place]) if self.plan else None
        self.session.recount(
            lambda: [answers.browsed(now.names, view, place, among, scores=scores, in_run=in_run)]
        )

    def _tap(self, written: str) -> None:
        """A tile's own button selects it, and plays it if that can be done now."""
        hand, place = [str(tile) for tile in self.view.hand], self.selection.place
        if written in hand:
            self.selection.move_to(place if hand[place] == written else hand.index(written))
            if self.view.moves:
                self._turn.cancel_question()
                return self._carry_out(
                    self._turn.tap(self.view, self.view.hand[self.selection.place])
                )
            self.name_selected()
        return self.session.recount(self.state)

    def _act(self, name: str) -> None:
        view, now = self.view, self.commentary
        if not view.moves:
            return self.session.recount(lambda: now.state(Cue.REFUSED))
        if name == "draw":
            outcome = self._turn.draw(view)
        elif name != "play":
            outcome = self._turn.choose(view, Side(name))
        elif not (self.selection.named or self.session.piped):
            return self.name_selected()
        else:
            outcome = self._turn.play(view, view.hand[self.selection.place])
        return self._carry_out(outcome)

    def _carry_out(self, outcome: Move | Message) -> None:
        view = self.view
        if not isinstance(outcome, Message):
            return self.session.intent.unless_held(lambda: self._make_move(outcome))
        if outcome.cue is Cue.REFUSED and (forced := view.drawn or view.must_lead):
            # The refusal names the tile that must be played, so Enter now plays it.
            self.selection.move_to(view.hand.index(forced))
        return self.session.tell(outcome)

    def _tell_board(self, speaks_for_itself: bool) -> None:
        if speaks_for_itself:
            self.session.teller.unanswered_since = None
        else:
            self.session.say("board-shown")
