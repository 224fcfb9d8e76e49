"""Invitation codes and links.

A code is fifteen digits, since digits can be said in any language and typed on any keyboard,
and none looks or sounds like another. The first two may name a server, which leaves 43 random bits.
"""

import secrets
import unicodedata
from contextlib import suppress
from ipaddress import ip_address
from typing import NamedTuple
from urllib.parse import unquote, urlsplit

from pipspeak.engine import PipspeakError
from pipspeak.plain import as_typed

DIGITS = 15
USUAL_PORT = 7466
NEW = "new"
"""Stands in place of a code, to open a table."""
_GROUP = 3


def new_code(prefix: int | None = None) -> str:
    start = "" if prefix is None else str(prefix)
    return _grouped(
        start + "".join(secrets.choice("0123456789") for _ in range(DIGITS - len(start)))
    )


def read_code(written: str) -> str | None:
    """Digits of any script, with any spaces and punctuation between them."""
    digits = "".join(
        char for char in as_typed(written) if unicodedata.category(char)[0] not in "PZ"
    )
    return _grouped(digits) if len(digits) == DIGITS and digits.isdecimal() else None


def _grouped(digits: str) -> str:
    return "-".join(digits[at : at + _GROUP] for at in range(0, DIGITS, _GROUP))


class Link(NamedTuple):
    origin: str
    """Such as "http://127.0.0.1:7466"."""
    code: str

    def __str__(self) -> str:
        return f"{self.origin}/{self.code}"


def read_link(written: str) -> Link:
    origin, path = _split(written)
    if origin is None or (code := read_code(path)) is None:
        raise PipspeakError("bad-link", value=written)
    return Link(origin, code)


def read_origin(written: str, called: str) -> str:
    origin, path = _split(written)
    if origin is None or path.strip("/"):
        raise PipspeakError("bad-address", name=called, value=written)
    return origin


def is_private(origin: str) -> bool:
    """Whether a password that is sent there stays between the two ends."""
    with suppress(ValueError):
        parts = urlsplit(origin)
        return parts.scheme == "https" or is_loopback(parts.hostname or "")
    return False


def is_loopback(host: str) -> bool:
    with suppress(ValueError):
        return host == "localhost" or ip_address(host).is_loopback
    return False


def origin_of(host: str, port: int, *, tls: bool) -> str:
    return f"http{'s' if tls else ''}://{f'[{host}]' if ':' in host else host}:{port}"


def _split(written: str) -> tuple[str | None, str]:
    # A link is pasted from a chat, with quotes round it, or is typed from dictation.
    text = as_typed(written).strip("<>\"'«»")
    try:
        parts = urlsplit(text if "://" in text else f"http://{text}")
        host, _ = parts.hostname, parts.port
    except ValueError:
        return None, ""
    plain = parts.netloc.isprintable() and not {"@", " ", "\\"} & set(parts.netloc)
    if parts.scheme not in ("http", "https") or not host or not plain:
        return None, ""
    return f"{parts.scheme}://{parts.netloc}", unquote(parts.path)
