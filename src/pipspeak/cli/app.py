"""A seated player's console, and the keys that work on every screen."""

import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING

from pipspeak.cli.call import Call
from pipspeak.controls.reply import EVERYWHERE, PATIENCE, Reply, Request, volume_after
from pipspeak.engine import Move, PipspeakError
from pipspeak.narration.message import Cue, Message
from pipspeak.narration.problems import explain
from pipspeak.narration.words import ENGLISH, Words, language_after, words_for
from pipspeak.output.modes import Mode
from pipspeak.terminal.console import Console, InputEndedError

if TYPE_CHECKING:
    from pipspeak.controls.game import GameControls

# A thinking bot gives way to the keys this often. Python's default is ten times as long.
_SWITCH_SECONDS = 0.0005


class App:
    def __init__(self, call: Call, console: Console) -> None:
        self.call = call
        self.console = console
        self.preferences = call.preferences
        self._volume_changed = False
        self.farewell = "goodbye"
        """The message for when the input ends."""

    @property
    def words(self) -> Words:
        return self.preferences.words

    def say(self, message: str, cue: Cue | None = None, /, **facts: object) -> None:
        self.console.tell(self.words.say(message, cue, **facts))

    def refuse(self, error: PipspeakError) -> None:
        self.console.preface(explain(self.words, error, flags=False))

    def answer(self, reply: Reply) -> Request | Move | None:
        """Tells the reply, and gives back any request that only the screen can meet."""
        self.console.answer(reply)
        request = reply.request
        if request not in EVERYWHERE:
            return request
        if request is Request.HUSH:
            self.console.hush()
        elif request is Request.OUTPUT:
            mode = self.console.output.next_mode()
            self.call.flags["output"] = str(mode)
            self.say("output-now", mode=self.words.phrase(f"value-output-{mode}"))
        elif request is Request.LANGUAGE:
            problems = self.change("lang", language_after(self.words.lang))
            self.console.tell(self.words.say("language-now"), *self.way_back(), *problems)
        else:
            self._change_volume(louder=request is Request.LOUDER)
        return None

    def acknowledge_wait(self, now: float) -> float | None:
        """Speaks up if a key has waited too long for its answer. Gives when to look again."""
        # A script waits for the answer itself, so its transcript is the same at any speed.
        if (since := self.console.unanswered_since) is None or self.console.piped:
            return None
        if now < since + PATIENCE:
            return since + PATIENCE
        self.say("one-moment")
        return None

    def _change_volume(self, *, louder: bool) -> None:
        if not self.call.value("sound"):
            self.say("sound-off")
            return
        volume = volume_after(self.call.value("volume"), louder=louder)
        self._apply("volume", volume)
        self._volume_changed = True
        self.say("volume", Cue.PLAY, volume=volume)

    def keep_volume(self) -> None:
        """Once, on leaving: a file written at each press would slow the key."""
        if self._volume_changed:
            self.console.preface(*self.save({"volume": self.call.value("volume")}))

    def way_back(self) -> list[Message]:
        """Said in English, for a player whose voice may not speak the language just chosen."""
        if self.words.lang == ENGLISH:
            return []
        english = words_for(ENGLISH)
        return [english.say("way-back", key=self.preferences.keymap.key_for(english, "language"))]

    def change(self, name: str, value: object) -> list[Message]:
        """Changes a setting now and in the file. Gives the reason if it could not be kept."""
        self._apply(name, value)
        return self.save({name: value})

    def save(self, changes: Mapping[str, object], table: str | None = None) -> list[Message]:
        try:
            self.call.settings.save(changes, table)
        except PipspeakError as error:
            return [explain(self.words, PipspeakError("settings-not-saved", cause=error))]
        return []

    def _apply(self, name: str, value: object) -> None:
        self.call.take_flags({name: value})
        output, now = self.console.output, self.call.value(name)
        if name == "output":
            output.set_mode(Mode(now))
        elif name == "sound":
            output.set_sound(now)
        elif name == "volume":
            output.set_volume(now)
        elif name == "rate":
            output.set_rate(now)

    @contextmanager
    def showing_board(self, controls: "GameControls") -> Iterator[None]:
        if self.call.value("board"):
            self.console.picture.show(lambda: _board(controls))
        try:
            yield
        finally:
            self.console.picture.show(None)

    def print_board(self, controls: "GameControls") -> None:
        console = self.console
        if console.output.mode is Mode.VOICE:
            self.say("board-shown")
        else:
            # The screen reader reads what is printed, and that is the answer.
            console.hush()
        if not console.picture.is_live:
            console.print_lines(_board(controls)[1:])


def _board(controls: "GameControls") -> list[str]:
    from pipspeak.terminal.board import draw_board

    return draw_board(controls.listener.names, controls.view, controls.selection.place)


@contextmanager
def open_app(call: Call) -> Iterator[App]:
    """The end of the input leaves the block quietly."""
    sys.setswitchinterval(_SWITCH_SECONDS)
    levels = {name: call.value(name) for name in ("sound", "volume", "rate")}
    with Console(call.preferences, Mode(call.value("output")), **levels) as console:
        app = App(call, console)
        console.preface(*call.settings_problems())
        with suppress(InputEndedError):
            yield app
        app.keep_volume()
        if app.farewell:
            app.say(app.farewell)
