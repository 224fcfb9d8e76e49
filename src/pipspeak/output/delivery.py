"""Messages that are told together."""

from collections.abc import Iterable, Sequence

from pipspeak.narration.message import Message


class Delivery:
    """With no messages, it only stops speech. A `fleeting` one is not kept for a later backend."""

    def __init__(
        self,
        messages: Iterable[Message],
        *,
        interrupt: bool,
        fleeting: bool = False,
        printed: bool = False,
    ) -> None:
        self.messages = tuple(messages)
        self.interrupt = interrupt
        self.fleeting = fleeting
        self.printed = printed


def joined(deliveries: Sequence[Delivery]) -> Delivery:
    """As one, so that the answer to a key pressed in a silence cuts off nothing before it."""
    return Delivery(
        (message for delivery in deliveries for message in delivery.messages),
        interrupt=any(delivery.interrupt for delivery in deliveries),
        printed=all(delivery.printed for delivery in deliveries),
    )
