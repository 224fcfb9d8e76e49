"""Starts and resumes games against bots, for a terminal."""

from pathlib import Path

from pipspeak.cli.home import user_path
from pipspeak.cli.last_table import last_table, remember_table
from pipspeak.cli.launch import Launch
from pipspeak.cli.past_games import PastGames
from pipspeak.cli.saved_games import cut_notice, reopen
from pipspeak.controls.table_choice import Chosen, setup_for
from pipspeak.engine.player import Player, people
from pipspeak.protocol.choice import Choice
from pipspeak.protocol.setup import with_bots
from pipspeak.records.choices import choices_of
from pipspeak.records.lines import Header
from pipspeak.records.reader import Record
from pipspeak.records.writer import Writer
from pipspeak.session import effects
from pipspeak.session.driver import Handlers
from pipspeak.table.headers import new_header
from pipspeak.table.local import LocalTable
from pipspeak.terminal.loop import Terminal


class LocalGames:
    def __init__(self, launch: Launch, terminal: Terminal) -> None:
        self._launch = launch
        self._terminal = terminal
        self.past = PastGames(launch.shelf, lambda: self._table.match())

    def handlers(self) -> Handlers:
        return self.past.handlers() | {
            effects.RecallTable: lambda _: last_table(self._launch),
            effects.StartGame: lambda start: self.start(start.chosen),
            effects.ResumeGame: lambda resume: self.resume(Path(resume.id)),
            effects.ListChoices: lambda _: self._choices(),
        }

    def start(self, chosen: Chosen) -> None:
        launch, setup = self._launch, setup_for(chosen)
        players = with_bots([Player(launch.preferences.player_name)], setup.seats, setup.levels)
        header = new_header(setup.rules, players, setup.seed)
        path = user_path(chosen["record"]) if "record" in chosen else None
        writer = launch.shelf.create(header, path)
        remember_table(launch, chosen)
        self._sit(header, writer, None)

    def resume(self, path: Path) -> effects.Notices:
        record, writer = reopen(path)
        self._sit(record.header, writer, record)
        return cut_notice(self._launch.words, record)

    def _sit(self, header: Header, writer: Writer, so_far: Record | None) -> None:
        launch, terminal = self._launch, self._terminal
        terminal.table = self._table = LocalTable(
            header,
            writer,
            so_far,
            launch.shelf,
            launch.value("pace"),
            terminal.news.append,
            terminal.beside,
        )
        self._table.open(terminal.clock())

    def _choices(self) -> list[Choice]:
        header, entries = self._table.match()
        return choices_of(header, entries, people(header.players)[0])
