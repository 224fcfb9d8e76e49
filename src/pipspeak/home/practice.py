"""The positions that wait to be practised: the player's mistakes, and any that they missed."""

from contextlib import suppress
from datetime import date
from functools import partial
from itertools import islice

from pipspeak.engine import Match, PipspeakError
from pipspeak.home import reviews, schedule
from pipspeak.home.base import HomeBase
from pipspeak.home.last_table import remember
from pipspeak.home.library import Library
from pipspeak.home.schedule import Try
from pipspeak.home.store import FAILURES
from pipspeak.protocol.choice import Choice, FirstRound
from pipspeak.records.errors import RecordError
from pipspeak.records.lines import Header, Line, Turn, entry_line, header_line
from pipspeak.session.practice_effects import PracticePosition
from pipspeak.session.tasks import Slow

_DAMAGE_TOLD = "damage-told"


class PracticePositions:
    def __init__(self, home: HomeBase, library: Library) -> None:
        self._home, self._store, self._library = home, home.store, library

    def today(self) -> date:
        return self._home.today()

    async def due(self, most: int, idea: str | None = None) -> list[PracticePosition]:
        read = list(map(schedule.read_try, await self._lines_of(schedule.PRACTICE)))
        self._report_damage(schedule.PRACTICE, read.count(None))
        lines = await self._lines_of(reviews.REVIEWS)
        self._report_damage(reviews.REVIEWS, sum(not reviews.read_findings([e]) for e in lines))
        today, tries = self.today(), list(filter(None, read))
        days = dict.fromkeys(await reviews.keys_in(self._store, schedule.SOLVED))
        days |= schedule.days_due(tries, today)
        days |= {each.position: None for each in tries if each.skipped and each.day == today}
        returning = {key: day for key, day in days.items() if day and day <= today}
        seeded = {each.position: each for each in tries if each.record}
        reviews_due = {each.review for each in tries if each.position in returning}
        found = await self._mistakes(most, idea, days.keys() - returning, reviews_due)
        waiting = [
            seeded[key]
            for key in sorted(seeded.keys() & returning, key=lambda key: (returning[key], key))
            if idea in (None, seeded[key].idea)
        ]
        if waiting:
            found |= await Slow(partial(_seeded_positions, waiting, most))
        order = sorted(found, key=lambda key: returning.get(key, date.max))
        return [found[key]._replace(was_missed=key in returning) for key in order[:most]]

    async def note_try(self, position: PracticePosition, solved: bool) -> None:
        choice, round = position.choice, position.round
        # A seeded position that is solved at once would never be dealt again anyway.
        if not (round and solved):
            record = _record_of(choice, round) if round else None
            note = Try(choice.key, self.today(), solved, position.idea, position.review, record)
            await self._store.add_notes(schedule.PRACTICE, [note.line])

    async def note_skip(self, position: PracticePosition) -> None:
        if position.review or position.was_missed:
            note = Try(position.choice.key, self.today(), solved=False, skipped=True)
            await self._store.add_notes(schedule.PRACTICE, [note.line])

    async def _lines_of(self, name: str) -> list[bytes]:
        return list(filter(bytes.strip, await self._store.read_notes(name)))

    def _report_damage(self, name: str, count: int) -> None:
        """Only once, since the lines stay where they are for the player to mend."""
        told = None
        with suppress(*FAILURES):
            told = self._store.read(_DAMAGE_TOLD).get(name)
        if count == (told or 0):
            return
        remember(self._store, _DAMAGE_TOLD, {name: count})
        if count:
            path = self._store.games / f"{name}.txt"
            self._home.report(RecordError("notes-damaged", path, count=count))

    async def _mistakes(
        self, most: int, idea: str | None, resting: set[str], reviews_due: set[str | None]
    ) -> dict[str, PracticePosition]:
        """Once it has enough, it reads only the matches that a position returns from."""
        found: dict[str, PracticePosition] = {}
        for match, findings in await self._library.reviewed():
            if len(found) >= most and match.row.review not in reviews_due:
                continue
            wanted = tuple(each for each in findings.mistakes if idea in (None, each.idea))
            with suppress(PipspeakError):
                for mistake, choice in await self._library.mistakes_in(match.id, wanted):
                    if choice.key not in resting:
                        position = PracticePosition(choice, mistake.idea, match.row.review)
                        found.setdefault(choice.key, position)
        return found


def _record_of(choice: Choice, round: FirstRound) -> list[Line]:
    """The moves are kept, and not their seed, since a later release's bots may play otherwise."""
    header = Header(choice.view.rules, choice.players)
    match, _ = Match(len(choice.players), header.rules).deal(round.deal)
    lines = [header_line(header), entry_line(round.deal)]
    for move in (*round.moves, choice.move):
        assert match.turn is not None
        lines.append(entry_line(Turn(match.turn, move, lead=match.is_lead)))
        match, _ = match.apply(move)
    return lines


def _seeded_positions(misses: list[Try], most: int) -> dict[str, PracticePosition]:
    choices = ((miss, schedule.recorded_choice(miss)) for miss in misses)
    found = (PracticePosition(choice, miss.idea) for miss, choice in choices if choice)
    return {each.choice.key: each for each in islice(found, most)}
