"""Which key gives which command, with the player's own changes."""

from collections.abc import Mapping

from pipspeak.controls.commands import COMMANDS, DIGITS
from pipspeak.controls.layouts import fold_key
from pipspeak.engine import PipspeakError
from pipspeak.narration.words import Words

Keys = tuple[str, ...]

NAMED_KEYS = (
    *("up", "down", "left", "right", "tab", "shift+tab", "home", "end", "pageup", "pagedown"),
    *("enter", "space", "backspace", "delete", "escape"),
    *(f"f{number}" for number in range(1, 13)),
)
_OTHER_SPELLINGS = {"esc": "escape", "return": "enter", "pgup": "pageup", "pgdn": "pagedown"}
_CATALOGUE_NAMES = {
    "shift+tab": "shift-tab",
    "?": "question-mark",
    "-": "minus",
    "+": "plus",
    "=": "equals",
    "/": "slash",
    ",": "comma",
    ".": "period",
}
DEFAULT_KEYS = {command.name: command.keys for command in COMMANDS}
REMAPPABLE = tuple(name for name in DEFAULT_KEYS if name != "number")


class Keymap:
    def __init__(self, changes: Mapping[str, Keys] | None = None) -> None:
        """The changes must have passed `check_changes`."""
        self.changes = dict(changes or {})
        self.keys = _with_defaults(self.changes)
        self._commands = {key: name for name, keys in self.keys.items() for key in keys}

    def command(self, key: str) -> str | None:
        return self._commands.get(fold_key(key))

    def key_for(self, words: Words, command: str) -> str:
        keys = self.keys[command]
        return key_name(words, keys[0]) if keys else words.phrase("key-none")

    def keys_for(self, words: Words, command: str) -> str:
        keys = self.keys[command]
        if keys == DIGITS:
            return words.phrase("key-digits")
        names = [key_name(words, key) for key in keys] or [words.phrase("key-none")]
        return words.listing(names, "or")

    def describe(self, words: Words, command: str) -> str:
        keys, job = self.keys_for(words, command), words.phrase(f"job-{command}")
        return words.phrase("key-line", keys=keys, job=job)


def _with_defaults(changes: Mapping[str, Keys]) -> dict[str, Keys]:
    """A player's own binding wins over a newer default."""
    own = {key for keys in changes.values() for key in keys}
    usual = {e.name: tuple(k for k in e.keys if not (e.newer and k in own)) for e in COMMANDS}
    return usual | dict(changes)


def key_name(words: Words, key: str) -> str:
    message = f"key-{_CATALOGUE_NAMES.get(key, key)}"
    if words.has(message):
        return words.phrase(message)
    return key if len(key) == 1 else key.upper()


def read_keys(command: str, written: object) -> Keys:
    """One key's name or a list of them, as a person would write it."""
    if command not in REMAPPABLE:
        raise PipspeakError("unknown-job", name=command)
    keys = []
    for each in written if isinstance(written, list) else [written]:
        key = fold_key(each) if isinstance(each, str) else ""
        if len(key) > 1:
            key = "".join(key.lower().replace("_", " ").split())
            key = fold_key(_OTHER_SPELLINGS.get(key, key))
        if key not in NAMED_KEYS and not (len(key) == 1 and key.isprintable()):
            raise PipspeakError("not-a-key", name=command, value=each)
        keys.append(key)
    return tuple(dict.fromkeys(keys))


def check_changes(
    words: Words, changes: Mapping[str, Keys]
) -> tuple[dict[str, Keys], list[PipspeakError]]:
    """The changes that can stand together, and why each of the others cannot."""
    kept, refusals = dict(changes), []
    # Dropping one change gives its keys back, which may clash with another.
    while fault := _first_fault(words, kept):
        del kept[fault[0]]
        refusals.append(fault[1])
    return kept, refusals


def _first_fault(words: Words, changes: Mapping[str, Keys]) -> tuple[str, PipspeakError] | None:
    keys = _with_defaults(changes)
    needed = {command.name for command in COMMANDS if command.needed}
    for name in reversed(list(changes)):
        job = words.phrase(f"job-{name}")
        if name in needed and not keys[name]:
            reason = "no-way-to-quit" if name == "leave" else "key-needed"
            return name, PipspeakError(reason, job=job, command=name)
        for other, taken in keys.items():
            if other != name and (shared := [key for key in keys[name] if key in taken]):
                key, other_job = key_name(words, shared[0]), words.phrase(f"job-{other}")
                return name, PipspeakError("key-clash", key=key, job=job, other=other_job)
    return None
