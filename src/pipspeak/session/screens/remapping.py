"""The menu that gives a command another key."""

from collections.abc import Mapping
from functools import partial

from pipspeak.controls.keymap import (
    DEFAULT_KEYS,
    REMAPPABLE,
    Keymap,
    Keys,
    check_changes,
    read_keys,
)
from pipspeak.engine import PipspeakError
from pipspeak.narration.message import Cue, Message
from pipspeak.session.screens.menu import Menu, Row, named_row
from pipspeak.session.session import Screen, Session


def keys_menu(session: Session) -> Menu:
    preferences = session.preferences

    def label(command: str) -> str:
        words = preferences.words
        keys = preferences.keymap.keys_for(words, command)
        return words.phrase("field-value", name=words.phrase(f"job-{command}"), value=keys)

    def ask(command: str) -> None:
        session.push(_KeyQuestion(session, command))

    def reset() -> None:
        _remap(session, {}, dict.fromkeys(preferences.keymap.changes))
        session.say("keys-were-reset")

    rows = [Row(name, partial(label, name), partial(ask, name)) for name in REMAPPABLE]
    return Menu(session, [*rows, named_row(session, "keys-reset", reset)])


class _KeyQuestion(Screen):
    closing = "cancelled"

    def __init__(self, session: Session, command: str) -> None:
        super().__init__(session)
        self._command = command

    def state(self) -> list[Message]:
        return [self.words.say("keys-press")]

    def type(self, key: str) -> bool:
        if key == "escape":
            self.session.back_out_of(self)
        else:
            self.session.close(self, partial(self._bind, key))
        return True

    def _bind(self, key: str) -> None:
        session, command = self.session, self._command
        try:
            keys = read_keys(command, key)
        except PipspeakError:
            session.say("keys-unusable", Cue.REFUSED)
            return
        # Pressing one of the usual keys brings them all back.
        usual = keys[0] in DEFAULT_KEYS[command]
        changes = self.preferences.keymap.changes
        others = {name: old for name, old in changes.items() if name != command}
        wanted = others if usual else others | {command: keys}
        if refusals := check_changes(self.words, wanted)[1]:
            session.refuse(refusals[0])
        else:
            _remap(session, wanted, {command: None if usual else keys[0]})


def _remap(session: Session, changes: dict[str, Keys], written: Mapping[str, object]) -> None:
    session.preferences.keymap = Keymap(changes)
    session.adjuster.save(written, "keys")
