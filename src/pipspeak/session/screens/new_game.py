"""Sets up a table. It opens on Start with the last table, so the same game is one Enter."""

from functools import partial
from itertools import cycle, islice

from pipspeak.bots import LEVELS
from pipspeak.controls.settings import TABLE_FIELDS
from pipspeak.controls.table_choice import DEFAULT_BOTS, Chosen
from pipspeak.engine.player import Player
from pipspeak.narration.names import spoken_names
from pipspeak.protocol.setup import with_bots
from pipspeak.session.effects import StartGame
from pipspeak.session.screens.field_rows import field_row, pick, say_value
from pipspeak.session.screens.menu import Menu, Row
from pipspeak.session.screens.table_rows import apply_changes, option_rows, preset_row
from pipspeak.session.session import Session
from pipspeak.session.table.screen import TableScreen


class NewGame(Menu):
    def __init__(self, session: Session, chosen: Chosen) -> None:
        super().__init__(session, ())
        self._chosen = chosen
        change = partial(apply_changes, chosen)
        self.rows = [
            Row("start", self._start_label, self._start),
            self._plain_row("players", 2),
            Row("bots", self._bots_label, self._edit_bots),
            preset_row(session, chosen, change),
            *option_rows(session, chosen, change),
            self._plain_row("seed"),
            self._plain_row("record"),
        ]

    def _plain_row(self, name: str, default: object = None) -> Row:
        return field_row(
            self.session,
            TABLE_FIELDS[name],
            partial(self._chosen.get, name, default),
            lambda value: apply_changes(self._chosen, {name: value}),
            optional=default is None,
        )

    def _levels(self) -> list[str]:
        """One for each bot."""
        bots = self._chosen.get("players", 2) - 1
        return list(islice(cycle(self._chosen.get("bots", DEFAULT_BOTS)), bots))

    def _say_levels(self) -> str:
        levels = dict.fromkeys(self._levels())
        return self.words.listing((say_value(self.words, "bots", each) for each in levels), "and")

    def _start_label(self) -> str:
        players = self._chosen.get("players", 2)
        return self.words.phrase("new-start", players=players, bots=self._say_levels())

    def _start(self) -> None:
        def sit(_: object) -> None:
            session.close(self, lambda: session.push(TableScreen(session)))

        session, levels = self.session, self._levels()
        self._chosen["bots"] = levels if len(set(levels)) > 1 else levels[:1]
        session.request(StartGame(self._chosen), sit, owner=self)

    def _bots_label(self) -> str:
        name = self.words.phrase("field-bots")
        return self.words.phrase("field-value", name=name, value=self._say_levels())

    def _edit_bots(self) -> None:
        levels = self._levels()
        current = levels[0] if len(set(levels)) == 1 else "each"

        def put(level: object) -> None:
            if level == "each":
                self.session.push(Menu(self.session, [*map(self._bot_row, range(len(levels)))]))
            else:
                self._chosen["bots"] = [level]

        pick(self.session, "bots", [*LEVELS, *["each"] * (len(levels) > 1)], current, put)

    def _bot_row(self, bot: int) -> Row:
        def label() -> str:
            words, levels = self.words, self._levels()
            players = with_bots([Player(self.preferences.player_name)], len(levels) + 1, levels)
            name, level = (
                spoken_names(words, players)[bot + 1],
                say_value(words, "bots", levels[bot]),
            )
            return words.phrase("field-value", name=name, value=level)

        def put(level: object) -> None:
            levels = self._levels()
            levels[bot] = str(level)
            self._chosen["bots"] = levels

        return Row(
            str(bot), label, lambda: pick(self.session, "bots", LEVELS, self._levels()[bot], put)
        )
