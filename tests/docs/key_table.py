"""`python -m tests.docs.key_table` rewrites the table in docs/keys.md from the declarations."""

import re
from pathlib import Path

from pipspeak.controls.commands import COMMANDS
from pipspeak.controls.keymap import REMAPPABLE, Keymap
from pipspeak.narration.words import words_for

PAGE = Path(__file__).parents[2] / "docs" / "keys.md"


def page_with_fresh_table():
    words, rows = words_for("en"), ["| Keys | Job | Name |", "|---|---|---|"]
    for command in COMMANDS:
        job = words.text(f"job-{command.name}")
        name = f"`{command.name}`" if command.name in REMAPPABLE else ""
        rows.append(
            f"| {Keymap().keys_for(words, command.name)} | {job[0].upper()}{job[1:]} | {name} |"
        )
    between_marks = r"(?s)(?<=<!-- key table -->\n).*?(?=<!-- end of key table -->)"
    return re.sub(between_marks, "\n".join(rows) + "\n", PAGE.read_text("utf-8"))


if __name__ == "__main__":
    PAGE.write_text(page_with_fresh_table(), "utf-8")
