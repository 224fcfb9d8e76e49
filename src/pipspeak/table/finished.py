"""A table's last finished match, which its players may keep."""

import zlib
from typing import NamedTuple

from pipspeak.engine.outcome import Outcomes
from pipspeak.protocol.news import MatchRecord
from pipspeak.protocol.roster import Roster
from pipspeak.records.lines import encode, header_line
from pipspeak.table.backlog import MatchLog
from pipspeak.table.seating import Seating
from pipspeak.table.seeded_match import SeededMatch


class FinishedMatch(NamedTuple):
    match: SeededMatch
    log: MatchLog
    at: int
    """The position at which it ended."""
    outcomes: Outcomes
    """Empty for a match that an earlier release finished."""

    def record_for(self, seat: int | None) -> MatchRecord | None:
        """With no seed, which could tell of a later deal. None if it is too long to send."""
        if (lines := self.log.lines) is None:
            return None
        header = self.match.header._replace(seed=None, seat=seat, outcomes=self.outcomes)
        text = encode(header_line(header)) + lines
        started = "".join(char for char in (header.started or "") if char in "0123456789")
        checksum = zlib.crc32(text.encode("utf-8", "replace"))
        return MatchRecord(f"{started[:8]:0>8}-{started[8:14]:0>6}-{checksum:010}", text)

    def roster(self, seating: Seating) -> Roster:
        """Today's people, in the seats that they had then."""
        header = self.match.header
        people = tuple(m.person()._replace(seat=m.last_seat) for m in seating.members)
        then = seating.roster(())._replace(rules=header.rules, seats=len(header.players))
        return then._replace(people=people, players=header.players, over=True)


def overrule(match: SeededMatch, log: MatchLog, outcomes: Outcomes) -> bool:
    """Makes the match and its log end as the outcomes say. True if that added a position."""
    if match.state.winners:
        match.state, events = match.state.overruled(outcomes, log.last)
        log.replace_last(events)
        return False
    match.state, events = match.state.overruled(outcomes)
    if events:
        log.add(events, None)
    return bool(events)
