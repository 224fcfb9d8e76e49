"""Commands and links, which must be typed exactly. A voice skips their dashes and colons."""

import re
from collections.abc import Callable

from pipspeak.narration.message import Message

_LINK = r"""\bhttps?://[^\s،؛؟]*[^\s.,;:!?)"'،؛؟]"""
_FLAG = r"(?<![\w-])--[a-z]+(?:-[a-z]+)*"
_TO_SPELL = re.compile(f"{_LINK}|{_FLAG}")
_TO_TYPE = re.compile(rf"{_LINK}|\bpipspeak [a-z]")
_MARKS = {"-": "dash", ":": "colon", "/": "slash", ".": "dot"}
_MARK = re.compile(f"[{''.join(_MARKS)}]")


def spell_marks(message: Message, phrase: Callable[[str], str]) -> Message:
    """`phrase` gives the catalogue's word for "mark-dash" and the like."""

    def spell(found: re.Match[str]) -> str:
        spelt = _MARK.sub(lambda mark: f" {phrase('mark-' + _MARKS[mark[0]])} ", found[0])
        return " ".join(spelt.split())

    return message._replace(speech=_TO_SPELL.sub(spell, message.speech))


def holds_something_to_type(text: str) -> bool:
    return _TO_TYPE.search(text) is not None
