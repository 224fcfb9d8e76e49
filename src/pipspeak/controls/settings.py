"""Every setting, declared once with its default. The file, the flags and the menu follow."""

from pipspeak.controls.fields import Field, Levels, Name, OneOf, Seconds, Text, Whole
from pipspeak.engine.rules import OPTIONS, PLAYERS, PRESETS
from pipspeak.narration.duration import USUAL_LISTENING
from pipspeak.narration.words import ENGLISH, languages

LISTENING = range(100, 1001)
"""Words a minute."""
_SWITCH = (True, False)
_DECLARED: tuple[tuple[Field, object], ...] = (
    (OneOf("lang", languages()), ENGLISH),
    (Name("name"), None),
    (OneOf("output", ("auto", "reader", "voice", "text")), "auto"),
    (OneOf("listening", LISTENING), USUAL_LISTENING),
    (Seconds("pace", range(3601)), None),
    (OneOf("sound", _SWITCH), True),
    (OneOf("volume", range(101)), 70),
    (OneOf("rate", range(101)), 50),
    (OneOf("verbosity", ("full", "brief")), "full"),
    (OneOf("board", _SWITCH), False),
    (OneOf("others", ("all", "summary")), "all"),
    (OneOf("first_fit", _SWITCH), False),
    (OneOf("tile_scores", _SWITCH), True),
)

SETTINGS = {field.name: field for field, _ in _DECLARED}
TILES = OneOf("tiles", ("numerals", "pips"))
"""How a page draws them. The first is the default."""
DEFAULTS = {field.name: default for field, default in _DECLARED}
RULES: dict[str, Field] = {name: OneOf(name, option.allowed) for name, option in OPTIONS.items()}
TABLE_FIELDS: dict[str, Field] = {
    "rules": OneOf("rules", tuple(PRESETS)),
    "players": OneOf("players", PLAYERS.allowed),
    "bots": Levels("bots"),
    **RULES,
    "seed": Whole("seed"),
    "record": Text("record"),
}


def folded(key: str) -> str:
    """A setting's name, however a person has spelt it."""
    return key.strip().lower().replace("-", "_")
