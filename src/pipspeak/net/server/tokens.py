"""The secret tokens that bring people back to their seats. A server keeps only their digests."""

import hashlib
import secrets

from pipspeak.table.seating import Member, Seating


def issue_token(member: Member) -> str:
    token = secrets.token_hex(16)
    member.digest = digest_of(token)
    return token


def holder_of(seating: Seating, token: str | None) -> Member | None:
    digest = None if token is None else digest_of(token)
    return next((member for member in seating.members if member.digest == digest), None)


def is_barred(seating: Seating, token: str | None) -> bool:
    return token is not None and digest_of(token) in seating.barred


def digest_of(token: str) -> str:
    return hashlib.sha256(token.encode("utf-8", "replace")).hexdigest()
