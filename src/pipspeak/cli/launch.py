"""One run of the program: its flags, its home folder and its language."""

import sys
from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING, Any

from pipspeak.cli.loading import no_collecting
from pipspeak.controls.preferences import Preferences
from pipspeak.controls.table_choice import Chosen, chosen_by, setup_for
from pipspeak.engine import RulesError
from pipspeak.folder.store import Folder, home_folder
from pipspeak.home.home import Home
from pipspeak.home.settings import settings_in
from pipspeak.narration.message import Message
from pipspeak.narration.problems import explain
from pipspeak.narration.words import Words
from pipspeak.session.tasks import run_now

if TYPE_CHECKING:
    from pipspeak.net.terminal_network import TerminalNetwork
    from pipspeak.terminal.loop import Terminal


class Launch:
    def __init__(self, lang: str | None = None) -> None:
        self.folder, self.preferences = Folder(home_folder()), Preferences()
        self.home = Home(self.folder, self.preferences, lambda: self.network)
        self.flags: dict[str, Any] = {"lang": lang} if lang else {}
        self.settings = settings_in(self.folder)
        self.settings.apply_to(self.preferences, self.flags)

    def take_flags(self, flags: dict[str, Any]) -> None:
        """A flag beats the file, and the file beats the default."""
        self.flags |= flags
        self.preferences.known |= set(flags)
        values = self.preferences.values
        values |= {name: flags[name] for name in values if name in flags}

    @property
    def words(self) -> Words:
        return self.preferences.words

    @cached_property
    def terminal(self) -> "Terminal":
        """Nothing is read or said until it runs, so a refusal can still go to standard error."""
        with no_collecting():
            from pipspeak.terminal.loop import Terminal

        terminal = Terminal(self.preferences, self.home, self.folder.log_fault)
        self.home.session = terminal.session
        terminal.session.teller.mention(*self.settings_problems())
        return terminal

    @cached_property
    def network(self) -> "TerminalNetwork":
        from pipspeak.net.terminal_network import TerminalNetwork

        return TerminalNetwork(self.folder.path, self.flags, self.preferences, self._call_soon)

    def close(self) -> None:
        """Waits for the last table to close, and tells what no session was there to tell."""
        if "network" in vars(self):
            self.network.close()
        self.warn(*(explain(self.words, problem) for problem in self.home.problems))

    def chosen_table(self) -> Chosen:
        """A refusal names the settings file when that is where the fault comes from."""
        if "table" in self.flags:
            table = run_now(self.home.saved_tables.find(self.flags["table"]))
            company = {name: table[name] for name in ("players", "bots") if name in table}
            return chosen_by(company | self.flags, table)
        chosen = chosen_by(self.flags, self.preferences.house_rules)
        try:
            setup_for(chosen)
        except RulesError as error:
            setup_for(chosen_by(self.flags, {}))
            raise RulesError("house-rules", cause=error, path=self.settings.path) from error
        return chosen

    def warn(self, *messages: Message) -> None:
        for message in messages:
            print(message.text, file=sys.stderr, flush=True)

    def settings_problems(self) -> list[Message]:
        return [explain(self.words, problem) for problem in self.settings.problems]

    def _call_soon(self, action: Callable[[], None]) -> None:
        self.terminal.console.call_soon(action)
