"""Every command and its keys, declared once. Its description is "job-NAME" in the catalogue.

The key list, learn mode, remapping and the table in the docs all follow from here.
"""

from typing import NamedTuple

DIGITS = tuple("0123456789")


class Command(NamedTuple):
    name: str
    keys: tuple[str, ...]
    """The first is the one that messages name."""
    needed: bool = False
    """The game cannot be played without it, so it must keep a key."""
    online: bool = False
    """Only at a table shared with other people."""


COMMANDS = (
    Command("next", ("down", "right", "tab", "j"), needed=True),
    Command("previous", ("up", "left", "shift+tab", "k")),
    Command("play", ("enter",), needed=True),
    Command("draw", ("space",), needed=True),
    Command("ends", ("c",)),
    Command("left", ("l",), needed=True),
    Command("right", ("r",), needed=True),
    Command("fitting", ("f", "z")),
    Command("number", DIGITS),
    Command("first", ("home",)),
    Command("last", ("end",)),
    Command("hand", ("w",)),
    Command("line", ("v",)),
    Command("counts", ("e",)),
    Command("scores", ("s",)),
    Command("turn", ("t",)),
    Command("rules", ("y",)),
    Command("unseen", ("u",)),
    Command("hint", ("h",)),
    Command("again", ("a",)),
    Command("earlier", ("pageup", "p")),
    Command("later", ("pagedown", "n")),
    Command("skip", ("x",)),
    Command("hush", ("backspace",)),
    Command("board", ("d",)),
    Command("chat", ("/", "f3"), online=True),
    Command("table", (".", "f4"), online=True),
    Command("spell", ("f8", ","), online=True),
    Command("copy", ("f9",), online=True),
    Command("output", ("o",)),
    Command("quieter", ("-",)),
    Command("louder", ("+", "=")),
    Command("language", ("f2",)),
    Command("help", ("f1", "?")),
    Command("learn", ("i",)),
    Command("leave", ("escape", "q"), needed=True),
)
