"""Commands and links, which must be typed exactly. A voice skips their dashes and colons."""

import re
from collections.abc import Callable

from pipspeak.narration.message import Message

_LINK = r"""\bhttps?://[^\s،؛؟]*[^\s.,;:!?)"'،؛؟]"""
_FLAG = r"(?<![\w-])--[a-z]+(?:-[a-z]+)*"
# Patterns are compiled on first use, to keep them out of the launch.
_TO_SPELL = f"{_LINK}|{_FLAG}"
_TO_TYPE = rf"{_LINK}|\bpipspeak [a-z]"
_MARKS = {"-": "dash", ":": "colon", "/": "slash", ".": "dot"}
_MARK = f"[{''.join(_MARKS)}]"


def spell_marks(message: Message, phrase: Callable[[str], str]) -> Message:
    """`phrase` gives the catalogue's word for "mark-dash" and the like."""

    def spell(found: re.Match[str]) -> str:
        spelt = re.sub(_MARK, lambda mark: f" {phrase('mark-' + _MARKS[mark[0]])} ", found[0])
        return " ".join(spelt.split())

    if "--" not in message.speech and "://" not in message.speech:
        return message
    return message._replace(speech=re.sub(_TO_SPELL, spell, message.speech))


def holds_something_to_type(text: str) -> bool:
    return re.search(_TO_TYPE, text) is not None
