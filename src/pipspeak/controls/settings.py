"""Every setting, declared once with its default. The file, the flags and the menu follow."""

from pipspeak.controls.fields import Choice, Field, Levels, Name, Seconds, Text, Whole
from pipspeak.engine.rules import OPTIONS, PLAYERS, PRESETS
from pipspeak.narration.words import ENGLISH, languages
from pipspeak.protocol.setup import USUAL_PACE

_SWITCH = (True, False)
_DECLARED: tuple[tuple[Field, object], ...] = (
    (Choice("lang", languages()), ENGLISH),
    (Name("name"), None),
    (Choice("output", ("auto", "reader", "voice", "text")), "auto"),
    (Seconds("pace", range(3601)), USUAL_PACE),
    (Choice("sound", _SWITCH), True),
    (Choice("volume", range(101)), 70),
    (Choice("rate", range(101)), 50),
    (Choice("verbosity", ("full", "brief")), "full"),
    (Choice("board", _SWITCH), False),
    (Choice("others", ("all", "summary")), "all"),
    (Choice("first_fit", _SWITCH), False),
    (Choice("tile_scores", _SWITCH), True),
)

SETTINGS = {field.name: field for field, _ in _DECLARED}
DEFAULTS = {field.name: default for field, default in _DECLARED}
RULES: dict[str, Field] = {name: Choice(name, option.allowed) for name, option in OPTIONS.items()}
TABLE_FIELDS: dict[str, Field] = {
    "rules": Choice("rules", tuple(PRESETS)),
    "players": Choice("players", PLAYERS.allowed),
    "bots": Levels("bots"),
    **RULES,
    "seed": Whole("seed"),
    "record": Text("record"),
}
