"""Commands and links that were only spoken. They are printed on exit, to be read and copied."""

from pipspeak.narration.spelling import holds_something_to_type
from pipspeak.output.delivery import Delivery
from pipspeak.output.transcript import plain

_MOST_KEPT = 4


class ToType:
    def __init__(self) -> None:
        self._deliveries: dict[str, Delivery] = {}

    def note(self, delivery: Delivery) -> None:
        for message in delivery.messages:
            if holds_something_to_type(message.text):
                self._deliveries.pop(line := plain(message.text), None)
                self._deliveries[line] = delivery
        for old in list(self._deliveries)[:-_MOST_KEPT]:
            del self._deliveries[old]

    def take_unprinted(self) -> list[str]:
        deliveries, self._deliveries = self._deliveries, {}
        return [line for line, delivery in deliveries.items() if not delivery.printed]
