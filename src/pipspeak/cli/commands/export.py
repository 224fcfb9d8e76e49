"""`pipspeak export` writes the player's games, reviews and settings as one file."""

from pipspeak.cli.launch import Launch
from pipspeak.cli.progress import Progress
from pipspeak.narration.transfer_words import exported
from pipspeak.session.tasks import run_now


def run(launch: Launch) -> None:
    launch.warn(*launch.settings_problems())
    made = run_now(launch.home.transfer.export_to(launch.flags["file"], Progress(launch)))
    result, *left_out = exported(launch.words, *made)
    print(result.text)
    launch.warn(*left_out)
