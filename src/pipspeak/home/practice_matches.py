"""Matches that go on from the middle of another: after a take-back, a lesson or a replay."""

import time
from collections.abc import Sequence
from itertools import count

from pipspeak.bots import LADDER
from pipspeak.engine import Deal, PipspeakError, View
from pipspeak.engine.kinds import MatchKind
from pipspeak.engine.player import Player, people
from pipspeak.home.base import HomeBase
from pipspeak.home.games import Games, why_not_resumable
from pipspeak.home.library import Library
from pipspeak.protocol.setup import with_bots
from pipspeak.records.lines import Entry, Header, Turn, encode, entry_text, header_line
from pipspeak.records.reader import Record
from pipspeak.records.summarising import match_key, moves_key
from pipspeak.results.summary import own_seat
from pipspeak.session.effects import Seated
from pipspeak.table.headers import new_header
from pipspeak.table.local import LocalTable
from pipspeak.table.pacer import STAND_IN


class PracticeMatches:
    def __init__(self, home: HomeBase, games: Games, library: Library) -> None:
        self._home, self._games, self._library = home, games, library
        self._taken_back: list[LocalTable] = []

    async def take_back(self) -> Seated:
        header, entries = (table := self._games.table).match()
        seat = people(header.players)[0]
        own = [isinstance(entry, Turn) and entry.seat == seat for entry in entries]
        starts = [at for at in range(1, len(own)) if own[at] and not own[at - 1]]
        if not starts:
            raise PipspeakError("nothing-to-take-back")
        seated = await self._begin(header, entries[: starts[-1]])
        self._taken_back.append(table)
        return seated

    async def remove_originals(self) -> None:
        """One with a result stays, and so does one that another window has played on in."""
        while self._taken_back:
            header, entries = self._taken_back.pop().match()
            left_as = match_key(header, entries), moves_key(entries)
            for id, row, _, _ in (await self._library.matches())[0]:
                if (row.match, row.moves) == left_as and not (row.winners or row.out):
                    await self._library.delete(id)

    async def play_on(self, game: str | None, view: View) -> Seated:
        if game is None:
            (header, entries), is_finished = self._games.table.match(), True
        else:
            header, entries, is_finished = await self._library.from_record(game, _with_its_result)
        if view.seat is None or not is_finished:
            raise PipspeakError("cannot-play-on")
        if view.winners or view.seat in view.out:
            raise PipspeakError("play-on-too-late")
        if why_not_resumable(self._home.store.games, header.players):
            header = header._replace(players=self._against_bots(header, view.seat))
        deals = [at for at, entry in enumerate(entries) if isinstance(entry, Deal)]
        return await self._begin(header, entries[: deals[view.round - 1] + 1 + len(view.history)])

    def _against_bots(self, header: Header, seat: int) -> tuple[Player, ...]:
        """No person's name comes along, since the match may be a club account's."""
        own, seats = Player(self._home.preferences.player_name), len(header.players)
        bots = [each for each in header.players if each.bot in LADDER]
        others = iter(with_bots([own, *bots], seats + 1, [STAND_IN])[1 + len(bots) :])
        kept = (each if each in bots else next(others) for each in header.players)
        return tuple(own if at == seat else each for at, each in enumerate(kept))

    async def _begin(self, old: Header, entries: Sequence[Entry]) -> Seated:
        """The whole record is stored before anything else happens."""
        header = new_header(old.rules, old.players, old.seed, self._home.zone)
        header = header._replace(kind=MatchKind.PRACTICE, rounds=old.rounds)
        text = (encode(header_line(header)) + "".join(map(entry_text, entries))).encode()
        ids = (time.strftime(f"%Y-%m-%d-%H%M%S-practice-{number}.jsonl") for number in count(1))
        while await self._home.store.add_records({(id := next(ids)): text}):
            continue
        return await self._games.resume(id)


def _with_its_result(record: Record) -> tuple[Header, Sequence[Entry], bool]:
    is_out = own_seat(record.header) in record.match.out
    return record.header, record.entries, bool(record.match.winners) or is_out
