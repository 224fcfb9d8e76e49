"""A server's club: what its answers do to the sign-in, and the matches that follow an account."""

import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from pipspeak.engine import PipspeakError
from pipspeak.home.base import HomeBase
from pipspeak.home.friends import Friends
from pipspeak.home.library import Library
from pipspeak.home.network import MovedToHttps
from pipspeak.protocol import club
from pipspeak.protocol.credential import Credential
from pipspeak.protocol.news import MatchRecord
from pipspeak.session.club.effects import Entered
from pipspeak.session.club.inbox import inbox_of

_MOST_PAGES = 300


class ClubAccount:
    def __init__(self, home: HomeBase, library: Library, friends: Friends) -> None:
        self._library, self._friends = library, friends
        self._home, self._network, self._sign_ins = home, home.network, home.sign_ins
        self.origin = home.network.own_origin or ""
        self._followed = Credential()
        self._is_leaving = False
        """This window has asked to end the sign-in, so the answer will tell of it."""
        self._stop_listening: Callable[[], object] | None = None

    @property
    def credential(self) -> Credential:
        return self._sign_ins.at(self.origin)

    async def last_server(self) -> str | None:
        known = self._network.own_origin or (await self._friends.answers()).server
        return known or self._sign_ins.latest_server()

    async def enter(self, server: str) -> Entered:
        origin = self._friends.origin_of(server)
        try:
            overview = await self._ask(origin, club.LookIn())
        except MovedToHttps as moved:
            return await self.enter(moved.origin)
        except PipspeakError as error:
            if error.reason not in club.ENDINGS:
                raise
            self._home.report(error)
            overview = await self._ask(origin, club.LookIn())
        self._friends.remember(server=origin)
        # Before the menu opens, so that a match from another device is in any list asked for next.
        has_more = await self.fetch_matches(origin, pages=1)
        self.follow(origin, fetches=has_more)
        return Entered(origin, self._network.is_private(origin), overview)

    async def ask(self, request: club.Request) -> Any:
        leaves = isinstance(request, club.SignOut | club.DeleteAccount)
        self._is_leaving |= leaves
        try:
            return await self._ask(self.origin, request)
        except PipspeakError as error:
            self._follow_refusal(error)
            raise
        finally:
            self._is_leaving &= not leaves
            self.follow()

    async def look_for_seats(self) -> None:
        """So that Continue has a match that was begun on another device."""
        if self._network.has_club and self.credential.token:
            with suppress(PipspeakError):
                await self._ask(self.origin, club.LookIn())

    async def link_to_own_seat(self, origin: str | None = None) -> str | None:
        """For a device that has never been at the account's table. A match in play comes first."""
        origin = origin or self._sign_ins.latest_server()
        if origin is None or not self._sign_ins.at(origin).token:
            return None
        self.origin = origin
        seats = (await self.ask(club.LookIn())).seats
        return f"{origin}/{seats[0].code}" if seats else None

    async def own_data(self) -> bytes | None:
        shown = self.credential
        try:
            return await self._network.save_own_data(self.origin, shown)
        except PipspeakError as error:
            self._sign_ins.change(self.origin, shown, shown.after(club.LookIn(), error))
            self._follow_refusal(error)
            raise

    async def save_own_data(self) -> str | None:
        data, name = await self.own_data(), time.strftime("my-data-%Y-%m-%d.json")
        return None if data is None else await self._home.store.save_file(name, data)

    def follow(
        self,
        origin: str = "",
        *,
        elsewhere: bool = False,
        ending: PipspeakError | None = None,
        fetches: bool = False,
    ) -> bool:
        """Keeps the account on. True if one has gone.

        `elsewhere` blames another window, and `ending` is the club's own word that it is over.
        """

        def hear(news: club.ClubNews | PipspeakError) -> None:
            if not isinstance(news, PipspeakError):
                inbox_of(session).receive(self.origin, news)
            elif (kept := self.credential).token == now.token and not self._is_leaving:
                self._sign_ins.change(self.origin, kept, kept._replace(token=""))
                self.follow(ending=news)
            elif not self._is_leaving:
                # Another window has changed the password, or has signed in or out.
                self.follow(elsewhere=True)

        moves, self.origin = origin not in ("", self.origin), origin or self.origin
        before, now, self._followed = self._followed, self.credential, self.credential
        if self._home.session is None:
            return False
        session, gone = self._home.session, False
        if before.token != now.token:
            self.pause()
            if _holder(before) != _holder(now):
                gone, name = bool(before.token) and not moves, now.name if now.token else ""
                inbox_of(session).change_account(
                    name, gone=gone, elsewhere=elsewhere, ending=ending
                )
        if not session.is_connected:
            # An answer may come after the page has gone, and must not put the account on again.
            return gone
        if now.token and (fetches or not self._stop_listening):
            session.request(self.fetch_matches(self.origin))
        if now.token and not self._stop_listening:
            self._stop_listening = self._network.listen(self.origin, now.token, hear)
        return gone

    def _follow_refusal(self, error: PipspeakError) -> None:
        if error.reason in club.ENDINGS and self.follow() and self._home.session:
            inbox_of(self._home.session).leave_account_soon()

    def pause(self) -> None:
        if self._stop_listening:
            self._stop_listening()
        self._stop_listening = None

    async def fetch_matches(self, origin: str, pages: int = _MOST_PAGES) -> bool:
        """True if there may be more. A failure waits for the next visit."""
        self._home.fetches += 1
        try:
            while pages and await self._fetch_page(origin):
                pages -= 1
        except PipspeakError as error:
            if error.reason in club.ENDINGS and not self._is_leaving:
                self.follow(ending=error)
        finally:
            self._home.fetches -= 1
        return not pages

    async def _fetch_page(self, origin: str) -> bool:
        """False once there is no more. It asks again for the last match, to check its number."""
        if not (asking := self._sign_ins.at(origin)).token:
            return False
        after = max(asking.fetched - 1, 0) if asking.fetched_name else 0
        matches: club.Matches = await self._ask(origin, club.ListMatches(after))
        played = matches.played
        if asking.fetched_name:
            if not played or played[0][:2] != (asking.fetched, asking.fetched_name):
                self._sign_ins.change(origin, asking, asking._replace(fetched=0, fetched_name=""))
                return True
            played = played[1:]
        reached = asking._replace(id=matches.id)
        if played:
            records = [MatchRecord(match.name, match.record) for match in played]
            await self._library.keep_matches(records, matches.id)
            reached = reached._replace(fetched=played[-1].number, fetched_name=played[-1].name)
        self._sign_ins.change(origin, asking, reached)
        return bool(played)

    async def _ask(self, origin: str, request: club.Request) -> Any:
        if isinstance(request, club.WITH_A_PASSWORD) and not self._network.is_private(origin):
            raise PipspeakError("not-private")
        shown = self._sign_ins.at(origin)
        if leaves := isinstance(request, club.SignOut) and not request.everywhere:
            # At once, whatever the server says, since the next to sit here may be anyone.
            self._sign_ins.change(origin, shown, shown._replace(token=""))
        try:
            answer = await self._network.ask(origin, request, shown)
        except PipspeakError as error:
            if leaves and error.reason in (*club.ENDINGS, "no-club", "bad-message"):
                return club.Done()
            if leaves:
                raise PipspeakError("signed-out-here") from error
            # These carry no token, so a ban that they meet may be another account's.
            if not isinstance(request, club.SignUp | club.SignIn | club.Recover):
                self._sign_ins.change(origin, shown, shown.after(request, error))
            raise
        self._sign_ins.change(origin, shown, shown.after(request, answer))
        if isinstance(answer, club.Overview) and answer.name and shown.id:
            self._friends.tables.note_seats(origin, shown, answer.seats)
        return answer._replace(token="", mark="") if isinstance(answer, club.SignedIn) else answer


def _holder(credential: Credential) -> tuple[str, str] | None:
    return (credential.id, credential.name) if credential.token else None
