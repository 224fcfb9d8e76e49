"""The one form for a table: for a new game, to open a table, and to change its rules."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import cycle, islice

from pipspeak.bots import LEVELS
from pipspeak.controls.house_rules import game_of, usual_rules
from pipspeak.controls.settings import TABLE_FIELDS
from pipspeak.controls.table_choice import DEFAULT_BOTS, Chosen, setup_for
from pipspeak.engine import PipspeakError
from pipspeak.engine.games import GAMES, LINE
from pipspeak.engine.player import Player
from pipspeak.engine.rules import OPTIONS
from pipspeak.narration.names import spoken_names
from pipspeak.protocol.setup import with_bots
from pipspeak.session.screens.field_rows import field_row, pick, say_value
from pipspeak.session.screens.menu import Menu, Row
from pipspeak.session.screens.table_rows import Changes, apply_changes, option_rows, preset_rows
from pipspeak.session.session import Session


class TableForm(Menu):
    """It opens on the row that accepts it, so the same table again is one Enter."""

    def __init__(
        self,
        session: Session,
        chosen: Chosen,
        message: str,
        accept: Callable[[Chosen], None],
        extras: Sequence[str] = (),
        people: Sequence[str] = (),
    ) -> None:
        """`message` words the first row. `accept` is given only a table that can be played."""
        super().__init__(session, ())
        self._chosen = chosen
        self._message = message
        self._accept = accept
        self._extras = extras
        self._people = people or [self.preferences.player_name]
        self._edits: Changes = {}
        self.rows = self._lay_out()

    def _change(self, changes: Changes) -> None:
        """Another game brings its own usual rules, and keeps what it can of this form's edits."""
        apply_changes(self._edits, changes)
        if changes.keys() == {"game"} and (game := game_of(changes)) != game_of(self._chosen):
            kept = {name: edit for name, edit in self._edits.items() if name in GAMES[game].options}
            usual = usual_rules(self.preferences.house_rules, game)
            changes = dict.fromkeys(OPTIONS) | usual | kept
        apply_changes(self._chosen, changes)
        self._keep_place()

    def _keep_place(self) -> None:
        """Which options there are depends on the game."""
        current, self.rows = self.rows[self.place].id, self._lay_out()
        self.place = next((at for at, row in enumerate(self.rows) if row.id == current), 0)

    def choose(self) -> None:
        if self.place:
            super().choose()
        else:
            self._start()

    def _lay_out(self) -> list[Row]:
        session, chosen, change = self.session, self._chosen, self._change
        return [
            Row("start", self._start_label, self._start),
            self._plain_row("players", 2),
            Row("bots", self._bots_label, self._edit_bots),
            *preset_rows(session, chosen, change),
            *option_rows(session, chosen, change),
            *map(self._plain_row, self._extras),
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
        """One for each bot. A full table has a level too, for a seat that falls free."""
        bots = max(1, self._chosen.get("players", 2) - len(self._people))
        return list(islice(cycle(self._chosen.get("bots", DEFAULT_BOTS)), bots))

    def _say_levels(self) -> str:
        levels = dict.fromkeys(self._levels())
        return self.words.listing((say_value(self.words, "bots", each) for each in levels), "and")

    def _start_label(self) -> str:
        players = self._chosen.get("players", 2)
        label = self.words.phrase(self._message, players=players, bots=self._say_levels())
        if (game := game_of(self._chosen)) == LINE:
            return label
        return self.words.listing([label, say_value(self.words, "game", game)])

    def _start(self) -> None:
        levels = self._levels()
        self._chosen["bots"] = levels if len(set(levels)) > 1 else levels[:1]
        try:
            setup_for(self._chosen)
        except PipspeakError as error:
            self.session.refuse(error)
        else:
            self._accept(self._chosen)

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
            people = [Player(name) for name in self._people]
            names = spoken_names(words, with_bots(people, len(people) + len(levels), levels))
            level = say_value(words, "bots", levels[bot])
            return words.phrase("field-value", name=names[len(people) + bot], value=level)

        def put(level: object) -> None:
            levels = self._levels()
            levels[bot] = str(level)
            self._chosen["bots"] = levels

        return Row(
            str(bot), label, lambda: pick(self.session, "bots", LEVELS, self._levels()[bot], put)
        )
