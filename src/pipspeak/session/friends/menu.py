"""Play with friends: open a table, or join one."""

from collections.abc import Callable
from functools import partial

from pipspeak.controls.table_choice import Chosen
from pipspeak.narration.online_words import server_name
from pipspeak.plain import LONGEST_NAME, plain_name
from pipspeak.session.friends.access import LONGEST_INVITATION, WhoMayJoin
from pipspeak.session.friends.connecting import Connecting
from pipspeak.session.friends.effects import Admission, Answers
from pipspeak.session.screens.entry import Entry
from pipspeak.session.screens.menu import Menu, named_row
from pipspeak.session.screens.table_form import TableForm
from pipspeak.session.session import Session
from pipspeak.session.tasks import Effect


class FriendsMenu(Menu):
    def __init__(self, session: Session) -> None:
        self._friends = session.home.friends
        acts: dict[str, Callable[[Answers], None]] = {"friends-open": self._set_up}
        if not self._friends.has_own_server:
            acts["friends-clipboard"] = self._join_from_clipboard
        acts["friends-join"] = partial(self._ask_for_invitation, watch=False)
        acts["friends-watch"] = partial(self._ask_for_invitation, watch=True)
        rows = [named_row(session, name, partial(self._begin, act)) for name, act in acts.items()]
        super().__init__(session, rows)

    def connect(self, effect: Effect[Admission]) -> None:
        self.session.push(Connecting(self.session, effect, self))

    def _begin(self, act: Callable[[Answers], None]) -> None:
        def recall() -> None:
            session.request(self._friends.answers(), act, owner=self)

        session = self.session
        if not session.jobs.awaited(self):
            with_a_name(session, recall)

    def _set_up(self, answers: Answers) -> None:
        def open_table(chosen: Chosen) -> None:
            if friends.has_own_server:
                self.connect(friends.open(chosen))
            else:
                ways = partial(friends.host, chosen), partial(friends.open, chosen)
                session.push(WhoMayJoin(session, answers, self, *ways))

        session, friends = self.session, self._friends
        session.push(TableForm(session, answers.table, "friends-start", open_table, ("seed",)))

    def _join_from_clipboard(self, _: Answers) -> None:
        copied = self._friends.copied_invitation()
        self.session.request(
            copied, lambda link: self.connect(self._friends.join(link)), owner=self
        )

    def _ask_for_invitation(self, answers: Answers, *, watch: bool) -> None:
        def ask() -> None:
            if answers.codes_go_to:
                session.say("friends-type-code", server=server_name(answers.codes_go_to))
            else:
                session.say("friends-type-link")

        def accept(text: str) -> None:
            if text:
                self.connect(self._friends.join(text, watch=watch))
            else:
                ask()

        session = self.session
        if answers.damage:
            session.refuse(answers.damage)
        ask()
        session.push(Entry(session, LONGEST_INVITATION, accept))


def with_a_name(session: Session, then: Callable[[], None]) -> None:
    """Asks for the player's name if it is not yet known, and keeps it."""

    def accept(text: str) -> None:
        # Whoever has just copied an invitation may paste it at the first question.
        if (name := plain_name(text)) and "://" not in name:
            session.adjuster.change("name", name)
            session.dismiss(entry)
            then()
        else:
            entry.text = ""
            session.say("friends-type-name")

    if session.preferences["name"] or session.preferences.account_name:
        then()
    else:
        entry = Entry(session, LONGEST_NAME, accept)
        session.say("friends-type-name")
        session.push(entry)
