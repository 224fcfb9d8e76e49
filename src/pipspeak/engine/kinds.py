"""Why a match is played. The rules do not care, but records, statistics and screens all do."""

from datetime import date
from enum import StrEnum


class MatchKind(StrEnum):
    ORDINARY = ""
    LADDER = "ladder"
    DAILY = "daily"
    PRACTICE = "practice"


UNAIDED = (MatchKind.LADDER, MatchKind.DAILY)
"""These have no hint and no take-back."""
FIRST_DAY, LAST_DAY = date(1900, 1, 1), date(2999, 12, 31)
"""A daily deal's date lies between these, which every calendar here can say."""
