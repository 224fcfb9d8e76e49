"""Making an account, signing in, and looking after it."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from pipspeak.controls.commands import Command
from pipspeak.engine import PipspeakError
from pipspeak.narration.club_words import digits_of
from pipspeak.narration.message import Cue, Message
from pipspeak.protocol import club
from pipspeak.session.club.form import CODE, NAME, NEW_PASSWORD, PASSWORD, AccountForm, Blank
from pipspeak.session.intent import DOUBLE_CLICK
from pipspeak.session.screens.menu import Menu, Row, named_row
from pipspeak.session.session import Session
from pipspeak.session.sheet import Sheet
from pipspeak.session.tasks import Effect

_FORMS: dict[str, tuple[Sequence[Blank], Callable[..., club.Signing], str]] = {
    "club-sign-in": ((NAME, PASSWORD), club.SignIn, "club-signed-in"),
    "club-sign-up": ((NAME, NEW_PASSWORD), club.SignUp, "club-signed-in"),
    "club-recover": ((NAME, CODE, NEW_PASSWORD), club.Recover, "club-signed-in"),
    "club-change-password": ((PASSWORD, NEW_PASSWORD), club.ChangePassword, "club-changed"),
    "club-renew-code": ((PASSWORD,), club.RenewRecovery, "club-renewed"),
}
"""By the row that opens each: its blanks, its request, and the message for its success."""


def form_row(session: Session, message: str, *, private: bool = True) -> Row:
    blanks, request, success = _FORMS[message]

    def done(signed: club.SignedIn) -> None:
        session.say(success, Cue.ARRIVE, name=signed.name)
        if signed.recovery:
            session.push(RecoveryCode(session, signed.recovery))
        else:
            session.screens[-1].resume()

    def ask(*values: str) -> Effect[club.SignedIn]:
        return session.home.club.ask(request(*values))

    def open_form() -> None:
        if private:
            session.push(AccountForm(session, message, blanks, ask, done))
        else:
            session.refuse(PipspeakError("not-private"))

    return named_row(session, message, open_form)


class RecoveryCode(Menu):
    """A row for each group, so that each can be heard again while it is written down."""

    title = "club-code"

    def __init__(self, session: Session, code: str) -> None:
        def group(place: int, digits: str) -> str:
            return self.words.phrase("club-code-group", place=place, digits=" ".join(digits))

        self._code = code
        groups = enumerate(code.split("-"), 1)
        rows = [
            Row("whole", lambda: self.words.phrase("club-code-whole", code=self._spelled())),
            *(Row(f"group-{at}", partial(group, at, digits)) for at, digits in groups),
            named_row(session, "club-code-copy", self._copy),
            named_row(session, "club-code-kept", self._finish),
        ]
        self._is_finished = False
        super().__init__(session, rows)

    def open(self) -> None:
        self.session.say("club-code-why")
        super().open()

    def sheet(self) -> Sheet:
        return super().sheet()._replace(text=[self.words.phrase("club-code-why")])

    def handle(self, command: Command) -> bool:
        if command.name != "leave":
            return super().handle(command)
        question = self.preferences.say_keys("club-code-leave", "leave", cue=Cue.REFUSED)
        self.session.intent.confirm("club-code", question, self._finish, DOUBLE_CLICK)
        return True

    def close(self) -> list[Message] | None:
        return None if self._is_finished else [self.words.say("club-code-gone")]

    def _finish(self) -> None:
        self._is_finished = True
        self.session.close(self)

    def _spelled(self) -> str:
        return digits_of(self.words, self._code)

    def _copy(self) -> None:
        def tell(copied: bool | None) -> None:
            if copied is not None:
                self.session.say("club-code-copied" if copied else "club-code-not-copied")

        self.session.request(self.session.device.copy(self._code), tell, owner=self)


class _DeletingForm(AccountForm):
    def open(self) -> None:
        self.session.say("club-delete-warning", name=self.preferences.account_name)
        super().open()

    def sheet(self) -> Sheet:
        warning = self.words.phrase("club-delete-warning", name=self.preferences.account_name)
        return super().sheet()._replace(text=[warning])


class AccountMenu(Menu):
    def __init__(self, session: Session) -> None:
        rows = [
            named_row(session, "club-sign-out", partial(self._sign_out, everywhere=False)),
            named_row(session, "club-sign-out-all", partial(self._sign_out, everywhere=True)),
            form_row(session, "club-change-password"),
            form_row(session, "club-renew-code"),
            named_row(session, "club-copy-data", self._copy_data),
            named_row(session, "club-delete", self._delete),
        ]
        super().__init__(session, rows)
        self._name = self.preferences.account_name

    def sheet(self) -> Sheet:
        return super().sheet()._replace(title=self.words.phrase("club-account-of", name=self._name))

    def choose(self) -> None:
        if not self.session.jobs.awaited(self):
            self.rows[self.place].act()

    def _end(self, message: str, _answer: Any) -> None:
        self.session.say(message, Cue.DEPART, name=self._name)
        self.session.close(self)

    def _sign_out(self, *, everywhere: bool) -> None:
        def sign_out() -> None:
            ask = self.session.home.club.ask(club.SignOut(everywhere))
            done = partial(self._end, message)
            self.session.request(ask, done, failed, owner=self, irrevocable=everywhere)

        def failed(error: PipspeakError) -> None:
            self.session.refuse(error)
            if not everywhere:
                self.session.close(self)

        message = "club-signed-out-all" if everywhere else "club-signed-out-of"
        question = self.preferences.say_keys("club-sign-out-again", "play")
        self.session.intent.confirm(message, question, sign_out, DOUBLE_CLICK)

    def _copy_data(self) -> None:
        def tell(path: str | None) -> None:
            self.session.say("club-data-saved" if path else "club-data-coming", path=path or "")

        self.session.request(self.session.home.club.save_own_data(), tell, owner=self)

    def _delete(self) -> None:
        def ask(password: str) -> Effect[club.Done]:
            return self.session.home.club.ask(club.DeleteAccount(password))

        done = partial(self._end, "club-deleted")
        self.session.push(_DeletingForm(self.session, "club-delete", [PASSWORD], ask, done))
