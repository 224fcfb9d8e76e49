"""Every request that carries a password or a recovery code."""

import asyncio
import hmac
import os
from functools import cache, partial

from pipspeak.club import accounts
from pipspeak.club.accounts import Account, Identity
from pipspeak.club.secrets import Hasher, as_recovery_code, is_common, mark_of, new_recovery_code
from pipspeak.engine import PipspeakError
from pipspeak.narration.words import languages, words_for
from pipspeak.net.club.async_database import AsyncDatabase, now
from pipspeak.net.club.guards import Guards, spend
from pipspeak.net.club.lanes import Lane
from pipspeak.net.club.limits import ClubLimits
from pipspeak.net.club.port import Asker
from pipspeak.net.server.limits import Allowances
from pipspeak.plain import name_key
from pipspeak.protocol import club
from pipspeak.protocol.club import Done, SignedIn, check_password, checked_name


class Signing:
    def __init__(self, database: AsyncDatabase, hasher: Hasher, limits: ClubLimits) -> None:
        self._database = database
        self._hasher = hasher
        self._guards = Guards(limits)
        self._sign_ins = Allowances(limits.sign_ins)
        threads = min(max((os.cpu_count() or 1) - 1, 1), 3)
        self._lane = Lane(threads, limits.hashes_waiting, lowly=True)

    def close(self) -> None:
        self._lane.close()

    async def sign_up(self, request: club.SignUp, asker: Asker) -> SignedIn:
        name = checked_name(request.name)
        if is_reserved(name):
            raise PipspeakError("name-taken")
        await _check_new_password(request.password, name)
        await self._database.read(accounts.check_vacancy, name)
        self._guards.allow_sign_up(asker)
        code = new_recovery_code()
        password, recovery = await self._hashes(asker, request.password, code)
        signed = await self._database.write(accounts.create, name, password, recovery, now())
        return signed._replace(recovery=code)

    async def sign_in(self, request: club.SignIn, asker: Asker) -> SignedIn:
        account, rehashed = await self._prove(asker, request.name, request.password), None
        if self._hasher.is_outdated(account.password):
            (rehashed,) = await self._hashes(asker, request.password)
        return await self._database.write(accounts.sign_in, account, now(), rehashed)

    async def recover(self, request: club.Recover, asker: Asker) -> SignedIn:
        await _check_new_password(request.password, request.name)
        used, code = as_recovery_code(request.code), new_recovery_code()
        account = await self._prove(asker, request.name, used, "recovery")
        password, recovery = await self._hashes(asker, request.password, code)
        change = partial(accounts.change_secrets, password=password, recovery=recovery)
        return (await self._database.write(change, account, now()))._replace(recovery=code)

    async def change(self, request: club.ChangePassword, asker: Asker, me: Identity) -> SignedIn:
        await _check_new_password(request.password, me.name)
        account = await self._prove(asker, me.name, request.old)
        (password,) = await self._hashes(asker, request.password)
        change = accounts.change_password
        return await self._database.write(change, account, password, me.digest, now())

    async def renew(self, request: club.RenewRecovery, asker: Asker, me: Identity) -> SignedIn:
        account, code = await self._prove(asker, me.name, request.password), new_recovery_code()
        (recovery,) = await self._hashes(asker, code)
        await self._database.write(accounts.renew_recovery, account, recovery)
        return SignedIn(account.name, "", "", code)

    async def delete(self, request: club.DeleteAccount, asker: Asker, me: Identity) -> Done:
        account = await self._prove(asker, me.name, request.password)
        await self._database.write(accounts.remove, account)
        return Done()

    async def _hashes(self, asker: Asker, *secrets: str) -> list[str]:
        async with self._guards.turn(asker.address):
            return await self._lane.run(lambda: [*map(self._hasher.hash, secrets)])

    async def _prove(self, asker: Asker, name: str, secret: str, kind: str = "password") -> Account:
        """Names are no secret, since the ratings and the tables tell them."""
        if (account := await self._database.read(accounts.find, name)) is None:
            raise PipspeakError("no-account")
        mark = asker.credential.mark.encode("utf-8", "replace")
        known = bool(account.password) and hmac.compare_digest(
            mark, mark_of(account.password).encode()
        )
        async with self._guards.guess(asker, f"{kind} {account.id}", known=known):
            kept = account.password if kind == "password" else account.recovery
            if not await self._lane.run(partial(self._hasher.matches, kept, secret)):
                raise PipspeakError("wrong-password" if kind == "password" else "wrong-recovery")
        if account.banned:
            raise PipspeakError("banned")
        spend(self._sign_ins, account.id, "too-many-requests")
        return account


async def _check_new_password(password: str, name: str) -> None:
    check_password(password, name)
    if await asyncio.to_thread(is_common, password):
        raise PipspeakError("password-common")


def is_reserved(name: str) -> bool:
    """The game's own words for a person, and any name whose first word is the one for a guest."""
    whole, first_words = _reserved()
    starts = (name[:at] for at in range(1, len(name) + 1) if _ends_a_word(name, at))
    return name_key(name) in whole or not first_words.isdisjoint(map(name_key, starts))


def _ends_a_word(name: str, at: int) -> bool:
    """A screen reader also parts words at a capital, as in GuestSam."""
    following = name[at : at + 1]
    return not following.isalpha() or (name[at - 1].islower() and following.isupper())


@cache
def _reserved() -> tuple[frozenset[str], frozenset[str]]:
    def keys(*messages: str) -> frozenset[str]:
        said = (words_for(lang).text(each) for lang in languages() for each in messages)
        return frozenset(map(name_key, said))

    return keys("default-name", "you") | {""}, keys("club-guest")
