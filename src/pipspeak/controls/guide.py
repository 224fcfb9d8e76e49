"""The key list and learn mode, both read from the commands' declarations."""

from pipspeak.controls.commands import COMMANDS
from pipspeak.controls.menu import BROWSING, Item, Menu
from pipspeak.controls.preferences import Preferences
from pipspeak.controls.reply import EVERYWHERE, Reply, tell


def key_list(preferences: Preferences, *, online: bool = False) -> list[Item]:
    return [
        Item(preferences.keymap.describe(preferences.words, command.name))
        for command in COMMANDS
        if online or not command.online
    ]


class Guide:
    """While the list or learn mode is open, it sees each key before the game does."""

    def __init__(self, preferences: Preferences, *, online: bool = False) -> None:
        self._preferences = preferences
        self._online = online
        self._list: Menu | None = None
        self._learning = False

    def press(self, key: str) -> Reply | None:
        """None if the key is the game's."""
        preferences, words = self._preferences, self._preferences.words
        command = preferences.keymap.command(key)
        if self._learning:
            return self._learn(key, command)
        if self._list and command in BROWSING:
            return self._list.press(key)
        if command in EVERYWHERE:
            return None
        was_open, self._list = self._list, None
        if command == "help":
            self._list = Menu(preferences, lambda: key_list(preferences, online=self._online))
            return tell(preferences.say_keys("key-list", "next", "leave"), self._list.current())
        if command == "learn":
            self._learning = True
            return tell(words.say("learn-on", key=preferences.key("learn")))
        # Any other key closes the list and acts, but a move is never made from inside it.
        if was_open and command in ("leave", "play", "draw"):
            return tell(words.say("back-to-game"))
        return None

    def _learn(self, key: str, command: str | None) -> Reply:
        words = self._preferences.words
        if command == "learn" or key == "escape":
            self._learning = False
            return tell(words.say("learn-off"))
        if command is None:
            return tell(words.say("unused-key"))
        job = words.phrase(f"job-{command}")
        if command == "leave":
            return tell(words.say("learn-leave", job=job, key=self._preferences.key("learn")))
        return tell(words.say("learn-job", job=job))
