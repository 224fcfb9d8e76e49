"""The key list and learn mode, both read from the commands' declarations."""

from functools import partial

from pipspeak.controls.commands import COMMANDS, EVERYWHERE, FOR_FRIENDS, Command
from pipspeak.session.screens.menu import GameMenu, Row
from pipspeak.session.session import Screen, Session
from pipspeak.session.sheet import Sheet


def key_rows(session: Session, *, online: bool, daily: bool) -> list[Row]:
    def label(name: str) -> str:
        preferences, words = session.preferences, session.preferences.words
        mirrored = preferences.buttons and words.locale.text_direction == "rtl"
        return preferences.keymap.describe(words, name, mirrored=mirrored)

    idle = frozenset() if online else FOR_FRIENDS if daily else FOR_FRIENDS | {"copy"}
    names = [binding.name for binding in COMMANDS if binding.name not in idle]
    return [Row(name, partial(label, name)) for name in names]


class KeyList(GameMenu):
    closing = "key-list-closed"
    title = "page-keys"

    def open(self) -> None:
        self.session.prompt("key-list", "next", "leave")
        super().open()


class LearnMode(Screen):
    claims = EVERYWHERE
    closing = "learn-off"
    overlay = True

    def open(self) -> None:
        self.session.prompt("learn-on", "learn")

    def sheet(self) -> Sheet:
        back = partial(self.session.back_out_of, self)
        return Sheet(self.words.phrase("page-learn"), back=back)

    def handle(self, command: Command) -> bool:
        name = {"tile": "play", "choose": "table"}.get(command.name, command.name)
        is_idle = name in FOR_FRIENDS and not self.session.reaches_friends
        if name == "learn" or (command.by_key and command.argument == "escape"):
            self.session.back_out_of(self)
        elif self.words.has(f"job-{name}") and not is_idle:
            message, job = "learn-leave" if name == "leave" else "learn-job", f"job-{name}"
            self.session.tell(
                self.preferences.say_keys(message, "learn", job=self.words.phrase(job))
            )
        else:
            self.session.say("unused-key")
        return True
