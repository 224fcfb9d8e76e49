"""The list of unfinished games."""

from datetime import date, datetime

from babel.dates import format_date

from pipspeak.cli.app import App
from pipspeak.cli.menus.form import choose
from pipspeak.cli.saved_games import cut_notice, reopen, why_not_resumable
from pipspeak.cli.solo_game import play_matches
from pipspeak.controls.menu import Item
from pipspeak.engine.player import people
from pipspeak.narration import answers
from pipspeak.narration.names import Names
from pipspeak.narration.words import Words
from pipspeak.plain import plain_text
from pipspeak.records.errors import RecordError
from pipspeak.records.reader import Record

_MOST_SCORES = 4


def continue_menu(app: App) -> bool:
    """True if a game was played."""
    games = [
        (why_not_resumable(saved) or saved) if isinstance(saved, Record) else saved
        for saved in app.call.shelf.unfinished()
    ]
    if not games:
        app.console.preface(app.words.say("continue-none"))
        return False
    labels: dict[Words, list[Item]] = {}

    def items() -> list[Item]:
        if app.words not in labels:
            labels[app.words] = [Item(_describe(app.words, game)) for game in games]
        return labels[app.words]

    place: int | None = 0
    while (place := choose(app, (), items, place or 0)) is not None:
        try:
            if isinstance(game := games[place], RecordError):
                raise game
            table, record = reopen(game.path)
        except RecordError as error:
            app.refuse(error)
        else:
            play_matches(app, table, record, cut_notice(app.words, record))
            return True
    return False


def _describe(words: Words, game: Record | RecordError) -> str:
    if isinstance(game, RecordError):
        return words.phrase("continue-damaged", file=plain_text(game.path.name, 100))
    rules, players = game.header.rules, game.header.players
    names = Names(words, rules, players, people(players)[0])
    scores = answers.score_list(names, game.match.scores, names.sides()[:_MOST_SCORES])
    when = _when(words, datetime.fromtimestamp(game.modified))
    return words.phrase("continue-game", when=when, players=len(players), scores=scores)


def _when(words: Words, moment: datetime) -> str:
    days = (date.today() - moment.date()).days
    if days in (0, 1):
        return words.phrase("when-recent", days=days, time=f"{moment:%H:%M}")
    return format_date(moment, "long", locale=words.locale)
