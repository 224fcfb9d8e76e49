"""Knows a press that was made before the page showed what the presses before it had brought."""

from pipspeak.protocol.fields import Json, optional_whole


class LatePresses:
    """Frames are known by their numbers. A press gives that of the last one that the page showed.

    The focus is `aimed` when a key such as "next tile that fits" moves it. Keys that were typed
    ahead of that are meant for its new place, and keys that were typed ahead of any other are not.
    """

    def __init__(self) -> None:
        self._seen = self._sent = 0
        self._answer_in = self._focus_in = self._unaimed_focus_in = 0
        self._last_press = ""

    def note_sent(self, number: int, *, answers: bool, moves_focus: bool, aimed: bool) -> None:
        self._sent = number
        if answers:
            self._answer_in = number
        if moves_focus:
            self._focus_in = number
            if not aimed:
                self._unaimed_focus_in = number

    def note_received(self, frame: Json, press: str = "") -> bool:
        """True if it repeats the last `press`, whose answer is still on its way."""
        seen = optional_whole(frame, "seen")
        self._seen = self._sent if seen is None else seen
        before, self._last_press = self._last_press, press
        return bool(press) and press == before and self._seen < self._answer_in

    @property
    def missed_focus(self) -> bool:
        return self._seen < self._focus_in

    @property
    def missed_unaimed_focus(self) -> bool:
        return self._seen < self._unaimed_focus_in
