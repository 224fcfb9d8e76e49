"""How one player likes to be told things. Screens share it, so a change holds at once."""

from dataclasses import dataclass, field

from pipspeak.controls.keymap import Keymap
from pipspeak.narration.message import Cue, Message
from pipspeak.narration.words import Words


@dataclass
class Preferences:
    words: Words
    keymap: Keymap = field(default_factory=Keymap)
    brief: bool = False

    def key(self, command: str) -> str:
        return self.keymap.key_for(self.words, command)

    def say_keys(self, message: str, *commands: str, cue: Cue | None = None) -> Message:
        """A message whose arguments are the keys of these commands."""
        return self.words.say(message, cue, **{name: self.key(name) for name in commands})
