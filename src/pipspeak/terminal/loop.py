"""The terminal's driver: the only key loop."""

import sys
import time
from collections.abc import Callable
from functools import partial
from threading import Timer
from typing import Any, Protocol

from pipspeak.controls.preferences import Preferences
from pipspeak.output.modes import Mode
from pipspeak.protocol.orders import Order
from pipspeak.session import effects
from pipspeak.session.driver import Driver, Slow
from pipspeak.session.session import Screen, Session
from pipspeak.terminal import clipboard
from pipspeak.terminal.background import run_beside
from pipspeak.terminal.console import Console
from pipspeak.terminal.keyboard import END, Paste

# A thinking bot gives way to the keys this often. Python's default is ten times as long.
_SWITCH_SECONDS = 0.0005
_PRELOAD_SECONDS = 0.3
# In a skip, the keyboard is looked at this often, and not after every move.
_SECONDS_BETWEEN_KEYS = 0.005


class Table(Protocol):
    """The way to the table that the player sits at. It adds its news to the driver's."""

    def send(self, order: Order, now: float) -> None: ...

    def advance(self, now: float) -> float | None:
        """At most one step. Gives when to call again."""

    def close(self) -> None: ...


class Terminal(Driver):
    def __init__(self, preferences: Preferences) -> None:
        self.console = console = Console(preferences)
        super().__init__(Session(preferences, piped=console.piped), time.monotonic)
        self.table: Table | None = None
        self._unprinted: list[str] = []
        self.handlers |= {
            effects.Send: self._send,
            effects.LeaveTable: lambda _: self._leave_table(),
            effects.Copy: lambda copy: Slow(partial(clipboard.copy, copy.text)),
            effects.Print: lambda text: self._unprinted.append(text.text),
            effects.ShowBoard: lambda _: self._show_board(),
            effects.Hush: lambda _: console.output.stop(),
            effects.NextOutput: lambda _: str(console.output.next_mode()),
            effects.Adjust: self._adjust,
        }

    def beside(self, work: Callable[[], Any], done: Callable[[Any], None]) -> None:
        run_beside(work, done, self.console.call_soon)

    def run(self, first: Screen) -> None:
        """Until the last screen closes, or the input ends."""
        sys.setswitchinterval(_SWITCH_SECONDS)
        with self.console:
            try:
                self.session.now = self.clock()
                self.session.push(first)
                self._speak()
                self._preload()
                while self.session.screens:
                    self._step()
            finally:
                self._leave_table()

    def _preload(self) -> None:
        """After the first words, and before the first key that would have to wait for it."""
        if not self.console.piped:
            timer = Timer(_PRELOAD_SECONDS, lambda: self.session.preferences.words.bundle)
            timer.daemon = True
            timer.start()

    def _step(self) -> None:
        session, console = self.session, self.console
        dues = [self._advance_table(), session.tick(self.clock(), console.output.quiet_at())]
        if self._speak():
            dues.append(self.clock())
        due = min((due for due in dues if due is not None), default=None)
        key = console.next_key(due, hold=session.holds_keys) if session.screens else None
        session.through_reader = console.output.mode is Mode.READER
        if isinstance(key, Paste):
            session.paste(key.text, self.clock())
        elif key == END:
            session.end()
        elif key is not None:
            if not console.piped:
                console.output.key_pressed(key)
            session.press(key, self.clock())
        self._speak()

    def _advance_table(self) -> float | None:
        """Moves with no pause between them are one burst, which braille shows together."""
        due, keys_due = None, self.clock() + _SECONDS_BETWEEN_KEYS
        while self.table is not None:
            now = self.clock()
            due = self.table.advance(now)
            self.settle()
            if due is None or due > now or (now > keys_due and not self.session.rushes):
                break
        self._speak()
        return due

    def _speak(self) -> bool:
        """False if the session had nothing to be done."""
        acted, console = self.settle(), self.console
        shows = self.session.preferences["board"] and self.session.board() is not None
        console.picture.choose(self._draw_board if shows else None)
        console.tell(*self.session.teller.take())
        console.picture.refresh()
        if self._unprinted and console.output.mode is not Mode.AUTO:
            if console.output.mode is Mode.READER:
                console.print_lines(self._unprinted)
            self._unprinted = []
        return acted

    def _send(self, send: effects.Send) -> None:
        if self.table:
            self.table.send(send.order, self.clock())

    def _leave_table(self) -> None:
        table, self.table = self.table, None
        if table:
            table.close()

    def _adjust(self, change: effects.Adjust) -> None:
        output = self.console.output
        if change.setting == "output":
            output.set_mode(Mode(change.value))
        elif change.setting == "sound":
            output.set_sound(change.value)
        elif change.setting == "volume":
            output.set_volume(change.value)
        elif change.setting == "rate":
            output.set_rate(change.value)

    def _show_board(self) -> bool:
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
        from pipspeak.terminal.board import draw_board

        return draw_board(*board[:3]) if (board := self.session.board()) else []
