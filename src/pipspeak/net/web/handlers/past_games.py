"""My games and Statistics, over the matches that a browser has kept."""

import time
from collections.abc import Mapping
from datetime import datetime
from functools import partial

from pipspeak.engine import PipspeakError
from pipspeak.net.web.browser import LARGE
from pipspeak.net.web.own_table import OwnTable
from pipspeak.net.web.visit import Visit
from pipspeak.protocol.choice import Choice
from pipspeak.records.errors import RecordError
from pipspeak.records.index import IndexRow, read_rows, row_of, rows_line
from pipspeak.records.reader import Record
from pipspeak.records.reviews import findings_line, read_findings
from pipspeak.records.summarising import (
    lineup_of,
    match_key,
    moments_of,
    own_choices,
    unsolved_mistakes,
)
from pipspeak.results.summary import Findings, Summary, findings_of
from pipspeak.session import game_effects as effects
from pipspeak.session.driver import Handlers

_INDEX, _REVIEWS, _SOLVED = (f"{LARGE}.{name}" for name in ("index", "reviews", "solved"))
_READ_AT_ONCE = 25
_MOST_NOTES = 2000


def handlers(page: Visit) -> Handlers:
    games = BrowserGames(page)
    return {
        effects.ListGames: games.listing,
        effects.OpenReplay: games.replay,
        effects.ListChoicesOf: games.choices,
        effects.DeleteGame: games.delete,
        effects.KeepFindings: games.keep_findings,
        effects.ListMistakes: games.mistakes,
        effects.NoteSolved: games.note_solved,
    }


class BrowserGames:
    """The browser keeps an index of its finished matches, so that each is sent only once."""

    def __init__(self, page: Visit) -> None:
        self._page = page
        self._unindexed: dict[str, IndexRow | RecordError | None] = {}
        """Unfinished, damaged or gone. They may change, so they are kept only for one listing."""

    async def listing(self, wanted: effects.ListGames) -> effects.GameList:
        page, until = self._page, time.monotonic() + wanted.seconds
        keys = page.games.unfinished_keys() if wanted.unfinished else page.games.every_key()
        notes = (
            await self._page.browser.read([_INDEX, _REVIEWS])
            if keys and not wanted.unfinished
            else {}
        )
        rows, reviews = read_notes({})
        if notes:
            rows, reviews = await page.compute(partial(read_notes, notes))
        indexed = len(rows)
        while unread := [key for key in keys if key not in rows and key not in self._unindexed]:
            await self._learn(unread[:_READ_AT_ONCE], rows)
            if len(unread) > _READ_AT_ONCE and time.monotonic() > until:
                break
        if len(rows) > indexed and not wanted.unfinished:
            line = rows_line({key: rows[key] for key in keys if key in rows})
            page.browser.write(_INDEX, line.decode())
        known = self._unindexed | rows
        games: list[Summary | PipspeakError] = []
        for key in keys:
            if isinstance(game := known.get(key), RecordError):
                games.append(game)
            elif game and not (wanted.unfinished and game.winners):
                games.append(game.summary(key, reviews))
        if not (left := sum(key not in known for key in keys)):
            self._unindexed = {}
        return effects.GameList(games, left, datetime.now(page.zone))

    async def replay(self, replay: effects.OpenReplay) -> effects.Moments:
        record = await self._record(replay.game)
        steps = await self._page.compute(partial(moments_of, record))
        return effects.Moments(lineup_of(record.header), steps)

    async def choices(self, wanted: effects.ListChoicesOf) -> list[Choice]:
        return list(await self._page.compute(partial(own_choices, await self._record(wanted.game))))

    def delete(self, delete: effects.DeleteGame) -> None:
        self._page.games.delete(delete.game)

    async def keep_findings(self, keep: effects.KeepFindings) -> None:
        if keep.game is not None:
            record = await self._record(keep.game)
            key = match_key(record.header, record.entries)
        elif isinstance(table := self._page.sitting, OwnTable):
            key = match_key(*table.room.match())
        else:
            return
        await self._add(_REVIEWS, findings_line(key, findings_of(keep.costs)).decode())

    async def mistakes(self, wanted: effects.ListMistakes) -> list[Choice]:
        page = self._page
        if _REVIEWS not in page.browser.large:
            return []
        listing = await self.listing(effects.ListGames(float("inf")))
        games = [game for game in listing.games if isinstance(game, Summary)]
        flawed = [game for game in games if game.findings and game.findings.mistakes]
        read = await page.games.read([game.id for game in flawed[:_READ_AT_ONCE]])
        records = {each.path.name: each for each in read if isinstance(each, Record)}
        flawed = [game for game in flawed if game.id in records]
        solved = set((await self._page.browser.read([_SOLVED])).get(_SOLVED, "").split())
        work = partial(unsolved_mistakes, flawed, records.__getitem__, solved, wanted.most)
        return list(await page.compute(work))

    async def note_solved(self, note: effects.NoteSolved) -> None:
        await self._add(_SOLVED, note.choice.key)

    async def _learn(self, keys: list[str], rows: dict[str, IndexRow]) -> None:
        if not (records := await self._page.games.read(keys)):
            self._unindexed |= dict.fromkeys(keys)
        for record in records:
            if isinstance(record, RecordError):
                self._unindexed[record.path.name] = record
            else:
                row = row_of(record)._replace(changed=int(record.modified * 1e9))
                (rows if row.winners else self._unindexed)[record.path.name] = row

    async def _record(self, key: str) -> Record:
        for record in await self._page.games.read([key]):
            if isinstance(record, RecordError):
                raise record
            return record
        raise PipspeakError("game-not-kept")

    async def _add(self, key: str, line: str) -> None:
        lines = (
            (await self._page.browser.read([key]))
            .get(key, "")
            .rsplit("\n", _MOST_NOTES)[-_MOST_NOTES:]
        )
        self._page.browser.write(key, "\n".join([*(old for old in lines if old != line), line]))


def read_notes(notes: Mapping[str, str]) -> tuple[dict[str, IndexRow], dict[str, Findings]]:
    index, reviews = (notes.get(key, "").encode(errors="replace") for key in (_INDEX, _REVIEWS))
    rows = {key: row for key, row in read_rows(index, {}).items() if _is_sound(row)}
    return rows, read_findings(reviews.splitlines()[-_MOST_NOTES:])


def _is_sound(row: IndexRow) -> bool:
    """A checksum shows an accident. What a browser sends may also have been made up."""
    seats = range(len(row.lineup.players))
    numbers = (row.changed, row.round, *row.scores, *row.winners)
    return (
        all(type(number) is int and 0 <= number < 2**63 for number in numbers)
        and (row.started is None or (type(row.started) is float and 0 <= row.started < 2**32))
        and isinstance(row.key, str)
        and len(row.scores) == len(seats) > 1
        and all(winner in seats for winner in row.winners)
        and bool(row.winners and row.lineup.rivals)
    )
