"""Finds the table that a player means, in what they typed, pasted or copied."""

import re
from contextlib import suppress

from pipspeak.cli.launch import Launch
from pipspeak.cli.online.remembered import recall, tokens_of
from pipspeak.engine import PipspeakError
from pipspeak.plain import as_typed
from pipspeak.protocol.codes import Link, read_code, read_link

_LINK = re.compile(r"https?://(?:(?!https?://)[^\s/])+/[\d-]+")
# Fifteen bare digits on a clipboard may be a card's number.
_CODE = re.compile(r"\d{3}(-\d{3}){4}")
_MOST_READ = 10_000


def link_for(launch: Launch, written: str) -> Link:
    if (code := read_code(written)) is not None:
        known = (kept.ticket.link.origin for kept in tokens_of(launch).latest_first(code))
        if (origin := next(known, None)) is None:
            answers = recall(launch)
            if (origin := answers.codes_go_to) is None:
                raise answers.damage or PipspeakError("code-needs-server")
        return Link(origin, code)
    if re.fullmatch(r"[\d\s-]+", as_typed(written)):
        raise PipspeakError("bad-code")
    return _last_link(written) or read_link(written)


def copied_invitation() -> str:
    import pyperclip

    try:
        copied = as_typed(pyperclip.paste()[:_MOST_READ])
    except (pyperclip.PyperclipException, OSError):
        raise PipspeakError("no-clipboard") from None
    except UnicodeError:
        copied = ""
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
