"""Passwords, recovery codes and tokens, and the forms in which they are kept."""

import hashlib
import secrets
import unicodedata
from contextlib import suppress
from functools import cache
from itertools import pairwise

from argon2 import PasswordHasher
from argon2.exceptions import InvalidHashError, VerificationError

from pipspeak.protocol.club import RECOVERY_DIGITS

# Above OWASP's least, and on one lane, so that a sign-in takes one core and no more.
HASHER = PasswordHasher(time_cost=3, memory_cost=32 * 1024, parallelism=1)
_GROUP = 4
_SHORT_PATTERN = 4
# A phone's Persian keyboard and a computer's give different letters for the same keys.
_SAME_KEYS = str.maketrans("يىك", "ییک")


class Hasher:
    """Slow on purpose, but other threads run meanwhile."""

    def __init__(self, argon2: PasswordHasher = HASHER) -> None:
        self._argon2 = argon2

    def hash(self, secret: str) -> str:
        return self._argon2.hash(_as_bytes(secret))

    def matches(self, kept: str, secret: str) -> bool:
        with suppress(VerificationError, InvalidHashError):
            return self._argon2.verify(kept, _as_bytes(secret))
        return False

    def is_outdated(self, kept: str) -> bool:
        return self._argon2.check_needs_rehash(kept)


def is_common(password: str) -> bool:
    """A listed one, a short pattern repeated, or a run of neighbours. The first call is slow."""
    text = _as_text(password).casefold().strip()
    pattern = text[: (text + text).find(text, 1)]
    steps = {ord(after) - ord(before) for before, after in pairwise(text)}
    is_listed = not _common_passwords().isdisjoint((text, text[::-1], pattern))
    return is_listed or len(pattern) <= _SHORT_PATTERN or steps in ({1}, {-1})


@cache
def _common_passwords() -> frozenset[str]:
    from zxcvbn.frequency_lists import FREQUENCY_LISTS

    return frozenset(FREQUENCY_LISTS["passwords"])


def _as_bytes(secret: str) -> bytes:
    return _as_text(secret).encode("utf-8", "surrogatepass")


def _as_text(secret: str) -> str:
    text = unicodedata.normalize("NFKC", secret).translate(_SAME_KEYS)
    plain = (str(unicodedata.decimal(char)) if char.isdecimal() else char for char in text)
    return "".join(plain)


def new_recovery_code() -> str:
    """Digits, since they can be said in any language, and none sounds like another."""
    return as_recovery_code(f"{secrets.randbelow(10**RECOVERY_DIGITS):0{RECOVERY_DIGITS}}")


def as_recovery_code(written: str) -> str:
    digits = "".join(str(unicodedata.decimal(char)) for char in written if char.isdecimal())
    return "-".join(digits[at : at + _GROUP] for at in range(0, len(digits), _GROUP))


def new_token() -> str:
    return secrets.token_hex(24)


def new_id() -> int:
    # Random, since a counter would go back with a restored backup and give an id out twice.
    # 53 bits is the most that every JSON reader keeps whole.
    return secrets.randbits(53)


def digest_of(text: str) -> str:
    return hashlib.sha256(text.encode("utf-8", "replace")).hexdigest()


def mark_of(password_hash: str) -> str:
    """Nobody outside can work it out, since the salt is random. It ends with the password."""
    return digest_of(f"mark {password_hash}")[:32]
