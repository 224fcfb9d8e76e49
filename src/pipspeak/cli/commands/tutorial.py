"""`pipspeak tutorial` teaches the game by playing it."""

from pipspeak.cli.launch import Launch
from pipspeak.controls.house_rules import game_of
from pipspeak.engine import MalformedError
from pipspeak.engine.games import LINE
from pipspeak.session.screens.tutorial import Tutorial
from pipspeak.session.screens.tutorial_games import COURSES


def run(launch: Launch) -> None:
    course = COURSES[game := game_of(launch.flags)]
    if launch.flags.get("partners"):
        from pipspeak.session.screens.tutorial_partners import PARTNERS

        if game != LINE:
            raise MalformedError("partners-tutorial-game")
        course = PARTNERS
    launch.terminal.run(Tutorial(launch.terminal.session, course=course))
