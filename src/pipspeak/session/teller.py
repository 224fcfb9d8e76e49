"""Gathers messages into bursts, and remembers the last for "say again"."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from pipspeak.narration.message import Message, Telling


class Burst(NamedTuple):
    """Messages to deliver together: told apart, each would wipe the last from braille."""

    messages: Sequence[Message]
    interrupts: bool
    """The first words after a key cut earlier speech. All others queue."""


class Teller:
    def __init__(self) -> None:
        self.unanswered_since: float | None = None
        """When the last key came, if nothing has been said since."""
        self.said: list[Message] = []
        self._tellings: list[Telling] = []
        self._said_is_old = True
        self._waiting: list[Message] = []
        self._interrupts = False
        self._awaits_real_answer = False

    def turn_over(self) -> None:
        """What is told next replaces what was said."""
        self._said_is_old = True

    def tell(self, telling: Telling) -> None:
        if messages := telling():
            if self._said_is_old:
                self.said, self._tellings, self._said_is_old = [], [], False
            self.said += messages
            self._tellings.append(telling)
            self.mention(*messages)

    def mention(self, *messages: Message) -> None:
        """Words in passing, which "say again" leaves out."""
        if messages and (self.unanswered_since is not None or self._awaits_real_answer):
            self.unanswered_since, self._interrupts, self._awaits_real_answer = None, True, False
        self._waiting += messages

    def answer_for_now(self, message: Message) -> None:
        """Answers a key for now. The real answer cuts it short, so it delays nothing."""
        self.mention(message)
        self._awaits_real_answer = True

    def sound(self, *messages: Message) -> None:
        """Plays these messages' cues, and leaves out their words."""
        self._waiting += (each._replace(text="", speech="") for each in messages if each.cue)

    def again(self, lang: str) -> list[Message]:
        """The last words without their sounds, or none if they cannot be had in this language."""
        said = self.said
        if any(message.lang != lang for message in said):
            said = [message for telling in self._tellings for message in telling()]
        if any(message.lang != lang for message in said):
            return []
        return [message._replace(cue=None) for message in said]

    @property
    def has_told(self) -> bool:
        """Since the last `turn_over`."""
        return not self._said_is_old

    @property
    def is_waiting(self) -> bool:
        return bool(self._waiting)

    @contextmanager
    def muted(self) -> Iterator[None]:
        """What is told meanwhile is dropped."""
        before = vars(self) | {
            name: [*vars(self)[name]] for name in ("said", "_tellings", "_waiting")
        }
        try:
            yield
        finally:
            vars(self).update(before)

    def take(self) -> Burst:
        burst = Burst(self._waiting, self._interrupts)
        self._waiting, self._interrupts = [], False
        return burst
