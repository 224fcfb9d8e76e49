"""A name and secrets: asked one at a time in a terminal, and all at once on a page."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple

from pipspeak.controls.line_editing import LineEditor, SecretEditor
from pipspeak.engine import PipspeakError
from pipspeak.narration.message import Cue
from pipspeak.protocol.club import (
    NAME_LENGTHS,
    PASSWORD_LENGTHS,
    RECOVERY_DIGITS,
    check_password,
    checked_name,
)
from pipspeak.session.screens.entry import Entry
from pipspeak.session.session import Session
from pipspeak.session.sheet import Control, Input, Kind, Sheet
from pipspeak.session.tasks import Effect, Result

# Longer than any that is allowed, so that too long a one is refused and not quietly cut.
_LONGEST = 2 * PASSWORD_LENGTHS[-1]


class Blank(NamedTuple):
    """Its label is the message "club-ID", and its question "club-type-ID"."""

    id: str
    kind: Kind


NAME = Blank("name", Kind.USERNAME)
PASSWORD = Blank("password", Kind.PASSWORD)
NEW_PASSWORD = Blank("new-password", Kind.NEW_PASSWORD)
CODE = Blank("code", Kind.NUMBER)
_AGAIN = Blank("again", Kind.NEW_PASSWORD)
_AT_FAULT = {
    **dict.fromkeys(("account-name", "name-taken", "no-account"), NAME),
    **dict.fromkeys(("password-length", "password-is-name", "password-common"), NEW_PASSWORD),
    **dict.fromkeys(("wrong-recovery", "recovery-length"), CODE),
    "wrong-password": PASSWORD,
    "passwords-differ": NEW_PASSWORD,
}


class AccountForm(Entry):
    overlay = False

    def __init__(
        self,
        session: Session,
        title: str,
        blanks: Sequence[Blank],
        request: Callable[..., Effect[Result]],
        done: Callable[[Result], None],
    ) -> None:
        """`request` is given each blank's value. The form has closed when `done` is called."""
        super().__init__(session, _LONGEST, lambda _: self._take())
        self._title, self._blanks, self._request, self._done = title, blanks, request, done
        # A new password that was not heard is typed twice. A script makes no slips.
        twice = NEW_PASSWORD in blanks and not session.piped
        self._asked = [*blanks, *[_AGAIN] * twice]
        self._values: dict[Blank, str] = {}
        self._secret = SecretEditor(lambda: self.words, _LONGEST)

    @property
    def _blank(self) -> Blank:
        return next((b for b in self._asked if b not in self._values), self._asked[-1])

    @property
    def editor(self) -> LineEditor:
        return self._secret if self._blank.kind.is_secret else super().editor

    def open(self) -> None:
        if not self.preferences.buttons:
            self._ask()

    def close(self) -> None:
        self.text = ""
        self._values = {}

    def sheet(self) -> Sheet:
        words, controls = self.words, []
        for blank in self._asked:
            shown = "" if blank.kind.is_secret else self._values.get(blank, "")
            hint = self._phrase(f"club-hint-{blank.id}") if blank is NEW_PASSWORD else ""
            put = partial(self._values.__setitem__, blank)
            field = Input(blank.kind, shown, put, hint=hint, longest=_LONGEST)
            controls.append(Control(blank.id, words.phrase(f"club-{blank.id}"), input=field))
        controls.append(Control("go", words.phrase(self._title), self._send))
        back = partial(self.session.back_out_of, self)
        return Sheet(words.phrase(self._title), (), controls, self._asked[0].id, "go", back)

    def type(self, key: str) -> bool:
        if self.session.jobs.awaited(self) and key != "escape":
            self.session.say("one-moment")
        elif not self._blank.kind.is_secret or key in ("enter", "escape", "tab"):
            return super().type(key)
        else:
            refused = self.words.message("", Cue.REFUSED)
            self.session.teller.mention(*self.editor.press(key) or [refused])
        return True

    def paste(self, text: str) -> None:
        if self.session.jobs.awaited(self):
            self.session.say("one-moment")
        else:
            self.session.teller.mention(*self.editor.paste(text))

    def _phrase(self, message: str) -> str:
        return self.words.phrase(message, least=PASSWORD_LENGTHS[0], most=NAME_LENGTHS[-1])

    def _ask(self) -> None:
        message = f"club-type-{self._blank.id}"
        self.session.recount(lambda: [self.words.message(self._phrase(message))])

    def _take(self) -> None:
        blank, text, self.text = self._blank, self.text, ""
        if not text:
            self._ask()
            return
        self._values[blank] = text
        if len(self._values) == len(self._asked):
            self._send()
        elif self._passes():
            self._ask()

    def _passes(self) -> bool:
        values = self._values
        try:
            name = checked_name(values[NAME]) if NAME in values else ""
            if CODE in values and sum(map(str.isdecimal, values[CODE])) != RECOVERY_DIGITS:
                raise PipspeakError("recovery-length", count=RECOVERY_DIGITS)
            if NEW_PASSWORD in values:
                check_password(values[NEW_PASSWORD], name)
            if _AGAIN in values and values[_AGAIN] != values[NEW_PASSWORD]:
                raise PipspeakError("passwords-differ")
        except PipspeakError as error:
            self._refuse(error)
            return False
        return True

    def _send(self) -> None:
        def done(answer: Any) -> None:
            self.close()
            self.session.dismiss(self)
            self._done(answer)

        values = self._values
        values |= {blank: "" for blank in self._asked if blank not in values}
        if not self.session.jobs.awaited(self) and self._passes():
            request = self._request(*(values[blank] for blank in self._blanks))
            self.session.request(request, done, self._refuse, owner=self, irrevocable=True)

    def _refuse(self, error: PipspeakError) -> None:
        """Only what was at fault is asked again."""
        blank = _AT_FAULT.get(error.reason)
        if blank not in self._asked:
            self.session.refuse(error)
            if not self.preferences.buttons:
                self.session.close(self)
            return
        self.session.refuse(PipspeakError(error.reason, **error.details, field=blank.id))
        if not self.preferences.buttons:
            self._values.pop(blank, None)
            if blank is NEW_PASSWORD:
                self._values.pop(_AGAIN, None)
            self._ask()
