"""Export and import: one file that carries a player's games to another device."""

from collections.abc import Callable
from functools import partial
from typing import Any, Generic

from pipspeak.engine import PipspeakError
from pipspeak.narration import transfer_words
from pipspeak.narration.message import Message
from pipspeak.session.jobs import STORING
from pipspeak.session.screens.entry import Entry
from pipspeak.session.screens.menu import Menu, named_row
from pipspeak.session.screens.waiting import Waiting
from pipspeak.session.session import Session
from pipspeak.session.sheet import Kind
from pipspeak.session.tasks import Effect, Result
from pipspeak.session.transfer_effects import Exported, Imported, Progress

_LONGEST_PATH = 500
_SECONDS_BETWEEN_PROGRESS = 4


def transfer_menu(session: Session) -> Menu:
    rows = [
        named_row(session, "transfer-export", partial(_export, session)),
        named_row(session, "transfer-import", partial(_import, session)),
    ]
    return Menu(session, rows)


def _export(session: Session) -> None:
    def begin(file: str) -> None:
        work = partial(session.home.transfer.export_to, file)
        session.push(_Carrying(session, work, tell, entry))

    def tell(exported: Exported) -> None:
        session.recount(
            lambda: transfer_words.exported(
                session.preferences.words, exported.path, exported.games, exported.damaged
            )
        )

    entry = None if session.preferences.buttons else Entry(session, _LONGEST_PATH, begin)
    if entry:
        session.say("transfer-where")
        session.push(entry)
    else:
        begin("")


def _import(session: Session) -> None:
    def begin(file: str) -> None:
        if not file:
            session.say("transfer-which")
            return
        if session.preferences.buttons:
            # A page's field forgets its file once the screen has changed.
            entry.text = ""
        session.push(
            _Carrying(session, partial(session.home.transfer.import_from, file), tell, entry)
        )

    def tell(imported: Imported) -> None:
        added, known, hidden, damaged, settings = imported
        session.recount(
            lambda: transfer_words.imported(
                session.preferences.words, added, known, hidden, damaged
            )
        )
        if settings is not None:
            session.push(_SettingsQuestion(session, settings))

    entry = Entry(session, _LONGEST_PATH, begin, label="transfer-file", kind=Kind.FILE)
    session.say("transfer-which")
    session.push(entry)


class _Carrying(Waiting, Generic[Result]):
    """A refusal leaves the `entry` open, with what was typed unless another file is needed."""

    closing = "transfer-stopped"
    of_account = True

    def __init__(
        self,
        session: Session,
        work: Callable[[Progress], Effect[Result]],
        done: Callable[[Result], None],
        entry: Entry | None,
    ) -> None:
        super().__init__(session)
        self._work, self._done, self._entry = work, done, entry
        self._left, self._told_at = 0, session.now

    def state(self) -> list[Message]:
        return [self.words.say("games-reading" if self._left else "one-moment", count=self._left)]

    def open(self) -> None:
        self.session.request(self._work(self._note_progress), self._finish, self._refuse, self)

    def tick(self) -> float | None:
        # A script's transcript is the same at any speed.
        if self.session.piped:
            return None
        if self.session.now >= self._told_at + _SECONDS_BETWEEN_PROGRESS:
            self._told_at = self.session.now
            self.session.recount(self.state)
        return self._told_at + _SECONDS_BETWEEN_PROGRESS

    def _note_progress(self, left: int) -> None:
        if self not in self.session.screens:
            raise PipspeakError("stale")
        self._left = left

    def _finish(self, result: Result) -> None:
        for screen in filter(None, (self, self._entry)):
            self.session.dismiss(screen)
        self._done(result)

    def _refuse(self, error: PipspeakError) -> None:
        if self._entry and error.reason.startswith(("not-an-export", "export-")):
            self._entry.text = ""
        self.session.dismiss(self)
        self.session.refuse(error)


class _SettingsQuestion(Menu):
    """It opens on "no", so no number of presses of one key can replace them."""

    closing = "transfer-settings-kept"
    title = "transfer-settings-ask"

    def __init__(self, session: Session, settings: dict[str, Any]) -> None:
        rows = [
            named_row(session, "transfer-settings-no", partial(session.back_out_of, self)),
            named_row(session, "transfer-settings-yes", self._replace),
        ]
        super().__init__(session, rows)
        self._settings = settings

    def open(self) -> None:
        self.session.say("transfer-settings-ask")
        super().open()

    def choose(self) -> None:
        self.rows[self.place].act()

    def _replace(self) -> None:
        def replaced(_: None) -> None:
            for name in self._settings.keys() & self.preferences.values.keys():
                session.adjuster.hold(name, self._settings[name])
            session.say("transfer-settings-replaced")
            session.teller.mention(*session.adjuster.way_back())
            session.close(self)

        session = self.session
        if not session.jobs.storing:
            replacing = session.home.transfer.replace_settings(self._settings)
            session.request(replacing, replaced, owner=STORING)
