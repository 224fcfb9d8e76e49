"""`pipspeak review` steps through the moves that cost a player most."""

import sys

from pipspeak.cli.launch import Launch
from pipspeak.cli.progress import Progress
from pipspeak.controls import coaching
from pipspeak.engine import MalformedError, PipspeakError
from pipspeak.engine.player import people
from pipspeak.folder.files import user_path
from pipspeak.home.reviews import keep_findings
from pipspeak.narration.names import Names
from pipspeak.narration.problems import cut_notice
from pipspeak.records.choices import choices_of
from pipspeak.records.errors import RecordError
from pipspeak.records.lines import Turn
from pipspeak.records.reader import Record, read_record
from pipspeak.results.summary import Findings, Summary, own_seat
from pipspeak.session.reviewing import Reviewing
from pipspeak.session.screens.continuing import way_to_play_on
from pipspeak.session.screens.review import Choices, Review
from pipspeak.session.tasks import run_now


def run(launch: Launch) -> None:
    record = (
        read_record(user_path(launch.flags["file"])) if "file" in launch.flags else _latest(launch)
    )
    seat = _seat(launch, record)
    choices = choices_of(record.header, record.entries, seat)
    # Another seat's mistakes are no part of the player's statistics, or of their Practice.
    is_own = seat == own_seat(record.header)
    at_a_terminal = sys.stdin is not None and sys.stdin.isatty() and sys.stdout.isatty()
    if not at_a_terminal and launch.preferences["output"] in ("auto", "text"):
        findings = _print(launch, record, choices)
        if is_own:
            run_now(keep_findings(launch.folder, record.header, record.entries, findings))
        return
    terminal, game = launch.terminal, str(record.path.absolute()) if is_own else None
    terminal.session.teller.mention(*cut_notice(launch.words, record.cut_line))
    is_decided = record.match.winners or seat in record.match.out
    play_on = way_to_play_on(terminal.session, game) if game and is_decided else None
    terminal.run(Review(terminal.session, choices, game=game, play_on=play_on))


def _latest(launch: Launch) -> Record:
    """A match that was dealt and left at once has nothing to review."""
    games = run_now(launch.home.library.every_game(Progress(launch))).games
    for game in sorted(games, key=lambda game: not launch.home.library.was_played_last(game)):
        if isinstance(game, Summary):
            saved = read_record(launch.folder.games / game.id)
            seats = people(saved.header.players)
            if any(isinstance(entry, Turn) and entry.seat in seats for entry in saved.entries):
                return saved
    raise PipspeakError("nothing-to-review")


def _seat(launch: Launch, record: Record) -> int:
    players = record.header.players
    if (seat := launch.flags.get("seat")) is not None:
        if seat >= len(players):
            raise MalformedError(
                "bad-value", name="--seat", value=seat, allowed=range(len(players))
            )
        return int(seat)
    if (own := own_seat(record.header)) is None:
        raise RecordError("whose-review", record.path)
    return own


def _print(launch: Launch, record: Record, choices: Choices) -> Findings:
    words, work, progress = launch.words, Reviewing(choices), Progress(launch)
    start = words.say("review-start", count=len(choices))
    launch.warn(*launch.settings_problems(), *cut_notice(words, record.cut_line), start)

    def print_lessons(first: int) -> None:
        for lesson in work.lessons[first:]:
            names = Names(words, record.header.rules, record.header.players, lesson.view.seat)
            print(words.message(coaching.lesson_phrase(names, lesson)).text, flush=True)

    printed = 0
    while not work.is_done:
        print_lessons(printed)
        printed = len(work.told)
        progress(len(choices), "review-progress", done=len(work.found))
        run_now(work.step())
    verdict = coaching.verdict(words, len(work.told)).text
    if not printed:
        print(verdict)
    print_lessons(printed)
    if printed:
        print(verdict)
    return work.findings
