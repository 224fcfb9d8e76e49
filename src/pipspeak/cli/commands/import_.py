"""`pipspeak import` adds an export to the player's home."""

import sys

from pipspeak.cli.launch import Launch
from pipspeak.cli.progress import Progress
from pipspeak.narration.transfer_words import imported
from pipspeak.plain import as_typed
from pipspeak.session.tasks import run_now


def run(launch: Launch) -> None:
    transfer, words = launch.home.transfer, launch.words
    added, known, hidden, damaged, settings = run_now(
        transfer.import_from(launch.flags["file"], Progress(launch))
    )
    result, *left_out = imported(words, added, known, hidden, damaged)
    print(result.text, flush=True)
    launch.warn(*left_out)
    if settings is None:
        return
    print(words.text("transfer-settings-ask"), words.text("transfer-settings-type"), flush=True)
    answer = sys.stdin.buffer.readline(100).decode("utf-8-sig", "replace") if sys.stdin else ""
    # A key acts by its position, and "غ" is where a Persian keyboard has y.
    if replaces := as_typed(answer) in ("y", "yes", "غ", "بله"):
        run_now(transfer.replace_settings(settings))
    print(words.text("transfer-settings-replaced" if replaces else "transfer-settings-kept"))
