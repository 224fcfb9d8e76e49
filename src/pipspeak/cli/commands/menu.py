"""A bare `pipspeak` opens the spoken menu."""

from pipspeak.cli.app import open_app
from pipspeak.cli.call import Call
from pipspeak.cli.menus.language import ask_language
from pipspeak.cli.menus.main import main_menu


def run(call: Call) -> None:
    with open_app(call) as app:
        first_time = "lang" not in call.flags and "lang" not in call.settings.values
        if not first_time or ask_language(app):
            main_menu(app, first_time=first_time)
