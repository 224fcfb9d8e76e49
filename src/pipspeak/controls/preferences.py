"""How one player likes to be told things. Screens share it, so a change holds at once."""

from collections.abc import Callable, Mapping
from typing import Any

from pipspeak.controls.keymap import Keymap
from pipspeak.controls.settings import DEFAULTS
from pipspeak.narration.duration import USUAL_LISTENING
from pipspeak.narration.message import Cue, Message
from pipspeak.narration.words import Words, words_for
from pipspeak.protocol.setup import USUAL_PACE


class Preferences:
    def __init__(
        self,
        values: Mapping[str, Any] | None = None,
        *,
        house_rules: Mapping[str, Any] | None = None,
        keymap: Keymap | None = None,
        catalogue: Callable[[str], Words] = words_for,
        buttons: bool = False,
    ) -> None:
        self.values = DEFAULTS | dict(values or {})
        self.known = set(values or ())
        """The settings that the player has set, or been told of."""
        self.house_rules = dict(house_rules or {})
        self.keymap = keymap or Keymap()
        self.buttons = buttons
        """The player has a page, and is told its buttons' names in place of keys."""
        self.account_name = ""
        """While signed in. It is never kept as a setting, which the next player would get."""
        self._catalogue = catalogue

    def __getitem__(self, setting: str) -> Any:
        return self.values[setting]

    @property
    def words(self) -> Words:
        return self._catalogue(self["lang"])

    @property
    def brief(self) -> bool:
        return bool(self["verbosity"] == "brief")

    @property
    def pace(self) -> float:
        """Seconds before a bot moves. Unless the player has set it, it shrinks for a fast ear."""
        if (chosen := self["pace"]) is not None:
            return float(chosen)
        return round(USUAL_PACE * min(1, USUAL_LISTENING / self["listening"]), 2)

    @property
    def player_name(self) -> str:
        return self["name"] or self.words.text("default-name")

    def key(self, command: str) -> str:
        return self.keymap.key_for(self.words, command)

    def prompt(self, message: str, /, *commands: str, **facts: object) -> str:
        """A phrase that names these commands' keys. A page gets its "-page" form, if it has one."""
        if self.buttons and self.words.has(f"{message}-page"):
            message += "-page"
        return self.words.phrase(message, **{name: self.key(name) for name in commands} | facts)

    def say_keys(
        self, message: str, /, *commands: str, cue: Cue | None = None, **facts: object
    ) -> Message:
        return self.words.message(self.prompt(message, *commands, **facts), cue)
