"""What the player could not hear, kept until they can."""

from pipspeak.narration.message import Cue, Message
from pipspeak.output.delivery import Delivery

MOST_MISSED = 40


class Missed:
    def __init__(self) -> None:
        self._messages: list[Message] = []
        self._last_answer: tuple[Message, ...] = ()

    def __bool__(self) -> bool:
        return bool(self._messages)

    def add(self, delivery: Delivery) -> None:
        # Someone who hears nothing presses the same key again and again.
        is_repeat = delivery.interrupt and delivery.messages == self._last_answer
        if delivery.fleeting or not delivery.messages or is_repeat:
            return
        is_answer = delivery.interrupt and not any(map(_is_event, delivery.messages))
        self._last_answer = delivery.messages if is_answer else ()
        earlier = self._messages
        # Old answers to keys give way before the game's own events do.
        while earlier and len(earlier) + len(delivery.messages) > MOST_MISSED:
            earlier.remove(next((m for m in earlier if not _is_event(m)), earlier[0]))
        earlier += delivery.messages[-MOST_MISSED:]

    def take(self) -> Delivery:
        messages, self._messages, self._last_answer = self._messages, [], ()
        return Delivery(messages, interrupt=bool(messages), printed=True)


def _is_event(message: Message) -> bool:
    return message.cue not in (None, Cue.REFUSED)
