"""The browser's own Back button, which goes back one screen."""

from functools import partial

from pipspeak.controls.commands import Command
from pipspeak.page.model import PageModel
from pipspeak.session.intent import DOUBLE_CLICK
from pipspeak.session.session import Session
from pipspeak.session.table.leaving import why_ask_before_leaving


def go_back(session: Session, model: PageModel) -> None:
    """An open question counts as a screen. A shared table asks first, since a swipe may slip."""
    table, escape = model.table, partial(session.obey, Command("leave", "escape", by_key=True))
    if model.board and model.board.question and not model.covered:
        escape()
    elif table and table is model.top and table.seat.shared:
        question = why_ask_before_leaving(
            session.preferences, table.seat, table.view, doubled=True, goes_back=True
        )
        assert question is not None
        session.intent.confirm("back", question, partial(session.back_out_of, table), DOUBLE_CLICK)
    else:
        (model.sheet.back or escape)()
