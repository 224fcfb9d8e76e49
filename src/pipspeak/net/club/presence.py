"""The accounts that are on at this server, and the way to reach each."""

from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager

from pipspeak.club.accounts import Identity
from pipspeak.club.servers import Updates
from pipspeak.engine import PipspeakError
from pipspeak.net.club.port import Hear
from pipspeak.net.faults import log_fault
from pipspeak.protocol.club import ClubNews


class Attendee:
    def __init__(self, identity: Identity, hear: Hear) -> None:
        self.identity = identity
        self.told: deque[ClubNews] = deque(maxlen=256)
        self.ended = False
        self._hear = hear

    def tell(self, news: ClubNews | PipspeakError) -> None:
        try:
            if not self.ended:
                self.ended = isinstance(news, PipspeakError)
                self._hear(news)
        except Exception as error:
            log_fault(error)


class Presence:
    def __init__(self, most_an_account: int) -> None:
        self._most = most_an_account
        self._by_account: dict[int, list[Attendee]] = {}
        self._published: dict[str, int] = {}

    @contextmanager
    def attend(
        self, identity: Identity, hear: Hear, *, at_table: bool = False
    ) -> Iterator[Attendee]:
        """Counts a connection as on. The limit on devices does not refuse one `at_table`."""
        attendee, own = Attendee(identity, hear), self._by_account.setdefault(identity.id, [])
        if len(own) >= self._most and not at_table:
            raise PipspeakError("too-many-devices", most=self._most)
        own.append(attendee)
        try:
            yield attendee
        finally:
            own.remove(attendee)
            if not own:
                del self._by_account[identity.id]

    def of(self, account: int) -> list[Attendee]:
        return list(self._by_account.get(account, ()))

    def take_changes(self, *, afresh: bool) -> dict[str, int | None]:
        before = {} if afresh else self._published
        self._published = now = {each.identity.digest: each.identity.id for each in self._all()}
        return {digest: now.get(digest) for digest in before.keys() ^ now.keys()}

    def hear(self, updates: Updates) -> None:
        for attendee in self._all():
            me = attendee.identity
            if reason := updates.ended.get(me.digest):
                attendee.tell(PipspeakError(reason))
            blocks = updates.blocks.get(me.id, frozenset())
            if blocks != me.blocks and me.digest in self._published:
                attendee.identity = me._replace(blocks=blocks)
        for account, news in updates.news:
            for attendee in self.of(account):
                if news not in attendee.told:
                    attendee.told.append(news)
                    attendee.tell(news)

    def _all(self) -> list[Attendee]:
        return [attendee for own in self._by_account.values() for attendee in own]
