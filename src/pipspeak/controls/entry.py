"""A line of typed text. Here a key is its own letter, whatever the layout."""

from pipspeak.controls.keymap import key_name
from pipspeak.controls.preferences import Preferences
from pipspeak.controls.reply import Reply, Request, ask, tell
from pipspeak.narration.message import Cue, Message


class TextEntry:
    def __init__(self, preferences: Preferences, longest: int) -> None:
        self._preferences = preferences
        self._longest = longest
        self.text = ""

    def press(self, key: str) -> Reply:
        """Enter gives CHOOSE and Escape gives LEAVE, whatever the keymap says."""
        words = self._preferences.words
        if key in ("enter", "escape"):
            return ask(Request.CHOOSE if key == "enter" else Request.LEAVE)
        if key == "backspace" and self.text:
            removed, self.text = self.text[-1], self.text[:-1]
            return tell(words.say("entry-deleted", character=self._name(removed)))
        character = " " if key == "space" else key
        if len(character) != 1 or not (character.isprintable() or character == "\u200c"):
            return tell(self._read_back())
        if len(self.text) >= self._longest:
            return tell(words.say("entry-full", Cue.REFUSED))
        self.text += character
        # The word so far; a screen reader would drop a line of one or two characters.
        word = self.text.rpartition(" ")[2] if character.isalnum() else self._name(character)
        return tell(words.message(word) if len(word) >= 3 else words.say("entry-typed", text=word))

    def _name(self, character: str) -> str:
        key = "space" if character in " \u200c" else character
        return key_name(self._preferences.words, key)

    def _read_back(self) -> Message:
        words = self._preferences.words
        return words.say("entry-so-far", text=self.text.strip() or words.phrase("entry-empty"))
