"""Unfinished shared games, as rows for Continue."""

from collections.abc import Callable, Sequence
from functools import partial

from pipspeak.engine import PipspeakError
from pipspeak.narration import dates
from pipspeak.narration.problems import cannot_open
from pipspeak.session.friends.access import WhoMayJoin
from pipspeak.session.friends.connecting import Connecting
from pipspeak.session.friends.effects import Answers, SharedTable
from pipspeak.session.screens.menu import Row
from pipspeak.session.session import Session

_MOST_NAMES = 3


def ask_for_tables(session: Session, owner: object, done: Callable[[list[Row]], None]) -> None:
    def offer(tables: Sequence[SharedTable | PipspeakError]) -> None:
        label, act = partial(partial, _label, session), partial(partial, _return_to, session)
        done([Row(f"table-{at}", label(table), act(table)) for at, table in enumerate(tables)])

    session.request(session.home.friends.unfinished(), offer, owner=owner)


def _label(session: Session, table: SharedTable | PipspeakError) -> str:
    words = session.preferences.words
    if isinstance(table, PipspeakError):
        return cannot_open(words, table)
    when = dates.moment(words, table.when, table.days_ago)
    message = "friends-continue-watched" if table.watches else "friends-continue"
    message = f"friends-hosted-{table.hosted}" if table.hosted else message
    names = words.listing(table.names[:_MOST_NAMES], "and")
    return words.phrase(message, when=when, names=names, count=len(table.names))


def _return_to(session: Session, table: SharedTable | PipspeakError) -> None:
    if isinstance(table, PipspeakError):
        session.refuse(table)
        return

    def ask(answers: Answers) -> None:
        session.push(WhoMayJoin(session, answers, menu, partial(friends.host_again, table.id)))

    menu, friends = session.screens[-1], session.home.friends
    if table.hosted:
        session.request(friends.answers(), ask, owner=menu)
    else:
        session.push(Connecting(session, friends.return_to(table.id), menu))
