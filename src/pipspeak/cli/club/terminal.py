"""Carries out the club's effects for a terminal. The network's libraries load on first use."""

import threading
from collections.abc import Callable
from contextlib import ExitStack, suppress
from functools import partial
from typing import TYPE_CHECKING

from pipspeak.cli.launch import Launch
from pipspeak.cli.online import remembered
from pipspeak.engine import PipspeakError
from pipspeak.session.club import effects
from pipspeak.session.driver import Slow
from pipspeak.terminal.loop import Terminal

if TYPE_CHECKING:
    from pipspeak.cli.club.visit import Visit


class TerminalClub:
    def __init__(self, launch: Launch, terminal: Terminal) -> None:
        self._launch = launch
        self._terminal = terminal
        self._closing = ExitStack()
        self._lock = threading.Lock()
        self._made: Visit | None = None
        terminal.handlers |= {
            effects.RecallClub: lambda _: self._recall(),
            effects.EnterClub: self._slowly(lambda visit, server: visit.enter(server)),
            effects.AskClub: self._slowly(lambda visit, request: visit.ask(request)),
            effects.SaveOwnData: self._slowly(lambda visit: visit.save_own_data()),
        }

    def follow(self, link: str) -> None:
        """The player has sat down at this table. Its server is their club, if it knows them."""
        from pipspeak.net.client.passes import passes_of

        origin = link.rpartition("/")[0]
        with suppress(PipspeakError):
            if passes_of(self._launch.home).of(origin).token:
                self._visit().turn_to(origin)

    def close(self) -> None:
        self._closing.close()

    def _recall(self) -> str | None:
        from pipspeak.net.client.passes import passes_of

        launch = self._launch
        return remembered.recall(launch).server or passes_of(launch.home).latest_server()

    def _slowly(self, work: Callable[..., object]) -> Callable[[tuple[object, ...]], Slow]:
        def run(effect: tuple[object, ...]) -> object:
            return work(self._visit(), *effect)

        return lambda effect: Slow(partial(run, effect))

    def _visit(self) -> "Visit":
        from pipspeak.cli.club.visit import Visit
        from pipspeak.net.loop_thread import LoopThread

        with self._lock:
            if self._made is None:
                thread = self._closing.enter_context(LoopThread())
                self._made = Visit(self._launch, self._terminal, thread)
            return self._made
