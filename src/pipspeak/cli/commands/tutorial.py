"""`pipspeak tutorial` teaches the game by playing it."""

from pipspeak.cli.app import App, open_app
from pipspeak.cli.call import Call
from pipspeak.controls.reply import Request
from pipspeak.controls.tutorial import Tutorial


def run(call: Call) -> None:
    with open_app(call) as app:
        if teach(app):
            app.farewell = "tutorial-then-play"


def teach(app: App) -> bool:
    """True if the player reached the end."""
    tutorial = Tutorial(app.preferences)
    app.console.tell(*tutorial.open())
    while (reply := tutorial.press(app.console.key())).request is not Request.LEAVE:
        app.answer(reply)
    app.console.preface(*reply.messages)
    return tutorial.finished
