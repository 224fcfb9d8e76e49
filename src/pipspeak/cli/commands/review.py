"""`pipspeak review` steps through the moves that cost a player most."""

import sys

from pipspeak.cli.app import App, open_app
from pipspeak.cli.call import Call
from pipspeak.cli.coach import Coach, review_progress, review_verdict
from pipspeak.cli.home import user_path
from pipspeak.cli.saved_games import cut_notice
from pipspeak.controls.coaching import lessons_told
from pipspeak.controls.reply import Request
from pipspeak.engine import MalformedError, PipspeakError
from pipspeak.engine.player import people
from pipspeak.records.errors import RecordError
from pipspeak.records.lines import Turn
from pipspeak.records.reader import Record, read_record
from pipspeak.table.review import Review


def run(call: Call) -> None:
    record = read_record(user_path(call.flags["file"])) if "file" in call.flags else _latest(call)
    review = Review(record.header, record.entries, _seat(call, record))
    at_a_terminal = sys.stdin is not None and sys.stdin.isatty() and sys.stdout.isatty()
    if not at_a_terminal and call.value("output") in ("auto", "text"):
        _print(call, record, review)
        return
    with open_app(call) as app:
        app.console.tell(*cut_notice(call.words, record))
        _step_through(app, review)


def _latest(call: Call) -> Record:
    """A match that was dealt and left at once has nothing to review."""
    for saved in call.shelf.records():
        if isinstance(saved, Record):
            seats = people(saved.header.players)
            if any(isinstance(entry, Turn) and entry.seat in seats for entry in saved.entries):
                return saved
    raise PipspeakError("nothing-to-review")


def _seat(call: Call, record: Record) -> int:
    players = record.header.players
    if (seat := call.flags.get("seat")) is not None:
        if seat >= len(players):
            raise MalformedError(
                "bad-value", name="--seat", value=seat, allowed=range(len(players))
            )
        return int(seat)
    if len(seats := people(players)) != 1:
        raise RecordError("whose-review", record.path)
    return seats[0]


def _print(call: Call, record: Record, review: Review) -> None:
    words = call.words
    start = words.say("review-start", count=len(review.choices))
    for message in (*call.settings_problems(), *cut_notice(words, record), start):
        call.warn(message)
    for message in review_progress(words, review):
        call.warn(message)
    print(review_verdict(words, review).text)
    for lesson in lessons_told(words, review.lessons):
        print(words.message(lesson).text)


def _step_through(app: App, review: Review) -> None:
    coach, console = Coach(app), app.console
    coach.start_review(review, "next")
    while coach.busy:
        if (key := console.next_key(hold=console.piped)) is not None:
            if app.preferences.keymap.command(key) == "leave":
                return
            app.say("one-moment")
    while review.lessons:
        request = app.answer(coach.lessons.press(console.key()))
        if request is Request.LEAVE:
            return
        if request is Request.CHOOSE:
            if coach.lessons.place + 1 == len(review.lessons):
                break
            coach.lessons.place += 1
            console.tell(coach.lessons.current())
    app.farewell = "review-end" if review.lessons else ""
