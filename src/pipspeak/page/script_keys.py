"""The keys that the script must know, since it cannot wait for the server to say what they do."""

from functools import lru_cache
from itertools import chain

from pipspeak.controls.keymap import NAMED_KEYS, Keymap, Keys
from pipspeak.protocol.fields import Json
from pipspeak.session.screens.menu import Menu
from pipspeak.session.session import Screen
from pipspeak.session.table.screen import TableScreen

# Latin, Cyrillic and Arabic script, and the joiners: all that a known layout types.
_TYPED = "".join(map(chr, chain(range(0x21, 0x100), range(0x400, 0x460), range(0x600, 0x700))))
_TYPED += "\u200c\u200d\ufefb"


def script_keys(top: Screen, table: TableScreen | None) -> Json:
    """Each as it is typed, in any layout: those that can make a move, and those for the chat."""
    keymap, lang = top.preferences.keymap, top.preferences["lang"]
    # Learn mode and a question about a key take the chat's keys for themselves.
    chats = bool(table and table.seat.shared and (top is table or isinstance(top, Menu)))
    keys = _typed_keys(tuple(keymap.changes.items()), lang, chats)
    if not top.session.offers:
        # F6 is the browser's way to its address bar.
        keys = keys | {"accept": []}
    if not (top.takes_undo or (top.overlay and table and table.takes_undo)):
        keys = keys | {"undo": []}
    if chats and top is not table:
        return keys | {"chat": [key for key in keys["chat"] if top.command_for(key) == "chat"]}
    return keys


@lru_cache(maxsize=256)
def _typed_keys(changes: tuple[tuple[str, Keys], ...], lang: str, chats: bool) -> Json:
    keymap = Keymap(dict(changes))
    own = [form for _, keys in changes for key in keys for form in (key, key.upper())]
    jobs = {key: keymap.command(key, lang) for key in (*NAMED_KEYS, *_TYPED, *own)}
    return {
        name: [key for key, job in jobs.items() if job == name and (chats or name != "chat")]
        for name in ("play", "draw", "chat", "accept", "undo")
    }
