"""`pipspeak play` deals at once."""

from pipspeak.cli.app import open_app
from pipspeak.cli.call import Call
from pipspeak.cli.solo_game import play_matches
from pipspeak.cli.table_choice import chosen_for, open_table


def run(call: Call) -> None:
    table = open_table(call, chosen_for(call))
    with open_app(call) as app:
        play_matches(app, table)
