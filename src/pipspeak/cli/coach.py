"""Runs hints and reviews beside the input loop, and tells what they find."""

import time
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import TYPE_CHECKING

from pipspeak.cli.app import App
from pipspeak.controls import coaching
from pipspeak.controls.game import GameControls
from pipspeak.controls.menu import Item, Menu
from pipspeak.engine import View
from pipspeak.narration.message import Message
from pipspeak.narration.words import Words
from pipspeak.table.background import Background
from pipspeak.table.table import Table

if TYPE_CHECKING:
    from pipspeak.table.review import Review

_SECONDS_BETWEEN_PROGRESS = 5


def review_progress(
    words: Words, review: "Review", stopped: Callable[[], bool] = lambda: False
) -> Iterator[Message]:
    """Does the slow work of a review, and says how far it is now and then."""
    told_at = time.monotonic()
    for done in review.work():
        if stopped():
            return
        if time.monotonic() - told_at > _SECONDS_BETWEEN_PROGRESS and done < len(review.choices):
            told_at = time.monotonic()
            yield words.say("review-progress", done=done, count=len(review.choices))


def review_verdict(words: Words, review: "Review") -> Message:
    count = len(review.lessons)
    return words.say("review-found" if count else "review-clean", count=count)


class Coach:
    def __init__(self, app: App, controls: GameControls | None = None) -> None:
        self._app = app
        self._controls = controls
        self._stopped = False
        self._hinted: View | None = None
        self._review: Review | None = None
        self.lessons = Menu(app.preferences, self._lesson_items)
        self._running = 0

    @property
    def busy(self) -> bool:
        return self._running > 0

    def stop(self) -> None:
        self._stopped = True

    def hint(self) -> None:
        assert self._controls is not None
        names, view = self._controls.listener.names, self._controls.view
        if not (self.busy and self._hinted is view):
            self._hinted = view
            self._start(lambda: partial(self._tell_hint, view, coaching.hint(names, view)))

    def _tell_hint(self, view: View, hint: Message) -> None:
        # A hint for a position that has passed would mislead.
        if self._controls is not None and self._controls.view is view:
            self._tell([hint])

    def review(self, table: Table) -> None:
        """Starts the review of a finished match. Asked again, it gives the next lesson."""
        from pipspeak.table.review import Review

        assert self._controls is not None
        if self._review is None:
            seat = self._controls.view.seat
            assert seat is not None
            self.start_review(Review(table.header, table.entries, seat), "hint")
        elif self.busy:
            self._app.say("one-moment")
        elif self._review.lessons:
            self.lessons.place += 1
            self._tell([self.lessons.current()])
        else:
            self._tell([review_verdict(self._app.words, self._review)])

    def start_review(self, review: "Review", next_command: str) -> None:
        app, self._review = self._app, review
        app.say("review-start", count=len(review.choices))

        def work() -> Callable[[], None]:
            for progress in review_progress(app.words, review, lambda: self._stopped):
                app.console.call_soon(partial(self._tell, [progress]))
            return partial(self._tell_review, review, next_command)

        self._start(work)

    def _tell_review(self, review: "Review", next_command: str) -> None:
        words = self._app.words
        told = [review_verdict(words, review)]
        if review.lessons:
            told.append(self.lessons.current())
        if len(review.lessons) > 1:
            told.append(words.say("review-next", key=self._app.preferences.key(next_command)))
        self._tell(told)

    def _lesson_items(self) -> list[Item]:
        assert self._review is not None
        return list(map(Item, coaching.lessons_told(self._app.words, self._review.lessons)))

    def _start(self, work: Callable[[], Callable[[], None]]) -> None:
        """`work` runs on a thread, and gives what to do next on the input loop."""

        def finish() -> None:
            self._running -= 1
            task.result()()

        self._running += 1
        task = Background(work, lambda: self._app.console.call_soon(finish))

    def _tell(self, messages: Sequence[Message]) -> None:
        if self._stopped:
            return
        if self._controls is not None:
            self._controls.listener.history.add(messages)
            self._controls.note_said(list(messages))
        self._app.console.tell(*messages)
