"""Lists, opens and deletes the games on a player's shelf, for a terminal."""

import threading
from collections.abc import Callable, Sequence
from datetime import datetime
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from pipspeak.cli.saved_games import why_not_resumable
from pipspeak.records.reader import read_record
from pipspeak.records.shelf import Shelf, delete_game
from pipspeak.results.summary import Summary
from pipspeak.session import game_effects as effects
from pipspeak.session.driver import Handlers, Slow

if TYPE_CHECKING:
    from pipspeak.records.lines import Entry, Header
    from pipspeak.records.survey import Survey

# The menu's first words have gone by then.
_REBUILD_AFTER_SECONDS = 0.5


class PastGames:
    def __init__(
        self, shelf: Shelf, at_table: Callable[[], "tuple[Header, Sequence[Entry]]"]
    ) -> None:
        self._shelf = shelf
        self._at_table = at_table

    @cached_property
    def survey(self) -> "Survey":
        """Loaded on first use, which a game that is dealt at once never waits for."""
        from pipspeak.records.survey import Survey

        return Survey(self._shelf)

    def handlers(self) -> Handlers:
        slow: Handlers = {
            effects.ListGames: self._list,
            effects.OpenReplay: self._replay,
            effects.ListChoicesOf: self._choices,
            effects.ListMistakes: lambda wanted: self.survey.mistakes(wanted.most),
        }
        return {kind: partial(_slowly, work) for kind, work in slow.items()} | {
            effects.DeleteGame: lambda delete: delete_game(Path(delete.game)),
            effects.KeepFindings: self._keep_findings,
            effects.NoteSolved: lambda note: self.survey.reviews.note_solved(note.choice.key),
        }

    def rebuild_index_soon(self) -> None:
        rebuilding = threading.Timer(_REBUILD_AFTER_SECONDS, self.survey.games)
        rebuilding.daemon = True
        rebuilding.start()

    def _list(self, wanted: effects.ListGames) -> effects.GameList:
        games, unread = self.survey.games(wanted.seconds, unfinished=wanted.unfinished)
        if wanted.unfinished:
            games = [
                (
                    isinstance(game, Summary)
                    and why_not_resumable(Path(game.id), game.lineup.players)
                )
                or game
                for game in games
            ]
        return effects.GameList(games, unread, datetime.now())

    def _replay(self, replay: effects.OpenReplay) -> effects.Moments:
        from pipspeak.records.summarising import lineup_of, moments_of

        record = read_record(Path(replay.game))
        return effects.Moments(lineup_of(record.header), moments_of(record))

    def _choices(self, wanted: effects.ListChoicesOf) -> object:
        from pipspeak.records.summarising import own_choices

        return own_choices(read_record(Path(wanted.game)))

    def _keep_findings(self, keep: effects.KeepFindings) -> None:
        if keep.game is None:
            header, entries = self._at_table()
        else:
            record = read_record(Path(keep.game))
            header, entries = record.header, record.entries
        self.survey.reviews.keep(header, entries, keep.costs)


def _slowly(work: Callable[[Any], object], effect: object) -> Slow:
    return Slow(partial(work, effect))
