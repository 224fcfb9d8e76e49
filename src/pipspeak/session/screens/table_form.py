"""The one form for a table: for a new game, to open a table, and to change its rules."""

from collections.abc import Callable, Sequence
from functools import partial

from pipspeak.bots import LEVELS
from pipspeak.controls.fields import OneOf
from pipspeak.controls.house_rules import game_of, usual_rules
from pipspeak.controls.settings import TABLE_FIELDS
from pipspeak.controls.table_choice import Chosen, setup_for
from pipspeak.engine import PipspeakError
from pipspeak.engine.games import GAMES
from pipspeak.engine.player import Player
from pipspeak.engine.rules import OPTIONS
from pipspeak.narration.names import spoken_names
from pipspeak.protocol.setup import with_bots
from pipspeak.session.screens.field_rows import Put, field_row, pick, say_value
from pipspeak.session.screens.menu import Menu, Row, named_row
from pipspeak.session.screens.table_rows import (
    Changes,
    apply_changes,
    game_row,
    rule_rows,
    tell_what_was_lost,
)
from pipspeak.session.screens.table_summary import levels_of, say_levels, table_summary
from pipspeak.session.session import Session


class TableForm(Menu):
    """It opens on the row that accepts it, so the same table again is one Enter."""

    levels: Sequence[str] = LEVELS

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
        self._chosen = chosen
        chosen.setdefault("players", 2)
        self._message = message
        self._accept = accept
        self._extras = extras
        self._people = people or [session.preferences.player_name]
        self._first_rules = {name: value for name, value in chosen.items() if name in OPTIONS}
        self._edits: Changes = {}
        super().__init__(session, partial(self._main_rows, session))

    def _change(self, changes: Changes) -> None:
        apply_changes(self._edits, changes)
        apply_changes(self._chosen, changes)

    def _change_game(self, changes: Changes) -> None:
        """It brings its own usual rules, and keeps what it can of this form's edits."""
        game, before = game_of(changes), dict(self._chosen)
        kept = {name: edit for name, edit in self._edits.items() if name in GAMES[game].options}
        usual = usual_rules(self.preferences.house_rules, game)
        rules = self._first_rules if game == game_of(self._first_rules) else usual
        apply_changes(self._chosen, dict.fromkeys(OPTIONS) | rules | kept)
        tell_what_was_lost(self.session, before, self._chosen)

    def _main_rows(self, session: Session) -> list[Row]:
        seats = range(2, GAMES[game_of(self._chosen)].most_players + 1)
        players, put = partial(self._chosen.get, "players"), partial(self._put, "players")
        players_row = field_row(session, OneOf("players", seats), players, put)
        return [
            Row("start", self._start_label, self._start, answers=True),
            game_row(session, lambda: self._chosen, self._change_game),
            players_row._replace(act=lambda: self._pick("players", seats, players(), put)),
            Row("bots", self._bots_label, self._edit_bots),
            named_row(session, "more-rules", lambda: session.push(Menu(session, self._more_rows))),
        ]

    def _more_rows(self) -> list[Row]:
        session, chosen = self.session, self._chosen
        extras = [
            field_row(
                session,
                TABLE_FIELDS[name],
                partial(chosen.get, name),
                partial(self._put, name),
                optional=True,
            )
            for name in self._extras
        ]
        return [*rule_rows(session, lambda: chosen, self._change), *extras]

    def _put(self, name: str, value: object) -> None:
        apply_changes(self._chosen, {name: value})

    def _pick(self, name: str, values: Sequence[object], current: object, put: Put) -> None:
        """The list leads back to the first row, which says the whole table."""

        def put_and_return(value: object) -> None:
            self.place = 0
            put(value)

        pick(self.session, name, values, current, put_and_return)

    def _levels(self) -> list[str]:
        return levels_of(self._chosen, len(self._people))

    def _start_label(self) -> str:
        return table_summary(self.words, self._chosen, self._message, len(self._people))

    def _fit_bots_to_seats(self) -> None:
        levels = self._levels()
        self._chosen["bots"] = levels if len(set(levels)) > 1 else levels[:1]

    def _start(self) -> None:
        self._fit_bots_to_seats()
        try:
            setup_for(self._chosen)
        except PipspeakError as error:
            self.session.refuse(error)
        else:
            self._accept(self._chosen)

    def _bots_label(self) -> str:
        levels = say_levels(self.words, self._chosen, len(self._people))
        return self.words.phrase("field-value", name=self.words.phrase("field-bots"), value=levels)

    def _edit_bots(self) -> None:
        levels = self._levels()
        current = levels[0] if len(set(levels)) == 1 else "each"

        def put(level: object) -> None:
            if level == "each":
                self.session.push(Menu(self.session, [*map(self._bot_row, range(len(levels)))]))
            else:
                self._chosen["bots"] = [level]

        self._pick("bots", [*self.levels, *["each"] * (len(levels) > 1)], current, put)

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
            str(bot),
            label,
            lambda: pick(self.session, "bots", self.levels, self._levels()[bot], put),
        )
