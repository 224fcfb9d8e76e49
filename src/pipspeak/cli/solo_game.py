"""The loop of a game against bots: keys go to the controls, and moves to the table."""

import time
from collections.abc import Sequence

from pipspeak.cli.app import App
from pipspeak.cli.coach import Coach
from pipspeak.controls.game import GameControls
from pipspeak.controls.reply import Request
from pipspeak.engine import Move, seen_by
from pipspeak.engine.player import people
from pipspeak.narration.message import Cue, Message
from pipspeak.narration.problems import not_saving
from pipspeak.records.reader import Record
from pipspeak.table.headers import new_header
from pipspeak.table.solo import SoloTable
from pipspeak.table.table import Table, Update


def play_matches(
    app: App, table: Table, resumed: Record | None = None, notices: Sequence[Message] = ()
) -> None:
    """Plays this match, and each new one that the player asks for."""
    game = SoloGame(app, table)
    opening = [*notices, *(game.resume(resumed) if resumed else game.start(offer_help=True))]
    while game.run(opening) is Request.NEW_MATCH:
        old = game.table.header
        header = new_header(old.rules, old.players, None if old.seed is None else old.seed + 1)
        game = SoloGame(app, Table(header, app.call.shelf.create(header)))
        opening = game.start(offer_help=False)


class SoloGame:
    def __init__(self, app: App, table: Table) -> None:
        assert table.writer is not None
        self.table = table
        self._app = app
        self._console = app.console
        self._writer = table.writer
        seat, pace = people(table.players)[0], app.call.value("pace")
        self._solo = SoloTable(table, seat, pace, app.console.wake)
        view = table.match.view(seat)
        self._controls = GameControls(app.preferences, table.players, view, guards_bounce=pace > 0)
        self._coach = Coach(app, self._controls)
        self._burst: list[Message] = []
        self._game_spoke_last = True
        self._told_not_saving = False
        self._asked_to_leave = False

    def start(self, *, offer_help: bool) -> list[Message]:
        opening = self._controls.listener.opening()
        if offer_help:
            # Both keys are named, since some terminals keep F1 for themselves.
            words, keymap = self._app.words, self._app.preferences.keymap
            opening.append(words.say("help-offer", key=keymap.keys_for(words, "help")))
        return [*opening, *self._hear(self._solo.deal())]

    def resume(self, record: Record) -> list[Message]:
        if not record.match.round:
            return self.start(offer_help=False)
        listener = self._controls.listener
        this_round = [seen_by(event, self._solo.seat) for event in record.last_round]
        told = [*listener.opening(), *listener.where_things_stand(this_round)]
        return self._controls.note_said([*told, *self._saving_news()])

    def run(self, opening: Sequence[Message]) -> Request:
        """Returns LEAVE or NEW_MATCH."""
        if self._console.unanswered_since is not None:
            self._controls.guard_against_bounce(time.monotonic())
        try:
            self._console.tell(*opening)
            with self._app.showing_board(self._controls):
                while (request := self._step()) is None:
                    self._console.picture.refresh()
            return request
        finally:
            self._coach.stop()
            self._writer.close()
            finished = bool(self.table.match.winners)
            if finished:
                self._app.call.shelf.mark_finished(self._writer.path)
            self._app.farewell = "goodbye" if finished or self._writer.failure else "left-saved"

    def _step(self) -> Request | None:
        now = time.monotonic()
        # A key's answer has cut the game's words short, so the bots need wait for them no longer.
        quiet_at = self._console.output.quiet_at() if self._game_spoke_last else now
        progress = self._solo.advance(now, quiet_at)
        if progress.update:
            self._burst += self._hear(progress.update, skipped=progress.skipped)
        # Moves with no pause between them are one burst, which braille shows together.
        rushing = self._solo.hurrying and progress.due is not None
        if not rushing or self._solo.skipping:
            self._tell_burst()
        dues = [due for due in (progress.due, self._app.acknowledge_wait(now)) if due is not None]
        key = self._console.next_key(min(dues, default=None), hold=self._holds_keys(rushing))
        if key is None:
            return None
        self._tell_burst()
        return self._press(key)

    def _holds_keys(self, rushing: bool) -> bool:
        """Piped keys wait for the game. Typed ones wait only for the instant moves of pace 0."""
        if self._console.piped:
            return self._solo.hurrying or self._coach.busy
        return rushing and self._solo.pace == 0 and self._solo.seat not in self.table.match.out

    def _press(self, key: str) -> Request | None:
        asked_to_leave, self._asked_to_leave = self._asked_to_leave, False
        reply = self._controls.press(key, time.monotonic())
        self._game_spoke_last &= not reply.interrupts
        request = self._app.answer(reply)
        if request is Request.LEAVE and not asked_to_leave and self._would_lose_the_game():
            self._asked_to_leave = True
            self._app.say("leave-unsaved", Cue.REFUSED, key=self._app.preferences.key("leave"))
        elif request is Request.LEAVE or request is Request.NEW_MATCH:
            return request
        elif request is not None:
            self._meet(request)
        return None

    def _meet(self, request: Request | Move) -> None:
        if request is Request.BOARD:
            self._app.print_board(self._controls)
        elif self._solo.skipping:
            self._app.say("one-moment")
        elif request is Request.SKIP:
            self._solo.skip()
        elif request is Request.HINT:
            self._coach.hint()
        elif request is Request.REVIEW:
            self._coach.review(self.table)
        else:
            update = self._solo.deal() if isinstance(request, Request) else self._solo.move(request)
            self._burst += self._hear(update)
            self._tell_burst()

    def _hear(self, update: Update, *, skipped: bool = False) -> list[Message]:
        told = self._controls.hear(*update, time.monotonic(), skipped=skipped)
        return [*self._saving_news(), *told]

    def _tell_burst(self) -> None:
        if self._burst:
            self._console.tell(*self._burst)
            self._burst, self._game_spoke_last = [], True

    def _saving_news(self) -> list[Message]:
        if self._writer.failure is None or self._told_not_saving:
            return []
        self._told_not_saving = True
        return [not_saving(self._app.words, self._writer.path, self._writer.failure)]

    def _would_lose_the_game(self) -> bool:
        self._writer.write("")
        return self._writer.failure is not None and not self.table.match.winners
