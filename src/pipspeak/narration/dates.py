"""Days and times, in the calendar of the listener's language."""

from datetime import date, datetime

from pipspeak.narration.words import Words

_SOLAR_HIJRI_LANGUAGE = "fa"


def day(words: Words, when: date) -> str:
    """Each calendar's library loads only when one of its dates is said."""
    if words.lang == _SOLAR_HIJRI_LANGUAGE:
        from persiantools.jdatetime import MONTH_NAMES_FA, JalaliDate

        # The library's own formats write Persian digits, which an English voice skips.
        solar = JalaliDate(when)  # type: ignore[no-untyped-call]
        return f"{solar.day} {MONTH_NAMES_FA[solar.month]} {solar.year}"
    from babel.dates import format_date

    return format_date(when, "long", locale=words.locale)


def moment(words: Words, when: datetime, days_ago: int) -> str:
    """The time for today and yesterday, and otherwise the day. `when` is in the player's zone."""
    if days_ago not in (0, 1):
        return day(words, when.date())
    time = words.phrase("time-of-day", hour=when.hour, minute=when.minute)
    return words.phrase("when-recent", days=days_ago, time=time)
