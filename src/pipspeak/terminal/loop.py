"""The terminal's driver: the only key loop."""

import sys
import time
from collections.abc import Callable
from functools import partial
from importlib import import_module
from threading import Thread, Timer
from typing import Any

from pipspeak.controls.preferences import Preferences
from pipspeak.output.modes import Mode
from pipspeak.session.driver import Driver
from pipspeak.session.effects import Seated
from pipspeak.session.home_effects import HomeEffects
from pipspeak.session.session import Screen
from pipspeak.session.table.screen import TableScreen, table_screen
from pipspeak.session.tasks import Resume, Slow, attempt
from pipspeak.terminal import clipboard
from pipspeak.terminal.console import Console
from pipspeak.terminal.keyboard import END, Paste

# A thinking bot gives way to the keys this often. Python's default is ten times as long.
_SWITCH_SECONDS = 0.0005
_STORING_SECONDS = 10
_PRELOAD_SECONDS = 0.3
_FOR_LATER_KEYS = ("wcwidth", "pipspeak.session.table.table_settings")
# In a skip, the keyboard is looked at this often, and not after every move.
_SECONDS_BETWEEN_KEYS = 0.005


class Terminal(Driver):
    def __init__(
        self, preferences: Preferences, home: HomeEffects, log_fault: Callable[[Exception], None]
    ) -> None:
        self.console = Console(preferences)
        super().__init__(preferences, home, time.monotonic, log_fault, piped=self.console.piped)
        self._unprinted: list[str] = []

    def beside(self, work: Callable[[], Any], done: Resume) -> None:
        """On a daemon thread, so that leaving the game never waits for it."""

        def run() -> None:
            self.console.call_soon(partial(done, attempt(work)))

        Thread(target=run, daemon=True).start()

    def run_at(self, seated: Seated) -> TableScreen:
        screen = table_screen(self.session, seated)
        self.sit(seated.table)
        self.run(screen)
        return screen

    def run(self, first: Screen, when_idle: Callable[[], None] = lambda: None) -> None:
        """Until the last screen closes, or the input ends."""
        sys.setswitchinterval(_SWITCH_SECONDS)
        with self.console:
            try:
                self.session.now = self.clock()
                self.session.push(first)
                self._speak()
                self._preload(when_idle)
                while self.session.screens:
                    self._step()
                self._finish_storing()
            finally:
                self.stand_up()

    def _finish_storing(self) -> None:
        give_up = self.clock() + _STORING_SECONDS
        while self.session.jobs.storing and self.clock() < give_up:
            self.console.next_key(give_up, hold=True)
            self._speak()

    def _preload(self, when_idle: Callable[[], None]) -> None:
        """After the first words, and before the first key that would have to wait for it."""

        def load() -> None:
            _ = self.session.preferences.words.bundle
            for module in _FOR_LATER_KEYS:
                import_module(module)
            self.console.call_soon(when_idle)

        if not self.console.piped:
            timer = Timer(_PRELOAD_SECONDS, load)
            timer.daemon = True
            timer.start()

    def _step(self) -> None:
        session, console = self.session, self.console
        dues = [self._advance_in_a_burst(), self.tick(console.output.quiet_at())]
        if self._speak():
            dues.append(self.clock())
        due = min((due for due in dues if due is not None), default=None)
        key = console.next_key(due, hold=session.holds_keys) if session.screens else None
        session.output_in_use = str(console.output.mode)
        if isinstance(key, Paste):
            self.contain(partial(session.paste, key.text, self.clock()))
        elif key == END:
            session.end()
        elif key is not None:
            if not console.piped:
                console.output.key_pressed(key)
            self.contain(partial(session.press, key, self.clock()))
        self._speak()

    def _advance_in_a_burst(self) -> float | None:
        """Moves with no pause between them are one burst, which braille shows together."""
        due, keys_due = None, self.clock() + _SECONDS_BETWEEN_KEYS
        while self.table is not None:
            now = self.clock()
            due = self.advance_table(now)
            self.settle()
            if due is None or due > now or (now > keys_due and not self.session.rushes):
                break
        self._speak()
        return due

    def _speak(self) -> bool:
        """False if the session had nothing to be done."""
        acted, console = self.settle(), self.console
        console.picture.choose(self._draw_board if self.session.preferences["board"] else None)
        console.tell(*self.session.teller.take())
        console.picture.refresh()
        if self._unprinted and console.output.mode is not Mode.AUTO:
            if console.output.mode is Mode.READER:
                console.print_lines(self._unprinted)
            self._unprinted = []
        return acted

    async def copy(self, text: str) -> bool:
        return await Slow(partial(clipboard.copy, text))

    async def print(self, text: str) -> None:
        self._unprinted.append(text)

    async def open_chat_box(self) -> bool:
        return False

    async def hush(self) -> None:
        self.console.output.stop()

    async def next_output(self) -> str:
        return str(self.console.output.next_mode())

    async def adjust(self, setting: str, value: Any) -> None:
        output = self.console.output
        if setting == "output":
            output.set_mode(Mode(value))
        elif setting == "sound":
            output.set_sound(value)
        elif setting == "volume":
            output.set_volume(value)
        elif setting == "rate":
            output.set_rate(value)
        elif setting == "listening":
            output.set_listening(value)

    async def show_board(self) -> bool:
        from pipspeak.terminal.board import tell_board

        output = self.console.output
        if output.only_speaks and (board := self.session.board()):
            # Anything printed would make NVDA spell the letters typed since the last Enter.
            self.session.teller.mention(*tell_board(*board[:2]))
            return True
        if output.screen_is_read:
            output.stop()
        if not self.console.picture.is_live:
            self.console.print_lines(self._draw_board()[1:])
        # A screen reader reads what is printed, and that is the answer.
        return output.screen_is_read

    def _draw_board(self) -> list[str]:
        if (board := self.session.board()) is None:
            return []
        from pipspeak.terminal.board import draw_board

        return draw_board(*board[:3])
