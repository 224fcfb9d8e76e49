"""The menu that gives a command another key."""

from collections.abc import Callable
from functools import partial

from pipspeak.controls.commands import FOR_FRIENDS
from pipspeak.controls.keymap import REMAPPABLE, Keymap, Keys, check_changes, key_name, read_keys
from pipspeak.controls.layouts import position_of
from pipspeak.engine import PipspeakError
from pipspeak.narration.message import Cue, Message, Telling
from pipspeak.session.screens.menu import Menu, Row, named_row
from pipspeak.session.session import Screen, Session
from pipspeak.session.sheet import Sheet


def keys_menu(session: Session) -> Menu:
    preferences = session.preferences

    def label(command: str) -> str:
        words = preferences.words
        keys = preferences.keymap.keys_for(words, command)
        return words.phrase("field-value", name=words.phrase(f"job-{command}"), value=keys)

    def ask(command: str) -> None:
        session.push(_KeyQuestion(session, command))

    def reset() -> None:
        _remap(session, {})
        session.say("keys-were-reset")

    def ask_to_reset() -> None:
        def question() -> list[Message]:
            return [preferences.words.say("keys-reset-ask")]

        session.push(_Confirming(session, question, "keys-reset-yes", reset))

    names = [name for name in REMAPPABLE if session.reaches_friends or name not in FOR_FRIENDS]
    rows = [Row(name, partial(label, name), partial(ask, name)) for name in names]
    return Menu(session, [*rows, named_row(session, "keys-reset", ask_to_reset)])


class _KeyQuestion(Screen):
    closing = "cancelled"

    def __init__(self, session: Session, command: str) -> None:
        super().__init__(session)
        self._command = command

    def state(self) -> list[Message]:
        return [self.words.say("keys-press")]

    def type(self, key: str) -> bool:
        session, repeats = self.session, self.session.intent.repeats
        if key == "escape":
            session.back_out_of(self)
        elif repeats.bounces:
            # The key that asked the question is no answer to it.
            session.answer_bounce(self.state()[0])
        else:
            session.close(self, partial(self._bind, key))
        return True

    def _bind(self, pressed: str) -> None:
        session, command, keymap = self.session, self._command, self.preferences.keymap
        position = position_of(pressed, self.preferences["lang"])
        # A letter that the settings name as it is typed stands for its position.
        key = keymap.bound_as(position) or position
        try:
            read_keys(command, key)
        except PipspeakError:
            session.say("keys-unusable", Cue.REFUSED)
            return
        wanted, owner = keymap.giving(command, key), keymap.command(key)
        if refusals := check_changes(self.words, wanted)[1]:
            session.refuse(refusals[0])
        elif owner in (None, command):
            _remap(session, wanted)
        else:
            self._offer_swap(key, str(owner), wanted)

    def _offer_swap(self, key: str, owner: str, wanted: dict[str, Keys]) -> None:
        def question() -> list[Message]:
            words = self.words
            job, instead = words.phrase(f"job-{owner}"), Keymap(wanted).keys_for(words, owner)
            return [words.say("keys-swap-ask", key=key_name(words, key), job=job, instead=instead)]

        def swap() -> None:
            _remap(self.session, wanted)
            self.session.say("keys-swapped")

        self.session.push(_Confirming(self.session, question, "keys-swap-yes", swap))


class _Confirming(Menu):
    """It opens on "no", so no number of presses of one key can change the keys."""

    closing = "keys-kept"

    def __init__(
        self, session: Session, question: Telling, yes: str, act: Callable[[], None]
    ) -> None:
        rows = [
            named_row(session, "keys-keep", partial(session.back_out_of, self)),
            named_row(session, yes, partial(session.close, self, act)),
        ]
        super().__init__(session, rows)
        self._question = question

    def open(self) -> None:
        self.session.recount(self._question)
        super().open()

    def sheet(self) -> Sheet:
        return super().sheet()._replace(title=self._question()[0].text)


def _remap(session: Session, changes: dict[str, Keys]) -> None:
    """Only what differs is saved, so that another window's changes stand."""
    old, session.preferences.keymap = session.preferences.keymap.changes, Keymap(changes)
    differing = [name for name in old | changes if old.get(name) != changes.get(name)]
    session.adjuster.save({name: _written(changes.get(name)) for name in differing}, "keys")


def _written(keys: Keys | None) -> str | list[str] | None:
    if keys is None:
        return None
    return keys[0] if len(keys) == 1 else list(keys)
