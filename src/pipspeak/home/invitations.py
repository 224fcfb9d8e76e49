"""Finds the table that a player means, in what they typed, pasted or copied."""

import re
from contextlib import suppress

from pipspeak.engine import PipspeakError
from pipspeak.plain import as_typed
from pipspeak.protocol.codes import Link, read_link

_LINK = re.compile(r"https?://(?:(?!https?://)[^\s/])+/[\d-]+")
# Fifteen bare digits on a clipboard may be a card's number.
_CODE = re.compile(r"\d{3}(-\d{3}){4}")
_MOST_READ = 10_000


def link_in(written: str) -> Link:
    if re.fullmatch(r"[\d\s-]+", as_typed(written)):
        raise PipspeakError("bad-code")
    return _last_link(written) or read_link(written)


def invitation_in(clipboard: str) -> str:
    copied = as_typed(clipboard[:_MOST_READ])
    if link := _last_link(copied):
        return str(link)
    with suppress(PipspeakError):
        return copied if _CODE.fullmatch(copied) else str(read_link(copied))
    raise PipspeakError("no-invitation-copied")


def _last_link(text: str) -> Link | None:
    """A friend's whole message may be pasted, or a new link after a wrong one."""
    for found in reversed(_LINK.findall(as_typed(text))):
        with suppress(PipspeakError):
            return read_link(found)
    return None
