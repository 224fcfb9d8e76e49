"""The accounts that are on at this server, and the way to reach each."""

from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from pipspeak.club.accounts import Identity
from pipspeak.club.servers import Updates
from pipspeak.engine import PipspeakError
from pipspeak.net.club.port import Hear
from pipspeak.net.faults import log_fault
from pipspeak.protocol.club import Befriending, ClubNews, Invited, Withdrawn


class Attendee:
    def __init__(self, identity: Identity, hear: Hear) -> None:
        self.identity = identity
        self.told: deque[ClubNews] = deque(maxlen=256)
        self.invitations: set[Invited] = set()
        """Those that it was told of, and that still stand."""
        self.ended = False
        self.on_blocks: Callable[[frozenset[int]], None] = lambda _: None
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
        self._befriendings: set[tuple[int, ClubNews]] = set()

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
        standing = set(updates.news)
        for attendee in self._all():
            me = attendee.identity
            if ending := updates.ended.get(me.digest):
                attendee.tell(ending)
            for gone in [e for e in attendee.invitations if (me.id, e) not in standing]:
                attendee.invitations.remove(gone)
                attendee.tell(Withdrawn(*gone))
            blocks = updates.blocks.get(me.id, frozenset())
            if blocks != me.blocks and me.digest in self._published:
                attendee.identity = me._replace(blocks=blocks)
                attendee.on_blocks(blocks)
        for account, news in updates.news:
            if (account, news) in self._befriendings:
                # It is only for those who were on when it came. The rest find it in the menu.
                continue
            for attendee in self.of(account):
                if news not in attendee.told:
                    attendee.told.append(news)
                    attendee.tell(news)
                    if isinstance(news, Invited):
                        attendee.invitations.add(news)
        self._befriendings = {each for each in standing if isinstance(each[1], Befriending)}

    def _all(self) -> list[Attendee]:
        return [attendee for own in self._by_account.values() for attendee in own]
