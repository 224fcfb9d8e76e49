"""Which key gives which command, with the player's own changes."""

from collections.abc import Mapping
from functools import partial

from pipspeak.controls.commands import COMMANDS, DIGITS, EVERYWHERE
from pipspeak.controls.layouts import fold_key, position_of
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
_ALWAYS_IN_MENUS = {"down": "next", "up": "previous", "enter": "play", "escape": "leave"}
_USUALLY_IN_MENUS = {"right": "next", "left": "previous", "home": "first", "end": "last"}
_MIRRORED = {"left": "right", "right": "left"}
_STEPS = frozenset({"next", "previous", "first", "last"})
_MENU_COMMANDS = EVERYWHERE | {*_ALWAYS_IN_MENUS.values(), *_USUALLY_IN_MENUS.values()}


class Keymap:
    def __init__(self, changes: Mapping[str, Keys] | None = None) -> None:
        """The changes must have passed `check_changes`."""
        self.changes = dict(changes or {})
        self.keys = _with_defaults(self.changes)
        self._commands = {key: name for name, keys in self.keys.items() for key in keys}
        self._by_position = {position_of(key): key for key in self._commands}
        self._own = {key for keys in self.changes.values() for key in keys}

    def command(self, key: str, lang: str = "") -> str | None:
        return self._commands.get(self.bound_as(key, lang))

    def bound_as(self, key: str, lang: str = "") -> str:
        """The one of `keys` that a press stands for, or nothing. The player's own come first."""
        folded, position = fold_key(key), position_of(key, lang)
        for each in (folded, position, self._by_position.get(position)):
            if each in self._own:
                return each
        return folded if folded in self._commands else ""

    def menu_command(
        self, key: str, lang: str = "", *, takes_game_keys: bool = False
    ) -> str | None:
        """No change of keys takes the arrows, Enter or Escape from a menu.

        Left, Right, Home and End keep a job that the player gave them, if it works there too.
        """
        command = self.command(key, lang)
        is_reversed = (self.command("up"), self.command("down")) == ("next", "previous")
        if key in _ALWAYS_IN_MENUS and not (is_reversed and key in ("up", "down")):
            return _ALWAYS_IN_MENUS[key]
        if command in _MENU_COMMANDS or (command and takes_game_keys):
            return command
        return _USUALLY_IN_MENUS.get(key, command)

    def giving(self, command: str, key: str) -> dict[str, Keys]:
        """The changes with `key` for this command. One that had it gets this one's old key."""
        keys, owner = dict(self.keys), self._commands.get(key, command)
        old, keys[command] = keys[command], ()
        if owner != command and owner in REMAPPABLE:
            # With no key to give in return, it goes back to its usual ones.
            rest = tuple(each for each in keys[owner] if each != key)
            instead = old[:1] or _free(DEFAULT_KEYS[owner], keys)
            keys[owner] = tuple(sorted((*instead, *rest), key=partial(_rank, owner)))
        # One of the usual keys brings back all that are free.
        usual = key in DEFAULT_KEYS[command]
        keys[command] = _free(DEFAULT_KEYS[command], keys) if usual else (key,)
        changed = {name: keys[name] for name in (owner, command) if name in REMAPPABLE}
        kept = {name: own for name, own in self.changes.items() if name not in changed}
        return kept | {name: own for name, own in changed.items() if own != DEFAULT_KEYS[name]}

    def key_for(self, words: Words, command: str) -> str:
        keys = self.keys[command]
        return key_name(words, keys[0]) if keys else words.phrase("key-none")

    def mirror(self, key: str) -> str:
        """For a hand that is drawn from the right: Left and Right swap, if both only browse."""
        browse = {self.command(each) for each in _MIRRORED} <= _STEPS
        return _MIRRORED.get(key, key) if browse else key

    def keys_for(self, words: Words, command: str, *, mirrored: bool = False) -> str:
        keys = tuple(map(self.mirror, self.keys[command])) if mirrored else self.keys[command]
        if keys == DIGITS:
            return words.phrase("key-digits")
        names = [key_name(words, key) for key in keys] or [words.phrase("key-none")]
        return words.listing(names, "or")

    def describe(self, words: Words, command: str, *, mirrored: bool = False) -> str:
        keys = self.keys_for(words, command, mirrored=mirrored)
        return words.phrase("key-line", keys=keys, job=words.phrase(f"job-{command}"))


def _free(wanted: Keys, keys: Mapping[str, Keys]) -> Keys:
    taken = {key for each in keys.values() for key in each}
    return tuple(key for key in wanted if key not in taken)


def _rank(command: str, key: str) -> int:
    """A command's usual keys keep their order, after any of the player's choosing."""
    usual = DEFAULT_KEYS[command]
    return usual.index(key) if key in usual else -1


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
