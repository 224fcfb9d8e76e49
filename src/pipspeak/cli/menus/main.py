"""The first menu, and help."""

from functools import partial

from pipspeak.cli.app import App
from pipspeak.cli.commands.tutorial import teach
from pipspeak.cli.menus.continuing import continue_menu
from pipspeak.cli.menus.form import browse, named_row, run_form
from pipspeak.cli.menus.new_game import new_game_menu
from pipspeak.cli.menus.settings import settings_menu
from pipspeak.controls.gallery import sound_gallery
from pipspeak.controls.guide import key_list
from pipspeak.controls.menu import Item
from pipspeak.output.modes import Mode

_HOW_TO_PLAY = ("aim", "lead", "play", "draw", "round", "score", "match", "friends")


def main_menu(app: App, *, first_time: bool) -> None:
    def tutorial() -> None:
        teach(app)

    def after_game(played: bool) -> None:
        if played and app.farewell == "left-saved":
            app.console.preface(app.words.say(app.farewell))
        app.farewell = "goodbye"

    rows = [
        named_row(app, "menu-continue", lambda: after_game(continue_menu(app))),
        named_row(app, "menu-new-game", lambda: after_game(new_game_menu(app))),
        named_row(app, "menu-tutorial", tutorial),
        named_row(app, "menu-settings", lambda: settings_menu(app)),
        named_row(app, "menu-help", lambda: _help_menu(app)),
    ]
    opening = [app.words.say("menu-title")]
    if first_time:
        opening.append(app.preferences.say_keys("menu-keys", "next", "play", "leave"))
    if app.console.output.mode is Mode.READER:
        # A screen reader cannot tell us whether its voice speaks this language.
        opening += app.way_back()
    # Start on what this player most likely wants.
    has_saved_game = next(app.call.shelf.unfinished(), None) is not None
    run_form(app, opening, rows, 0 if has_saved_game else 2 if first_time else 1)


def _help_menu(app: App) -> None:
    def how_to_play() -> list[Item]:
        return [Item(app.words.phrase(f"how-{topic}")) for topic in _HOW_TO_PLAY]

    lists = {
        "help-rules": how_to_play,
        "help-keys": lambda: key_list(app.preferences, online=True),
        "help-sounds": lambda: sound_gallery(app.words),
    }

    def show(name: str) -> None:
        browse(app, app.preferences.say_keys("list-keys", "next", "leave"), lists[name])

    run_form(app, (), [named_row(app, name, partial(show, name)) for name in lists])
