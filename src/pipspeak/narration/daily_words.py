"""A daily deal's result against par, and the streak, in words."""

from datetime import date
from typing import NamedTuple

from pipspeak.narration import dates
from pipspeak.narration.words import Words
from pipspeak.results.daily import Streak, lead_in
from pipspeak.results.summary import Summary


class DayResult(NamedTuple):
    day: date
    first_try: Summary
    par: int
    days_in_a_row: int
    """Up to that day, or 0 if it was played late."""

    def in_full(self, words: Words) -> list[str]:
        if self.first_try.out:
            return [words.phrase("daily-resigned")]
        way = "won" if self.par > 0 else "lost" if self.par < 0 else "tied"
        told = [
            words.phrase("sentence", clause=self._against_par(words, self.first_try)),
            words.phrase(f"par-{way}", points=abs(self.par)),
        ]
        return [*told, *(words.phrase("sentence", clause=each) for each in self._streak(words))]

    def of_a_repeat(self, words: Words, repeat: Summary) -> list[str]:
        now, first = (self._against_par(words, each) for each in (repeat, self.first_try))
        return [words.phrase("sentence", clause=now), words.phrase("daily-first-try", result=first)]

    def to_share(self, words: Words) -> str:
        """Even the scores are left out, since a round's points can tell of its tiles."""
        result = words.listing([self._against_par(words, self.first_try), *self._streak(words)])
        return words.text("daily-share", day=dates.day(words, self.day), result=result)

    def _against_par(self, words: Words, match: Summary) -> str:
        if match.out:
            return words.phrase("daily-no-result")
        gap = lead_in(match.scores, match.lineup.seat or 0) - self.par
        way = "better" if gap > 0 else "worse" if gap < 0 else "level"
        return words.phrase(f"par-{way}", points=abs(gap))

    def _streak(self, words: Words) -> list[str]:
        days = self.days_in_a_row
        return [words.phrase("daily-streak", count=days)] if days > 1 else []


def streak_line(words: Words, streak: Streak) -> str:
    parts = [words.phrase("daily-streak", count=streak.days)]
    if streak.best > streak.days:
        parts.append(words.phrase("stats-best-streak", count=streak.best))
    return words.phrase(
        "stats-line", title=words.phrase("kind-daily"), figures=words.listing(parts)
    )
