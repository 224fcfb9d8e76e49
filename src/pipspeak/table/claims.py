"""When every rival has gone, whoever stayed can claim the match, after a wait."""

from pipspeak.engine import Match
from pipspeak.table.pacer import Due
from pipspeak.table.seating import Member, Seating


class Claims:
    def __init__(self, seating: Seating, seconds: float) -> None:
        self._seating, self.seconds = seating, seconds
        self._since: float | None = None
        self.is_open = False

    def waiting(self, state: Match | None) -> list[Member]:
        """Those who could claim, once the wait is over."""
        if state is None or state.winners:
            return []
        return [member for member in self._seating.members if self._may_wait(member, state)]

    def follow(self, state: Match | None, now: float) -> list[Member]:
        """After every input. Gives those whose wait has just begun."""
        waiting = self.waiting(state)
        if not waiting:
            self._since, self.is_open = None, False
        elif self._since is None:
            self._since = now
            return waiting
        return []

    @property
    def is_waiting(self) -> bool:
        return self._since is not None

    @property
    def due(self) -> Due | None:
        if self._since is None or self.is_open:
            return None
        return Due(self._since + self.seconds, "claim")

    def _may_wait(self, member: Member, state: Match) -> bool:
        """Not against a bot, which never leaves, or against a rival who waited for them first."""
        seating, seat, entrants = self._seating, member.seat, self._seating.entrants
        if seat is None or seat in state.out or member.bot or not member.here or not entrants:
            return False
        own = entrants.at(seat)
        for other in rivals_of(seat, state):
            rival, holder = entrants.at(other), seating.at(other)
            if not (own and rival) or (holder and holder.here) or 0 < own.gone < rival.gone:
                return False
        return True


def rivals_of(seat: int, state: Match) -> list[int]:
    """The other sides' seats that are still in the match."""
    team_of = state.rules.team_of
    others = (other for other in range(state.players) if team_of(other) != team_of(seat))
    return [other for other in others if other not in state.out]
