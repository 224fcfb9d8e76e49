"""Writing to the table, and hearing what others write."""

from pipspeak.narration.message import Cue
from pipspeak.plain import plain_text
from pipspeak.protocol.news import Chat
from pipspeak.protocol.orders import LONGEST_CHAT, Ask, Order
from pipspeak.session.effects import OpenChatBox
from pipspeak.session.screens.entry import Entry
from pipspeak.session.session import Session
from pipspeak.session.table.seat import Seat


def open_chat(session: Session, seat: Seat) -> None:
    def accept(text: str) -> None:
        # Without a connection the line is kept, to send once it is back.
        if seat.connected:
            session.close(entry)
        send_chat(session, seat, text)

    if session.preferences.buttons:
        session.request(OpenChatBox())
        return
    entry = Entry(session, LONGEST_CHAT, accept)
    session.say("online-chat-open")
    session.push(entry)


def send_chat(session: Session, seat: Seat, text: str) -> None:
    if (text := plain_text(text, LONGEST_CHAT)) or not seat.connected:
        seat.send(Order(Ask.CHAT, text=text))
    else:
        session.say("cancelled")


def hear_chat(session: Session, seat: Seat, chat: Chat) -> None:
    preferences = session.preferences
    if chat.who == seat.you:
        session.history.add(lambda: [preferences.words.say("online-chat-you", text=chat.text)])
        session.say("online-chat-sent", Cue.CHAT)
    else:
        facts = {"name": chat.name, "text": chat.text}
        session.report(lambda: [preferences.words.say("online-chat", Cue.CHAT, **facts)])
