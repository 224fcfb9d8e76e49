"""The player's kept games: to list, replay, review and delete."""

import json
import re
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from datetime import datetime
from functools import partial
from math import inf
from pathlib import PurePath
from typing import TypeVar

from pipspeak.engine import PipspeakError
from pipspeak.home import reviews
from pipspeak.home.base import HomeBase
from pipspeak.home.copies import KeptMatch, matches_in
from pipspeak.home.games import why_not_resumable
from pipspeak.home.last_table import AGAINST_BOTS, last_played, remember
from pipspeak.home.survey import Survey
from pipspeak.protocol.choice import Choice
from pipspeak.protocol.fields import load
from pipspeak.protocol.news import MatchRecord
from pipspeak.records.errors import RecordError
from pipspeak.records.lines import Entry, Header
from pipspeak.records.reader import Record, parse_record
from pipspeak.records.summarising import lineup_of, moments_of, moves_key, own_choices
from pipspeak.results.daily import tries_by_day
from pipspeak.results.summary import Findings, Mistake, Summary
from pipspeak.session.library_effects import GameList, Moments
from pipspeak.session.tasks import Slow

Made = TypeVar("Made")
# So many dates are in use somewhere on earth at one moment.
_DATES_AT_ONCE = 3
_DELETED = "deleted"
"""Notes that keep a club from sending a match again."""


class Library:
    def __init__(self, home: HomeBase) -> None:
        self._home, self._store = home, home.store
        self.survey = Survey(home.store)
        self._last_played: object = None
        self.account_at_table: Callable[[], str] = str
        """Gives the id of the account that the player is seated as, if any."""

    async def matches(
        self, seconds: float = inf, progress: Callable[[int], None] = lambda _: None
    ) -> tuple[list[KeptMatch], list[RecordError], int]:
        """Those that may be shown, the damaged records, and how many are still unread."""
        rows, damaged, unread = await self.survey.take(seconds, progress)
        is_owned = any(row.account for row in rows.values())
        accounts = self._home.sign_ins.accounts() if is_owned else ()
        matches = await matches_in(rows, accounts, self.moves_of)
        goes_on = _has_unfinished(matches, damaged)
        last = last_played(self._store)
        self._last_played = last.get("game")
        if not unread and last.get("unfinished", None if rows else False) != goes_on:
            remember(self._store, AGAINST_BOTS, {"unfinished": goes_on})
        if not unread and last.get("dailies", []) != (done := _latest_dailies(matches)):
            remember(self._store, AGAINST_BOTS, {"dailies": done})
        return matches, damaged, unread

    async def summaries(self) -> list[Summary]:
        """With no findings, in no order."""
        return [_summary(each, None) for each in (await self.matches())[0]]

    async def has_unfinished(self) -> bool:
        """Among those that are known, or can be read at once."""
        return _has_unfinished(*(await self.matches(0))[:2])

    async def moves_of(self, game: str, length: int) -> str:
        try:
            return await self.from_record(game, partial(_first_moves, length))
        except PipspeakError:
            return ""

    async def from_record(self, game: str, make: Callable[[Record], Made]) -> Made:
        path, data = self._store.games / game, await self._read(game)
        return await Slow(partial(_made_from, make, partial(parse_record, path, data)))

    async def list_games(self, seconds: float, *, unfinished: bool = False) -> GameList:
        if self._home.collect_matches:
            await self._home.collect_matches()
        return await self._listed(*await self.matches(seconds), unfinished=unfinished)

    async def every_game(
        self, progress: Callable[[int], None] = lambda _: None, *, unfinished: bool = False
    ) -> GameList:
        return await self._listed(*await self.matches(inf, progress), unfinished=unfinished)

    def was_played_last(self, game: object) -> bool:
        return isinstance(game, Summary) and PurePath(game.id).name == self._last_played

    async def _listed(
        self, matches: list[KeptMatch], damaged: list[RecordError], unread: int, *, unfinished: bool
    ) -> GameList:
        now = datetime.now(self._home.zone)
        if unfinished:
            return GameList([*self._to_continue(matches), *damaged], unread, now)
        found = await reviews.findings_in(self._store) if matches else {}
        games = _latest_first(_summary(each, found.get(each.row.review)) for each in matches)
        return GameList([*games, *damaged], unread, now, more_coming=self._home.fetches > 0)

    async def replay(self, game: str) -> Moments:
        return await self.from_record(game, _moments)

    async def choices(self, game: str) -> list[Choice]:
        return await self.from_record(game, own_choices)

    async def keep_findings(self, game: str, findings: Findings) -> None:
        header, entries = await self.from_record(game, _opening)
        await reviews.keep_findings(self._store, header, entries, findings)

    async def reviewed(self) -> list[tuple[KeptMatch, Findings]]:
        """Those that may be shown, the latest first."""
        found = await reviews.findings_in(self._store)
        matches = (await self.matches())[0] if found else []
        matches.sort(key=lambda each: _summary(each, None).order(), reverse=True)
        return [(each, found[each.row.review]) for each in matches if each.row.review in found]

    async def mistakes_in(
        self, game: str, found: Iterable[Mistake]
    ) -> list[tuple[Mistake, Choice]]:
        """The costliest first."""
        mistakes = sorted(found, key=lambda mistake: -mistake.cost)
        return await self.from_record(game, partial(_with_choices, mistakes)) if mistakes else []

    async def download(self, game: str) -> None:
        await self._store.save_file(f"pipspeak-{PurePath(game).name}", await self._read(game))

    async def delete(self, game: str) -> None:
        """With its shorter copies, which go first, so that a refusal leaves the longest."""
        matches, _, _ = await self.matches()
        match = next((each for each in matches if each.id == game), None)
        ids = [*(match.shorter if match else ()), game]
        for id in ids:
            await self._store.delete_record(id)
        if match:
            await self._store.add_notes(_DELETED, [id.encode(errors="replace") for id in ids])

    async def keep_match(self, record: MatchRecord) -> str:
        try:
            return (await self.keep_matches([record], self.account_at_table()))[0]
        except PipspeakError as error:
            if error.reason != "unwritable":
                raise
            raise PipspeakError("match-not-kept", **error.details) from error

    async def keep_matches(self, records: Sequence[MatchRecord], account: str) -> list[str]:
        """Gives their ids. One that the player has deleted does not come back."""
        deleted, ids, texts = await reviews.keys_in(self._store, _DELETED), [], {}
        for name, text, _ in records:
            # Both are a server's words, and will be a file's name.
            if not re.fullmatch(r"[0-9][0-9-]{0,99}", stem := f"{name}-{account}".rstrip("-")):
                raise PipspeakError("bad-server")
            ids.append(f"{stem}.jsonl")
            if deleted.isdisjoint((ids[-1], f"{name}.jsonl")):
                texts[ids[-1]] = _owned_by(account, text).encode(errors="replace")
        await self._store.add_records(texts)
        return ids

    async def _read(self, game: str) -> bytes:
        data = (await self._store.read_records([game])).get(game, PipspeakError("game-gone"))
        if isinstance(data, PipspeakError):
            raise data
        return data

    def _to_continue(self, matches: list[KeptMatch]) -> list[Summary | RecordError]:
        """First the one last played here. One in which the player is out has only its end left."""
        games = _latest_first(_summary(each, None) for each in matches if not each.row.winners)
        games.sort(key=lambda game: (not self.was_played_last(game), game.out))
        folder = self._store.games
        return [why_not_resumable(folder / game.id, game.lineup.players) or game for game in games]


def _has_unfinished(matches: list[KeptMatch], damaged: list[RecordError]) -> bool:
    return bool(damaged) or any(not (each.row.winners or each.row.out) for each in matches)


def _summary(match: KeptMatch, findings: Findings | None) -> Summary:
    id, row, _, counts = match
    started = row.changed / 1e9 if row.started is None else row.started
    result = row.round, row.scores, row.winners
    return Summary(
        id,
        row.lineup,
        started,
        *result,
        findings,
        row.out,
        counts,
        row.kind,
        row.day,
        row.began_on_its_day,
    )


def _latest_dailies(matches: list[KeptMatch]) -> list[str]:
    tries = tries_by_day(_summary(each, None) for each in matches if each.row.day)
    return sorted(day.isoformat() for day in tries if tries[day][0].is_decided)[-_DATES_AT_ONCE:]


def _latest_first(games: Iterable[Summary]) -> list[Summary]:
    return sorted(games, key=Summary.order, reverse=True)


def _owned_by(account: str, text: str) -> str:
    header, line_end, rest = text.partition("\n")
    with suppress(PipspeakError):
        if account:
            header = json.dumps(load(header) | {"account": account}, ensure_ascii=False)
    return header + line_end + rest


# The rest may be sent to another process, which takes no closure.


def _made_from(make: Callable[[Record], Made], parse: Callable[[], Record]) -> Made:
    return make(parse())


def _first_moves(length: int, record: Record) -> str:
    return moves_key(record.entries[:length])


def _moments(record: Record) -> Moments:
    return Moments(lineup_of(record.header), moments_of(record))


def _opening(record: Record) -> tuple[Header, Sequence[Entry]]:
    return record.header, record.entries[:1]


def _with_choices(mistakes: list[Mistake], record: Record) -> list[tuple[Mistake, Choice]]:
    choices = own_choices(record)
    return [(each, choices[each.place]) for each in mistakes if each.place < len(choices)]
