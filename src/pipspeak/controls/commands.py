"""Every command and its keys, declared once. Its description is "job-NAME" in the catalogue.

The key list, learn mode, remapping and the table in the docs all follow from here.
"""

from typing import NamedTuple

DIGITS = tuple("0123456789")


class Command(NamedTuple):
    """What a key or a button asks for."""

    name: str
    """Empty for a key that has no job."""
    argument: str = ""
    """A key's own name, or what a button stands for."""
    by_key: bool = False


class Binding(NamedTuple):
    name: str
    keys: tuple[str, ...]
    """The first is the one that messages name."""
    needed: bool = False
    """The game cannot be played without it, so it must keep a key."""
    online: bool = False
    """Only at a table shared with other people."""
    newer: bool = False
    """It came after the first release, so a player may have given its key another job."""


COMMANDS = (
    Binding("next", ("down", "right", "tab", "j"), needed=True),
    Binding("previous", ("up", "left", "shift+tab", "k")),
    Binding("play", ("enter",), needed=True),
    Binding("draw", ("space",), needed=True),
    Binding("ends", ("c",)),
    Binding("left", ("l",), needed=True),
    Binding("right", ("r",), needed=True),
    Binding("fitting", ("f", "z")),
    Binding("number", DIGITS),
    Binding("run_tile", ("f7",), newer=True),
    Binding("first", ("home",)),
    Binding("last", ("end",)),
    Binding("hand", ("w",)),
    Binding("line", ("v",)),
    Binding("counts", ("e",)),
    Binding("scores", ("s",)),
    Binding("turn", ("t",)),
    Binding("rules", ("y",)),
    Binding("unseen", ("u",)),
    Binding("hint", ("h",)),
    Binding("undo", ("f5",), newer=True),
    Binding("again", ("a",)),
    Binding("earlier", ("pageup", "p")),
    Binding("later", ("pagedown", "n")),
    Binding("skip", ("x",)),
    Binding("hush", ("backspace",)),
    Binding("board", ("d",)),
    Binding("chat", ("/", "f3"), online=True),
    Binding("table", (".", "f4")),
    Binding("spell", ("f8", ","), online=True),
    Binding("copy", ("f9",), online=True),
    Binding("accept", ("f6",), online=True, newer=True),
    Binding("output", ("o",)),
    Binding("quieter", ("-",)),
    Binding("louder", ("+", "=")),
    Binding("language", ("f2",)),
    Binding("help", ("f1", "?")),
    Binding("learn", ("i",)),
    Binding("leave", ("escape", "q"), needed=True),
)

FOR_FRIENDS = frozenset(binding.name for binding in COMMANDS if binding.online) - {"copy"}
"""These serve only a shared table. "copy" also copies a daily deal's result."""
EVERYWHERE = frozenset(
    {"hush", "output", "quieter", "louder", "language", "again", "earlier", "later"}
)
"""These work on every screen."""
BROWSING = frozenset({"next", "previous", "first", "last", "fitting", "number", "run_tile"})
MOVING = frozenset({"play", "draw", "left", "right", "tile"})
"""A page's button for a tile sends "tile", which no key does."""
