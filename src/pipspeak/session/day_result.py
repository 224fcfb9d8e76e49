"""What one day's deal came to, and its line for a friend."""

from datetime import date

from pipspeak.narration.daily_words import DayResult
from pipspeak.narration.message import Cue
from pipspeak.results.daily import days_kept, streak, tries_by_day
from pipspeak.session.library_effects import GameList
from pipspeak.session.session import Session


def day_result(listing: GameList, day: date, par: int) -> DayResult:
    """The day must have a try."""
    matches, kept = listing.summaries, days_kept(listing.summaries)
    days = streak([each for each in kept if each <= day], day).days if day in kept else 0
    return DayResult(day, tries_by_day(matches)[day][0], par, days)


def copy_result(session: Session, result: DayResult) -> None:
    def tell(copied: bool | None) -> None:
        if copied:
            session.say("daily-copied")
        elif copied is not None:
            session.say("daily-not-copied", Cue.REFUSED)
            session.tell(session.preferences.words.message(line))
            if session.heard_through == "reader":
                session.request(session.device.print(line))

    line = result.to_share(session.preferences.words)
    session.request(session.device.copy(line), tell)
