"""Writing to the table, and hearing what others write."""

from functools import partial

from pipspeak.narration.message import Cue, Message
from pipspeak.plain import plain_text
from pipspeak.protocol.news import Chat
from pipspeak.protocol.orders import LONGEST_CHAT, Ask, Order
from pipspeak.session.screens.entry import Entry
from pipspeak.session.session import Session
from pipspeak.session.table.seat import Seat


def open_chat(session: Session, seat: Seat) -> None:
    def accept(text: str) -> None:
        session.close(entry)
        if text := plain_text(text, LONGEST_CHAT):
            seat.send(Order(Ask.CHAT, text=text))
        if not (text and seat.connected):
            session.say("online-chat-waits" if text else "cancelled")

    def type_it(has_own_box: bool) -> None:
        if not has_own_box:
            session.say("online-chat-open")
            session.push(entry)

    entry = Entry(session, LONGEST_CHAT, accept)
    session.request(session.device.open_chat_box(), type_it)


def hear_chat(session: Session, seat: Seat, chat: Chat) -> None:
    if chat.who == seat.you:
        recall_chat(session, seat, chat)
        session.say("online-chat-sent", Cue.CHAT)
    elif seat.muted:
        recall_chat(session, seat, chat)
    else:
        session.report(partial(_worded, session, chat, seat.you))


def recall_chat(session: Session, seat: Seat, chat: Chat) -> None:
    """Puts a line in the history, unspoken."""
    session.history.add(partial(_worded, session, chat, seat.you))


def _worded(session: Session, chat: Chat, you: int) -> list[Message]:
    words = session.preferences.words
    if chat.who == you:
        return [words.say("online-chat-you", text=chat.text)]
    return [words.say("online-chat", Cue.CHAT, name=chat.name, text=chat.text)]
