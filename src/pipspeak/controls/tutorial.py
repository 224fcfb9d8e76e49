"""A tutorial that is played. Each step waits, and can be repeated or skipped."""

from pipspeak.controls.commands import COMMANDS
from pipspeak.controls.gallery import sound_gallery
from pipspeak.controls.game import BROWSE_COMMANDS, GameControls
from pipspeak.controls.menu import BROWSING, Menu
from pipspeak.controls.preferences import Preferences
from pipspeak.controls.reply import EVERYWHERE, Reply, Request, ask, tell
from pipspeak.controls.tutorial_steps import STEPS
from pipspeak.engine import Move, seen_by
from pipspeak.engine.player import Player
from pipspeak.narration.events import narrate
from pipspeak.narration.message import Cue, Message
from pipspeak.narration.words import halves

_PLAYERS = (Player(""), Player("Ava", "easy"))
_MOVE_COMMANDS = frozenset({"play", "draw", "left", "right"})
_GALLERY = len(STEPS)


class Tutorial:
    def __init__(self, preferences: Preferences) -> None:
        self._preferences = preferences
        self._gallery = Menu(preferences, lambda: sound_gallery(preferences.words))
        self.finished = False
        self._set_up(0)

    def open(self) -> list[Message]:
        return [self._say("tutorial-welcome"), *self._begin(0)]

    def press(self, key: str) -> Reply:
        """LEAVE comes when the player leaves, or has `finished`."""
        command = self._preferences.keymap.command(key)
        if command in EVERYWHERE:
            return ask(Request(command))
        if command == "leave":
            # It may only cancel the question about the side.
            return self._controls.press(key, 0)
        if command in ("again", "earlier"):
            return tell(*self._begin(max(0, self._place - (command == "earlier"))))
        if command in ("help", "learn"):
            return tell(self._say("tutorial-keys"), self.task())
        if self._place == _GALLERY:
            return self._in_gallery(command, key)
        if command in ("skip", "later"):
            return tell(*self._begin(self._place + 1))
        return self._in_step(command, key)

    def task(self) -> Message:
        name = "sounds" if self._place == _GALLERY else STEPS[self._place].name
        if self._place < _GALLERY and self._controls.view.drawn:
            name = "play-drawn"
        return self._say(f"tutorial-{name}-task")

    def _set_up(self, place: int) -> None:
        self._place, self._progress = place, 0
        if place < _GALLERY:
            self._match = STEPS[place].position.set_up()
            view = self._match.view(0)
            self._controls = GameControls(self._preferences, _PLAYERS, view, guards_bounce=False)

    def _begin(self, place: int) -> list[Message]:
        self._set_up(place)
        if place == _GALLERY:
            self._gallery.place = 0
            return [self._say("tutorial-sounds"), self.task(), self._gallery.current()]
        return [self._say(f"tutorial-{STEPS[place].name}"), self.task()]

    def _in_step(self, command: str | None, key: str) -> Reply:
        step = STEPS[self._place]
        if command in ("hint", "board") or (command in _MOVE_COMMANDS and not step.moves):
            job = self._preferences.words.phrase(f"job-{command}")
            return tell(self._say("tutorial-not-now", Cue.REFUSED, job=job), self.task())
        reply = self._controls.press(key, 0)
        if reply.request is not None and not isinstance(reply.request, Request):
            return self._move(reply.request)
        if command in step.commands:
            self._progress += 1
            return tell(*reply.messages, *self._finish_after(step.times))
        refused = any(message.cue is Cue.REFUSED for message in reply.messages)
        if step.moves and command in BROWSE_COMMANDS | _MOVE_COMMANDS and not refused:
            return reply
        return tell(*reply.messages, self.task())

    def _move(self, move: Move) -> Reply:
        step = STEPS[self._place]
        wanted = step.moves[self._progress]
        if wanted not in (None, move):
            self._set_up(self._place)
            return tell(self._say("tutorial-other-move", Cue.REFUSED), self.task())
        self._match, events = self._match.apply(move)
        seen = [seen_by(event, 0) for event in events]
        self._controls.hear(self._match.view(0), seen, 0)
        self._progress += 1
        # Always in full, and without the prompts of a real game.
        told = narrate(self._controls.listener.names, seen)
        return tell(*told, *(self._finish_after(len(step.moves)) or [self.task()]))

    def _finish_after(self, needed: int) -> list[Message]:
        if self._progress < needed:
            return []
        done = self._say(f"tutorial-{STEPS[self._place].name}-done")
        return [done, *self._begin(self._place + 1)]

    def _in_gallery(self, command: str | None, key: str) -> Reply:
        if command in ("play", "skip"):
            self.finished = True
            return Reply([self._say("tutorial-end", Cue.WIN)], Request.LEAVE)
        if command == "draw":
            return tell(self._gallery.current())
        return self._gallery.press(key) if command in BROWSING else tell(self.task())

    def _say(self, message: str, cue: Cue | None = None, **facts: object) -> Message:
        keys = {command.name: self._preferences.key(command.name) for command in COMMANDS}
        # Tiles in the lessons are arguments, so that a voice never says "slash".
        tiles = {f"t{a}{b}": halves((a, b)) for a in range(7) for b in range(7)}
        return self._preferences.words.say(message, cue, **keys, **tiles, **facts)
