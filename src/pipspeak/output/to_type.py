"""Commands and links that were only spoken. They are printed on exit, to be read and copied."""

from pipspeak.narration.spelling import holds_something_to_type
from pipspeak.output.speaker import Burst
from pipspeak.output.transcript import plain

_MOST_KEPT = 4


class ToType:
    def __init__(self) -> None:
        self._bursts: dict[str, Burst] = {}

    def note(self, burst: Burst) -> None:
        for message in burst.messages:
            if holds_something_to_type(message.text):
                self._bursts.pop(line := plain(message.text), None)
                self._bursts[line] = burst
        for old in list(self._bursts)[:-_MOST_KEPT]:
            del self._bursts[old]

    def take_unprinted(self) -> list[str]:
        bursts, self._bursts = self._bursts, {}
        return [line for line, burst in bursts.items() if not burst.printed]
