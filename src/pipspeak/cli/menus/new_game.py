"""Sets up a table. It opens on Start with the last table, so the same game is one Enter."""

from functools import partial
from itertools import cycle, islice

from pipspeak.bots import LEVELS
from pipspeak.cli.app import App
from pipspeak.cli.flags import TABLE_FIELDS
from pipspeak.cli.menus.editing import field_row, pick, say_value
from pipspeak.cli.menus.form import Row, run_form
from pipspeak.cli.menus.table_rows import apply_changes, option_rows, preset_row
from pipspeak.cli.solo_game import play_matches
from pipspeak.cli.table_choice import DEFAULT_BOTS, last_table, open_table
from pipspeak.engine import PipspeakError
from pipspeak.engine.player import Player
from pipspeak.narration.names import spoken_names
from pipspeak.table.headers import with_bots


def new_game_menu(app: App) -> bool:
    """True if a game was played."""
    return run_form(app, (), _NewGame(app).rows())


class _NewGame:
    def __init__(self, app: App) -> None:
        self._app = app
        self._chosen = last_table(app.call)

    def rows(self) -> list[Row]:
        app, chosen = self._app, self._chosen
        change = partial(apply_changes, chosen)
        return [
            Row(self._start_label, self._start),
            self._plain_row("players", 2),
            Row(self._bots_label, self._edit_bots),
            preset_row(app, chosen, change),
            *option_rows(app, chosen, change),
            self._plain_row("seed"),
            self._plain_row("record"),
        ]

    def _plain_row(self, name: str, default: object = None) -> Row:
        return field_row(
            self._app,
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
        words = self._app.words
        levels = dict.fromkeys(self._levels())
        return words.listing((say_value(words, "bots", level) for level in levels), "and")

    def _start_label(self) -> str:
        players = self._chosen.get("players", 2)
        return self._app.words.phrase("new-start", players=players, bots=self._say_levels())

    def _start(self) -> bool:
        levels = self._levels()
        self._chosen["bots"] = levels if len(set(levels)) > 1 else levels[:1]
        try:
            table = open_table(self._app.call, self._chosen)
        except PipspeakError as error:
            self._app.refuse(error)
            return False
        play_matches(self._app, table)
        return True

    def _bots_label(self) -> str:
        words = self._app.words
        return words.phrase(
            "field-value", name=words.phrase("field-bots"), value=self._say_levels()
        )

    def _edit_bots(self) -> None:
        levels = self._levels()
        current = levels[0] if len(set(levels)) == 1 else "each"

        def put(level: object) -> None:
            if level == "each":
                run_form(self._app, (), [self._bot_row(bot) for bot in range(len(levels))])
            else:
                self._chosen["bots"] = [level]

        pick(self._app, "bots", [*LEVELS, *["each"] * (len(levels) > 1)], current, put)

    def _bot_row(self, bot: int) -> Row:
        app = self._app

        def label() -> str:
            levels = self._levels()
            players = with_bots([Player(app.call.player_name)], len(levels) + 1, levels)
            name = spoken_names(app.words, players)[bot + 1]
            level = say_value(app.words, "bots", levels[bot])
            return app.words.phrase("field-value", name=name, value=level)

        def put(level: object) -> None:
            levels = self._levels()
            levels[bot] = str(level)
            self._chosen["bots"] = levels

        return Row(label, lambda: pick(app, "bots", list(LEVELS), self._levels()[bot], put))
