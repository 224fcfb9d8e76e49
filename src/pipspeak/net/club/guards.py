"""Slows guessing, in ways that one person cannot turn against others.

Nothing is ever locked by name alone, which a stranger could do, or by address alone, which one
pupil could do to a school.
"""

import asyncio
import time
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from pipspeak.engine import PipspeakError
from pipspeak.net.club.limits import ClubLimits
from pipspeak.net.club.port import Asker
from pipspeak.net.server.limits import Allowances


def spend(allowances: Allowances, key: object, refusal: str) -> None:
    if not allowances.of(str(key)).take(time.monotonic()):
        raise PipspeakError(refusal)


class Guards:
    def __init__(self, limits: ClubLimits) -> None:
        self._limits = limits
        self._guesses = Allowances(limits.guesses)
        self._at_a_name = Allowances(limits.guesses_at_a_name)
        self._of_an_address = Allowances(limits.guesses_of_an_address)
        self._sign_ups_of_a_device = Allowances(limits.sign_ups_of_a_device)
        self._sign_ups_of_an_address = Allowances(limits.sign_ups_of_an_address)
        self._queues: dict[str, asyncio.Lock] = {}
        self._queued: Counter[str] = Counter()

    @asynccontextmanager
    async def guess(self, asker: Asker, target: str, *, known: bool) -> AsyncIterator[None]:
        """Leaving it by a refusal makes the guess a wrong one. A `known` device has its own."""
        name, address = self._at_a_name.of(target), self._of_an_address.of(asker.address)
        own = self._guesses.of(f"{known} {asker.address} {target}")
        # Taken first, or guesses sent together would all pass.
        if not own.take(time.monotonic()):
            raise PipspeakError("too-many-passwords")
        try:
            async with self.turn(f"known {target}" if known else asker.address):
                if not known and address.is_spent(time.monotonic()):
                    await asyncio.sleep(self._limits.slowed_seconds)
                yield
        except PipspeakError as error:
            now = time.monotonic()
            if not error.reason.startswith("wrong-"):
                own.give_back()
            elif not known and not all([name.take(now), address.take(now)]):
                while own.take(now):
                    pass
            raise
        own.give_back()

    @asynccontextmanager
    async def turn(self, queue: str) -> AsyncIterator[None]:
        """One hash at a time for each address, so that a flood from one delays no other."""
        if self._queued[queue] >= self._limits.queue_of_an_address:
            raise PipspeakError("club-busy")
        self._queued[queue] += 1
        try:
            async with self._queues.setdefault(queue, asyncio.Lock()):
                yield
        finally:
            self._queued[queue] -= 1
            if not self._queued[queue]:
                del self._queued[queue], self._queues[queue]

    def allow_sign_up(self, asker: Asker) -> None:
        """A device runs out long before its address, and then spends no more of the address's."""
        device = f"{asker.address} {asker.credential.device}"
        spend(self._sign_ups_of_a_device, device, "too-many-sign-ups")
        if not asker.local:
            spend(self._sign_ups_of_an_address, asker.address, "too-many-sign-ups")
