"""What a page was sent and may not have had, to be sent again when it comes back."""

from collections import deque

from pipspeak.narration.message import Cue
from pipspeak.protocol.fields import Json

_MOST_FRAMES = 400
MOST_RETOLD = 8


class Unheard:
    def __init__(self) -> None:
        self.sent = 0
        self._frames: deque[tuple[int, list[Json], list[Json]]] = deque(maxlen=_MOST_FRAMES)

    def add(self, said: list[Json], tasks: list[Json]) -> int:
        """Gives the frame's number."""
        self.sent += 1
        if said or tasks:
            self._frames.append((self.sent, said, [task for task in tasks if "ask" not in task]))
        return self.sent

    def confirm(self, seen: int) -> None:
        while self._frames and self._frames[0][0] <= seen:
            self._frames.popleft()

    def tasks(self) -> list[Json]:
        return [task for _, _, tasks in self._frames for task in tasks]

    def take(self, seen: int) -> tuple[list[Json], list[Json], int]:
        """The words to tell, the writes to make, and how many words were left to the history."""
        self.confirm(seen)
        said = [each for _, words, _ in self._frames for each in words if each["text"]]
        tasks = self.tasks()
        self._frames.clear()
        early, late = said[:-MOST_RETOLD], said[-MOST_RETOLD:]
        chat = [each for each in early if each["cue"] == Cue.CHAT]
        return (
            [each | {"live": each["speech"]} for each in chat + late],
            tasks,
            len(early) - len(chat),
        )
